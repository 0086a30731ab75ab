"""A sheet that is saved as a worksheet file is read back as the same sheet."""

import pytest
from msgspec.structs import replace

from exgen import api


def recipe_of(*sources):
    recipe = api.read_worksheet(*sources).recipe
    return replace(recipe, items=tuple(replace(item, chosen_at=None) for item in recipe.items))


@pytest.mark.parametrize("id", api.ready_worksheets())
def test_a_ready_worksheet(id, tmp_path):
    assert recipe_of(api.save_worksheet(id, within=tmp_path)) == recipe_of(id)


@pytest.mark.parametrize("words", ["a: b #c", "- 'x\" \\ [y", "no", "१२ *z* {\n\n  w", "&a !b"])
def test_whatever_her_words_hold(words, tmp_path):
    story = {"text": words, "x": {"name": words.split("\n")[0]}, "y": {"name": "010"}}
    item = api.with_choices("both-lines", {"story": story, "marks": {"y_on_x": "1,5"}})
    path = api.save_worksheet(item, within=tmp_path, title=words)
    assert api.choices_of(path).fields["story"] == story
    assert recipe_of(path) == recipe_of(item) and api.read_worksheet(path).title == words


def test_her_own_template_goes_with_it_and_hides_no_built_in_one(tmp_path):
    own = tmp_path / "r-from-lines.yaml"
    own.write_text(api.template_text("r-from-lines").replace("Find the", "Give the"), "utf-8")
    path = api.save_worksheet(own, "r-from-lines", within=tmp_path / "saved")
    own.unlink()
    asks = [part.ask for part in api.draw_key(path, versions=1).sheets[0].parts]
    assert [ask.split()[0] for ask in asks] == ["Give", "Find"]
