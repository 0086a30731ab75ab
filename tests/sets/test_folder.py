"""What a set remembers, and what it never writes over."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import exgen
from exgen import ExgenError


@pytest.mark.parametrize("name", ["solutions.html", "handouts/worksheets.html", "lms/moodle.xml"])
def test_an_edited_file_is_kept_and_an_untouched_one_is_replaced(make, name):
    folder = make(formats="html,moodle").folder
    (folder / name).write_text("edited")
    exgen.amend(folder, 2, drop=True)
    made = exgen.export(folder, "html,moodle", paper="letter")
    assert [path.read_text() for path in folder.rglob("*earlier*")] == ["edited"]
    assert "edited" not in (folder / name).read_text("utf-8") and folder / name in made.files


def test_printing_options_last_until_they_are_changed(make):
    folder = make(two_sided=True, practice_url="https://school.example/p.html").folder

    def handout(**choices):
        exgen.export(folder, "latex", **choices)
        text = (folder / "handouts/worksheets.tex").read_text("utf-8")
        return "ifodd" in text, "Check online" in text, "letterpaper" in text

    assert handout(paper="letter") == handout() == (True, True, True)
    assert handout(two_sided=False, practice_url="") == handout() == (False, False, True)


def test_layouts_are_remembered_but_not_by_a_set_from_elsewhere(make, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/style.css").write_text("/* Hill School */")
    folder = make(formats="html", layouts=tmp_path / "mine").folder
    assert "Hill School" in exgen.add(folder, versions=1).files[0].read_text("utf-8")
    copy = shutil.copytree(folder, tmp_path / "received")
    with pytest.raises(ExgenError, match="If you trust them"):
        exgen.export(copy, "html")
    assert "Hill School" not in exgen.export(copy, "html", layouts="").files[0].read_text("utf-8")


def test_a_set_shows_its_recipe_and_steps_and_starts_another(tmp_path):
    (sheet := tmp_path / "quiz.yaml").write_text(
        "title: Friday\nnotation: ib\nproblems: [{template: both-lines, marks: 10, level: easy}]"
    )
    made = exgen.make(sheet, versions=2, formats="moodle", out=tmp_path / "one")
    sheet.unlink()
    details = exgen.show(made.folder)
    assert [(item.template, item.level) for item in details.key.recipe.items] == [
        ("both-lines", "easy")
    ]
    assert "10 for problem 1" in str(details.steps["moodle"][0])
    again = exgen.make(made.folder, versions=2, formats=[], out=tmp_path / "two").key
    assert (again.title, again.recipe) == ("Friday", made.key.recipe)
    assert again.sheets[0].problems[0].given != made.key.sheets[0].problems[0].given


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize("writes", range(1, 6))
def test_make_is_finished_by_running_it_again(tmp_path, monkeypatch, writes, seed):
    def make():
        return exgen.make(versions=2, seed=seed, formats="latex", out=tmp_path)

    def killed_after_some(draft, path):
        if len(done) == writes:
            raise KeyboardInterrupt
        done.append(path)
        return rename(draft, path)

    done, rename = [], Path.replace
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", killed_after_some)
        make()
    key = (tmp_path / "key.json").read_bytes()
    ids = [sheet.id for sheet in make().key.sheets]
    assert (tmp_path / "key.json").read_bytes() == key and not list(tmp_path.rglob("*earlier*"))
    for name in ("responses.csv", "handouts/worksheets.tex", "solutions.tex"):
        assert all(id in (tmp_path / name).read_text("utf-8") for id in ids)


def test_changes_made_at_once_all_arrive(make):
    folder = make().folder
    with ThreadPoolExecutor(4) as pool:
        jobs = [pool.submit(exgen.add, folder, versions=1) for _ in range(2)]
        jobs += [pool.submit(exgen.amend, folder, part, drop=True) for part in (2, 3)]
    assert all(job.result() for job in jobs)
    key = exgen.show(folder).key
    assert (len(key.sheets), sum(part.out_of for part in key.sheets[4].parts)) == (5, 11)


@pytest.mark.parametrize("change", ["drop", "undo", "spare", "late"])
def test_a_change_that_stopped_halfway_is_finished_by_making_it_again(
    make, grade, gradebook, roster, change
):
    made = make(formats="html")
    folder, review = made.folder, made.folder / "marks/review.xlsx"
    grade(made)
    exgen.amend(folder, 2, marks=4)
    run, sheets, out_of = {
        "drop": (lambda: exgen.amend(folder, 2, drop=True), 3, "12"),
        "undo": (lambda: exgen.amend(folder, 2, undo=True), 3, "14"),
        "spare": (lambda: exgen.add(folder, versions=2), 5, "16"),
        "late": (lambda: exgen.add(folder, roster=roster("Di Fox")), 4, "16"),
    }[change]
    review.write_text("spoilt")
    with pytest.raises(ExgenError, match="The change is saved"):
        run()
    issued = exgen.show(folder).key.sheets
    review.unlink()
    assert run().files
    key = exgen.show(folder).key
    assert (key.sheets, len(key.sheets), len(key.history)) == (issued, sheets, 2)
    assert gradebook(folder)["Ann Lee"]["Out of"] == out_of
    assert len(exgen.add(folder, versions=2).key.sheets) == sheets + 2
