import shutil
from pathlib import Path

import pytest

import exgen
from exgen import ExgenError
from exgen.api import draw_key, read_worksheet
from exgen.bank.generating.sheets import draw_sheets
from exgen.bank.loading.catalog import source_of
from exgen.sets.key_file import load_key

STORIES = "tea: {text: Tea is sold., x: {name: Cups, range: 5..40}, y: {name: Rupees}}\n"
SHEET = """\
title: Quiz
notation: IB
paper: letter
problems:
  - {template: mine, count: 2, marks: 7, level: easy}
  - {template: predict-value, story: tea, case: x_from_y}
  - template: both-lines
    given: {X: [6, 2, 10, 4, 8], Y: [9, 11, 5, 8, 7]}
    story:
      text: |
        Zoë's "café": $\\bar{x}$.

        A second paragraph.
      x: {name: Heat, unit: °C}
      y: {name: Ices}
"""


@pytest.fixture
def made(tmp_path):
    """A set whose worksheet, template and stories are gone."""
    (own := tmp_path / "own").mkdir()
    for name, text in {"sheet": SHEET, "stories": STORIES, "mine": source_of("both-lines")}.items():
        (own / f"{name}.yaml").write_text(text, encoding="utf-8")
    exgen.make(own / "sheet.yaml", versions=3, seed=1, formats=[], out=tmp_path / "set")
    shutil.rmtree(own)
    return tmp_path / "set"


def test_a_set_can_be_drawn_again_without_its_files(made):
    key = load_key(made)
    assert draw_key(made, versions=3, seed=1) == key
    first, _, third, fourth = key.sheets[0].problems
    assert "Tea is sold." in first.question[0].markdown and "Tea" in third.question[0].markdown
    assert fourth.question[0].markdown == r"""Zoë's "café": $\bar{x}$."""
    assert fourth.parts[0].answer == "y = -0.65x + 11.9"
    assert [(item.template, item.count, item.level) for item in key.recipe.items] == [
        ("mine", 2, "easy"),
        ("predict-value", 1, "standard"),
        ("both-lines", 1, "standard"),
    ]
    assert key.recipe.items[0].marks == {"y_on_x": "3.5", "x_on_y": "3.5"}
    assert str(made.parent) not in (made / "key.json").read_text(encoding="utf-8")


def test_a_level_or_notation_replaces_a_stored_one(made):
    recipe = read_worksheet(made, level="Hard", notation="us").recipe
    assert {item.level for item in recipe.items} == {"hard"} and recipe.notation == "us"
    assert read_worksheet(*recipe.items).recipe.items == recipe.items


def test_added_sheets_are_those_that_a_larger_class_would_have_had(made):
    key = load_key(made)
    added = draw_sheets(key.recipe, key.seed, [None, None], key.sheets)
    assert tuple(added) == draw_key(made, versions=5, seed=1).sheets[3:]


def test_added_sheets_avoid_the_questions_of_earlier_ones():
    key = draw_key("true-or-false", versions=5, seed="another")
    sheets = [*key.sheets, *draw_sheets(key.recipe, "1", [None] * 5, key.sheets)]
    assert len({sheet.problems[0].question for sheet in sheets}) == 10


def test_a_format_1_set_names_its_templates():
    folder = next(Path(__file__).parents[1].glob("whole/format-1*/**/key.json")).parent
    with pytest.raises(ExgenError, match=load_key(folder).sheets[0].problems[0].template):
        read_worksheet(folder)
