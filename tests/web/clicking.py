"""What the tests of the app do again and again."""

import csv
import io

from exgen import api


def click(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def downloaded(page, name, role="link"):
    with page.expect_download() as download:
        click(page, name, role)
    return download.value.path()


def press(page, name, within=None):
    """Click a button, and wait for the page that follows."""
    with page.expect_navigation():
        click(within or page, name)


def right_row(sheet):
    """With every drawing still to be marked."""
    answers = ("" if part.by_hand else part.answer for part in sheet.parts)
    return [sheet.id, sheet.student.name, *answers]


def as_grid(key, rows):
    text = io.StringIO()
    csv.writer(text).writerows([["sheet", "name", *key.outline_parts()], *rows])
    return text.getvalue().encode()


def hand_in(made, rows):
    api.upload(made.folder, [("class.csv", as_grid(made.key, rows))])
    api.mark_kept(made.folder)


def totals(folder):
    with (folder / "marks" / "gradebook.csv").open(encoding="utf-8-sig") as book:
        return {row["Student name"]: row["Total"] for row in csv.DictReader(book)}
