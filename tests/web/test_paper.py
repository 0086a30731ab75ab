"""From an uploaded scan, through the doubts by keyboard alone, to the gradebook and the PDF."""

import csv
import random

import pypdfium2
from playwright.sync_api import expect
from scanning import simulated

import exgen


def test_a_pile_of_paper_becomes_marks(app, page, sound, reference, model, tmp_path):
    sources = "r-from-coefficients", "true-or-false", "draw-scatter"
    options = {"versions": 2, "seed": 1, "formats": "pdf", "compact": True}
    made = exgen.make(*sources, out=app.folder / "test", **options)
    rng, pages = random.Random(1), []
    hand = simulated.Hand(reference, simulated.NEAT, rng)
    for n, (entry, picture) in enumerate(simulated.printed(made.folder)):
        for part in made.key.sheets[n].parts[:2]:  # the line of 3b is left blank
            fields, _ = simulated.answer(part, rng, wrong=0)
            for box in (box for box in entry["boxes"] if box["part"] == part.label):
                if (n, part.label) == (0, "1"):
                    hand.fill(picture, box, fields["value"], "crossed_out")
                elif box["field"] in fields or (n, part.label) == (1, "2"):  # two ticks
                    hand.fill(picture, box, fields.get(box["field"]))
        _, top, right, _ = (side * simulated.SCALE for side in entry["boxes"][0]["rect"])
        hand.write(picture, "1", (right + 20, top + 30))  # a stray stroke
        left, top, _, _ = (side * simulated.SCALE for side in entry["areas"]["name"])
        hand.write(picture, "xy 17", (left + 200, top - 20))
        pages.append(simulated.module(reference, "pen").scanned(picture, rng))
    pages[0].save(tmp_path / "scan.pdf", save_all=True, append_images=pages[1:])
    first, second = made.key.sheets

    page.goto(f"{app.address}sets/test/mark")
    page.set_input_files("[name=responses]", tmp_path / "scan.pdf")
    expect(page.get_by_role("link", name="Go through the doubts")).to_be_focused(timeout=60_000)
    page.keyboard.press("Enter")
    rows, keys = page.locator("[data-subject]"), page.keyboard
    expect(rows).to_have_count(7)  # a crossing-out, a stray stroke, two ticks and four drawings
    expect(rows.first.locator("input")).to_be_focused()
    sound()
    keys.press("?")
    expect(page.locator("#whole img")).to_have_js_property("naturalHeight", 1750)
    keys.press("Escape")

    def enter(*texts):
        for text in texts:
            keys.type(text)
            keys.press("Enter")

    expect(rows.nth(1).locator("output")).to_have_text("Would earn 2 / 2")
    enter(first.parts[0].answer, "", second.parts[1].answer, "2", "9", "1", "0")
    expect(rows.first.locator("output")).to_have_text("2 / 2")
    expect(rows.nth(4).locator("output")).to_contain_text("not a mark")
    expect(page.locator("#left")).to_have_text("1 left")
    for key in ("Shift+Tab", "ArrowUp", "ArrowUp"):
        keys.press(key)
    enter("1", "", "", "")
    expect(page.get_by_role("heading", name="2 of 2 students marked")).to_be_visible()

    page.get_by_role("link", name="Match 2 names").click()
    page.get_by_text("Pick the names").click()
    page.fill("[name=roster]", "Name,Email\nAnn Lee,ann@example.org\nBo Ito,bo@example.org")
    page.get_by_role("button", name="Use this list").click()
    expect(page.locator("datalist option")).to_have_count(2)
    sound()
    rows.first.locator("input").focus()
    enter("ann lee", "Bo Ito | Email: bo@example.org", "")  # typed in full, and as it is picked
    page.get_by_role("link", name="Check the settled answers").click()
    expect(rows.locator("output")).to_have_text(["2 / 2", "2 / 2"])
    sound("dark")
    page.get_by_role("link", name="Marks", exact=True).click()

    page.get_by_role("button", name="Make the PDFs to hand back").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF to hand back").click()
    returned = pypdfium2.PdfDocument(download.value.path())
    text = " ".join(side.get_textpage().get_text_range() for side in returned)
    assert "Ann Lee" in text and "6 out of 9" in text and "4 out of 9" in text
    book = csv.DictReader(
        app.get("/sets/test/files/marks/gradebook.csv").body.decode("utf-8-sig").splitlines()
    )
    assert [(row["Student name"], row["Total"]) for row in book] == [
        ("Ann Lee", "6"),
        ("Bo Ito", "4"),
    ]
    for_moodle = (made.folder / "marks/for-moodle.csv").read_text()
    assert "ann@example.org" in for_moodle and "bo@example.org" in for_moodle
    assert app.get("/sets/test/pictures/key.json").status == 404


def test_enter_accepts_that_a_doubted_box_is_empty(app, page, reference, model, tmp_path):
    options = {"versions": 1, "seed": 1, "formats": "pdf", "compact": True, "answers_only": True}
    made = exgen.make("residuals", out=app.folder / "test", **options)
    ((entry, picture),) = simulated.printed(made.folder)
    hand = simulated.Hand(reference, simulated.NEAT, random.Random(1))
    hand.fill(picture, entry["boxes"][0], "555")
    picture.save(tmp_path / "scan.jpg")
    exgen.grade(made.folder, tmp_path / "scan.jpg", pdf=False)
    page.goto(f"{app.address}sets/test/paper/doubts")
    expect(page.locator("#left")).to_have_text("2 left")
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="1 of 1 student")).to_be_visible()
