"""XlsxWriter before 3.3.5 copied text between <r> and </r> into the file as XML."""

import io

import openpyxl

from exgen.tables.spreadsheets import as_xlsx


def test_an_answer_that_looks_like_rich_text_stays_text():
    typed = ["<r>a & b</r>", "<r><t>x</r>"]
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx([["one", "two"], typed], "Review")))
    assert [cell.value for cell in book.active[2]] == typed
