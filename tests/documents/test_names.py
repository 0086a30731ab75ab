"""Names in any script are printed, or respelt with a note: never lost."""

import pypdfium2
import pytest
from documents import samples
from documents.reading import compiled, pages, word_parts

from exgen.documents import docx, latex, pdf, typesetting
from exgen.sets.formats import Options
from exgen.sets.problems import Text


def key_for(*names):
    return samples.key_of([samples.problem((), (samples.part("1"),))], names)


def test_common_scripts_need_no_installed_fonts(monkeypatch):
    embedded = typesetting.fonts(False)
    monkeypatch.setattr(typesetting, "fonts", lambda installed: embedded)
    names = ("Nguyễn Đức", "Γιώργος", "Наталья", "王小明")
    output = pdf.render(key_for(*names), Options())
    texts = pages(output.files["handouts/worksheets.pdf"])
    for name, text in zip((*names[:3], "WangXiaoMing"), texts, strict=True):
        assert name in text
    assert len(output.notes) == 1 and str(output.notes[0]).endswith(": 王小明 as WangXiaoMing.")


def test_installed_fonts_are_used_when_needed():
    if typesetting.unprintable(["王"], installed_fonts=True):
        pytest.skip("needs a Chinese font")
    output = pdf.render(key_for("王小明"), Options())
    assert "王小明" in pages(output.files["handouts/worksheets.pdf"])[0]
    assert output.notes == []


def test_the_letters_that_are_never_tried_are_all_in_the_fonts():
    letters = [
        chr(code) for code in range(0xA1, 0x3000) if not typesetting.UNCOMMON.match(chr(code))
    ]
    assert typesetting.unprintable([*letters, "王"], installed_fonts=False) == {"王"}


def test_a_right_to_left_name_starts_at_the_right():
    key = key_for("דן Lee")
    page = pypdfium2.PdfDocument(pdf.render(key, Options()).files["solutions.pdf"])[
        1
    ].get_textpage()
    left_of = {letter: page.get_charbox(page.get_text_range().index(letter))[0] for letter in "דןL"}
    assert left_of["L"] < left_of["ן"] < left_of["ד"]
    body = word_parts(docx.render(key, Options()).files["solutions.docx"])["word/document.xml"]
    assert {mark.getparent().getnext().text for mark in body.iter("{*}rtl")} == {"דן Lee"}


def test_pdflatex_sets_every_letter_that_is_not_respelt(program, tmp_path):
    letters = [chr(code) for code in range(0xA1, 0x3000) if not latex.UNSETTABLE.match(chr(code))]
    question = (Text(" ".join(letters) + r" X̄ ŷ $σ × 2° − x²$"),)
    key = samples.key_of([samples.problem(question, (samples.part("1"),))], ("Łukasz 王 Νίκος",))
    output = latex.render(key, Options())
    tex = output.files["handouts/worksheets.tex"]
    assert "Łukasz Wang Nikos" in pages(compiled(tex, program("pdflatex"), tmp_path))[0]
    assert str(output.notes[0]).endswith(": Νίκος as Nikos, 王 as Wang.")
