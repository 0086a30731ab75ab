"""A teacher's own layouts."""

import pytest
from documents import samples
from documents.reading import pages

from exgen.documents import html, latex, layouts, pdf
from exgen.errors import ExgenError
from exgen.sets.formats import Options

KEY = samples.key_of([samples.table_problem(1, 5)], ("Sam Bright",), title="Sums & 50%")


def with_layout(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8-sig")
    return Options(layouts=folder)


@pytest.mark.parametrize("name", ["worksheets.tex", "documents/worksheets.tex"])
def test_a_layout_replaces_only_its_own_document(tmp_path, name):
    options = with_layout(tmp_path, name, '<< title >>: << "*new* $x$" | inline >>')
    files = latex.render(KEY, options).files
    assert files["handouts/worksheets.tex"] == rb"Sums \& 50\%: \emph{new} \(x\)"
    assert files["solutions.tex"] == latex.render(KEY, Options()).files["solutions.tex"]


def test_a_copy_of_the_style_restyles_both_documents(tmp_path):
    style = (layouts.BUILT_IN / "documents" / "style.typ").read_text(encoding="utf-8")
    options = with_layout(tmp_path, "style.typ", style + "#set page(header: [Hill School])\n")
    for content in pdf.render(KEY, options).files.values():
        assert all("Hill School" in page for page in pages(content))


def test_a_handout_layout_is_given_nothing_secret(tmp_path):
    options = with_layout(tmp_path, "worksheets.html", "{{ sheets }}")
    shown = html.render(KEY, options).files["handouts/worksheets.html"].decode()
    assert "Sam Bright" in shown and "Find $r$" in shown
    assert not any(secret in shown.lower() for secret in ("hidden", "1234.56", "187/7", "30864"))


@pytest.mark.parametrize("text", ["\n{{ seed }}", "\n{% for %}", "\n{{ 1 / 0 }}"])
def test_a_fault_in_a_layout_gives_its_file_and_line(tmp_path, text):
    with pytest.raises(ExgenError, match=r"worksheets\.html, line 2: "):
        html.render(KEY, with_layout(tmp_path, "worksheets.html", text))


def test_a_fault_in_typst_shows_the_line(tmp_path):
    with pytest.raises(ExgenError, match=r"(?s)unknown variable: colour.*#colour"):
        pdf.render(KEY, with_layout(tmp_path, "worksheets.typ", "#colour"))


def test_a_folder_with_a_misnamed_layout_is_refused(tmp_path):
    with pytest.raises(ExgenError, match="holds no layout"):
        html.render(KEY, with_layout(tmp_path, "worksheet.html", ""))
