import json

import pytest
from practice.student import NO_STORAGE

import exgen
from exgen.sets.key import Student


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return exgen.make(
        "both-lines",
        "dependent-variable",
        "r-from-coefficients",
        roster=[Student("Zoë Adair"), Student("Sam Bright")],
        seed=1,
        formats="html",
        separate=True,
        out=tmp_path_factory.mktemp("set"),
    )


def handout(made):
    return (made.folder / "handouts" / "worksheets.html").as_uri()


def fill_in(page, sheet, parts):
    section = page.locator(f'[data-sheet="{sheet.id}"]')
    for part in parts:
        boxes = f'[data-label="{part.label}"]'
        if part.kind == "choice":
            section.locator(f'{boxes}[value="{part.exact[0]}"]').check()
        else:
            section.locator(boxes).fill(part.answer)
    return section


def save(section, folder):
    with section.page.expect_download() as saving:
        section.get_by_role("button", name="Save my answers").click()
    path = folder / saving.value.suggested_filename
    saving.value.save_as(path)
    return path


def test_saved_files_are_graded(made, phone, tmp_path, violations):
    zoe, sam = made.key.sheets
    phone.goto(handout(made))
    section = fill_in(phone, zoe, zoe.parts)
    phone.reload()
    assert save(section, tmp_path).name == f"answers-{zoe.id}.json"

    phone.goto(next((made.folder / "handouts" / "students").glob("Sam-*.html")).as_uri())
    section = fill_in(phone, sam, sam.parts[0:3:2])
    save(section, tmp_path)
    blank = ", ".join(part.label for part in (sam.parts[1], *sam.parts[3:]))
    assert f"Still blank: {blank}." in section.get_by_role("status").inner_text()
    assert violations(phone) == []

    graded = exgen.grade(made.folder, tmp_path)
    assert {student.name: student.marks for student in graded} == {
        "Zoë Adair": sum(int(part.marks) for part in zoe.parts),
        "Sam Bright": int(sam.parts[0].marks) + int(sam.parts[2].marks),
    }
    assert graded.review == []


def test_sets_from_one_seed_keep_their_own_answers(made, phone, tmp_path):
    other = exgen.make("normal-equations", versions=1, seed=1, formats="html", out=tmp_path)
    sheet = made.key.sheets[0]
    same_id = handout(other).replace("worksheets", "same-id")
    text = (tmp_path / "handouts" / "worksheets.html").read_text(encoding="utf-8")
    text = text.replace(other.key.sheets[0].id, sheet.id)
    (tmp_path / "handouts" / "same-id.html").write_text(text, encoding="utf-8")
    phone.goto(handout(made))
    fill_in(phone, sheet, sheet.parts[:1])
    phone.goto(same_id)
    assert not phone.get_by_text("Bring back my answers").is_visible()
    assert {box.input_value() for box in phone.locator("input").all()} == {""}


def test_without_storage_it_warns_and_still_saves_but_not_without_a_name(made, phone, tmp_path):
    sheet = made.key.sheets[0]
    phone.add_init_script(NO_STORAGE)
    phone.goto(handout(made))
    section = fill_in(phone, sheet, sheet.parts[:1])
    assert "cannot keep" in section.get_by_role("status").inner_text()
    section.locator("[data-name]").fill(" ")
    section.get_by_role("button", name="Save").click()
    assert "Type your name" in section.get_by_role("status").inner_text()
    phone.keyboard.type('李 "#1" 100%')
    saved = json.loads(save(section, tmp_path).read_text(encoding="utf-8"))
    assert saved["name"].strip() == '李 "#1" 100%'
    assert saved["answers"]["1a"] == sheet.parts[0].answer
