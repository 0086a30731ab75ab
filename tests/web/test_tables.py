"""Seeing how a table was read, and correcting it, on each screen that takes one."""

from playwright.sync_api import expect
from web.clicking import click, press

from exgen.sets.key_file import load_key

CLASS = "Class 9B\nName,Nickname,Role\nAnn Lee,Annie,Student\n<b>Bo</b> Ito,Bobo,Student\nMs Roe,Roe,Teacher"


def csv_file(text, encoding="utf-8", name="9B.csv"):
    return {"name": name, "mimeType": "text/csv", "buffer": text.encode(encoding)}


def names_in(folder):
    return [sheet.student.name for sheet in load_key(folder).sheets]


def test_corrections_to_a_pasted_class_outlast_an_edit_and_a_reload(app, page, sound):
    page.goto(app.address)
    page.get_by_label("A class list").check()
    page.get_by_label("Paste the names").fill(CLASS)
    said, rows = page.locator("#roster-said"), page.locator("#roster-rows")
    expect(said).to_contain_text("Read 2 students, from Name. 2 rows passed over.")
    expect(rows).to_contain_text("Its role is not a student's.")
    expect(rows).to_contain_text("<b>Bo</b> Ito")
    sound()
    page.get_by_role("button", name="Put back line 5").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Leave out line 5")).to_be_focused()
    click(page, "Leave out line 3")
    expect(page.locator("#sheet .name")).to_contain_text("Bo")
    page.get_by_label("Paste the names").fill(
        CLASS.replace("Ann Lee", "Cy Rao,Cy,Student\nAnn Lee")
    )
    expect(page.get_by_role("button", name="Put back line 4")).to_be_visible()
    page.get_by_label("Column 1 Name").select_option("Ignore")
    page.get_by_label("Column 2 Nickname").select_option("Name")
    expect(said).to_contain_text("from Nickname")
    page.reload()
    press(page, "Make the set")
    assert names_in(app.folder / "regression-worksheet") == ["Cy", "Bobo", "Roe"]


def test_an_upload_in_an_unclear_encoding_is_settled_and_outlasts_a_visit(app, exam, page, sound):
    page.goto(f"{app.address}sets/exam/add")
    page.get_by_label("choose a spreadsheet").set_input_files(csv_file("Ana Kovač", "cp1250"))
    expect(page.locator("#roster-said")).to_contain_text("more than one way")
    expect(page.get_by_label("spelt rightly")).to_contain_text("Kovaè (Western)")
    page.get_by_label("spelt rightly").select_option("Kovač (Central European)")
    expect(page.locator("#roster-rows")).to_contain_text("Ana Kovač")
    click(page, "Downloads", "link")
    click(page, "Add students", "link")
    sound("dark")
    press(page, "Add the sheets")
    assert names_in(exam.folder)[5:] == ["Ana Kovač"]
    expect(page.locator("#roster-rows")).to_be_hidden()


def test_a_refused_table_is_corrected_and_solved(app, page, sound):
    page.goto(f"{app.address}solve")
    text = "Rent,Price,Sales\n7,1,2\n9,2,6\n5,3,4\n8,4,6*"
    page.get_by_label("choose a spreadsheet").set_input_files(csv_file(text))
    expect(page.locator(".told")).to_contain_text("3 columns of numbers")
    page.get_by_label("Column 2 Price").select_option("X")
    expect(page.locator("[aria-busy]")).to_have_count(0)
    page.get_by_label("Column 3 Sales").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):  # past X, to Y
        page.keyboard.press(key)
    expect(page.locator(".told")).to_contain_text("cannot read '6*'")
    sound()
    click(page, "Leave out line 5")
    expect(page.locator(".told")).to_contain_text("Read 3 pairs")
    page.reload()
    click(page, "Check my answers")
    expect(page.locator("#data")).to_have_text("n = 3. (X, Y) = (1, 2), (2, 6), (3, 4)")
    page.get_by_label("Column 3 Sales").select_option("X")
    click(page, "Check my answers")
    expect(page.locator("#data")).to_contain_text("(2, 1), (6, 2), (4, 3)")
    click(page, "Remove 9B.csv")
    expect(page.get_by_label("Paste two columns")).to_be_focused()
