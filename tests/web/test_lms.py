"""To an LMS and back, in the app."""

from gradebook.downloads import FOUR, RIGHT, new_set, saved, sitting, table
from playwright.sync_api import expect
from web.clicking import click, press, totals

import exgen
from exgen import api


def test_the_steps_name_each_file_as_it_is_downloaded(app, quiz):
    exgen.export(quiz.folder, "moodle-quiz,moodle,canvas,qti,blackboard,scorm")
    text = app.get("/sets/quiz").text
    steps = " ".join(piece.partition("</p>")[0] for piece in text.split('<p class="steps">')[1:])
    for path in (quiz.folder / "lms").iterdir():
        saved_as = app.get(f"/sets/quiz/files/lms/{path.name}").headers["Content-Disposition"]
        assert f" {saved_as.rpartition('=')[2]}" in steps
    assert not any(text in steps for text in ("lms/", "--", "exgen grade"))


def test_the_rule_is_chosen_and_the_marks_are_taken_back(app, page, sound, tmp_path):
    folder = new_set(app.folder / "test")
    rows = table([sitting("Ann Lee ann", RIGHT, 10), sitting("Ann Lee ann", FOUR, 4, 2)], "ru")
    api.upload(folder, [("ответы.csv", saved(tmp_path, rows).read_bytes())])
    api.mark_kept(folder)
    page.goto(f"{app.address}sets/test/mark")
    expect(page.locator("#attempt-rule")).to_contain_text("The highest attempt counts")
    press(page, "Count the last")
    assert totals(folder) == {"Ann Lee": "4"}

    page.get_by_text("Take the marks to your LMS").click()
    sound()
    with page.expect_download() as download:
        click(page, "Marks for Moodle", "link")
    assert download.value.path().read_text().endswith("ann@example.invalid,Ann Lee,4\n")
    expect(page.locator("#for-lms")).to_contain_text(download.value.suggested_filename)

    click(page, "Ann Lee", "link")
    press(page, "Count this one: attempt 1")
    assert totals(folder) == {"Ann Lee": "10"}
