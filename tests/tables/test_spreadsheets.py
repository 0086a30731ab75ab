import csv
import datetime
import io
import subprocess
import zipfile

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from exgen import ExgenError
from exgen.tables.delimited import rows_in
from exgen.tables.rows import Row, clean
from exgen.tables.spreadsheets import as_csv, as_xlsx, read_tabs, tabs_in

ODS = """<office:document-content xmlns:office="o" xmlns:table="t"><table:table table:name="A">
<table:table-row table:number-rows-repeated="{}"><table:table-cell/></table:table-row>
<table:table-row><table:table-cell table:number-columns-repeated="{}"/>
<table:table-cell office:value-type="float" office:value="1"/></table:table-row>
</table:table></office:document-content>"""


def cells(rows):
    return [row.cells for row in rows]


def read_rows(path):
    return read_tabs(path)[-1].rows


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'x,y\n"1,5",2.50\n',
        "x;y\r\n1,5;2.50\r\n",
        "x\ty\r1,5\t2.50",
        "\ufeffsep=;\nx; y\n\n1,5 ;2.50\n;\n",
        '```csv\nx, y\n"1,5", "2.50"\n```\n',
    ],
)
def test_text_keeps_its_digits_whatever_parts_the_cells(text):
    assert cells(rows_in(text)) == [["x", "y"], ["1,5", "2.50"]]


def test_lines_are_counted_as_an_editor_counts_them():
    assert rows_in('a\n\n"b\nc"\nd') == [Row(1, ["a"]), Row(3, ["b c"]), Row(5, ["d"])]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"Bobby" Lee,1\n"Li, Bo",2', [['"Bobby" Lee', "1"], ["Li, Bo", "2"]]),
        ('"Bo,1\nCy,2\n"Li, Di",3', [['"Bo', "1"], ["Cy", "2"], ["Li, Di", "3"]]),
        ('"Li, Bo" ,"1"\nCy,2', [["Li, Bo", "1"], ["Cy", "2"]]),
        ('Al,9B\nBo,"\nCy,"\n', [["Al", "9B"], ["Bo", '"'], ["Cy", '"']]),
    ],
)
def test_a_stray_quotation_mark_is_a_character_and_swallows_no_row(text, expected):
    assert cells(rows_in(text)) == expected


def test_an_encoding_that_cannot_be_told_is_asked_for():
    content = "Name\n何萍\n郭丽\n范慧".encode("gbk")
    with pytest.raises(ExgenError, match="--encoding"):
        tabs_in(content, "list")
    [tab] = tabs_in(content, "list", "gbk")
    assert (tab.rows[1].cells, tab.notices) == (["何萍"], ())


@pytest.mark.parametrize(("name", "told"), [("latin-99", "no encoding"), ("utf-8", "not text in")])
def test_a_wrong_encoding_is_refused(name, told):
    with pytest.raises(ExgenError, match=told):
        tabs_in(b"Zo\xeb", "list", name)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", "Zoë 王小明 ✅"),
        ("utf-8-sig", "Zoë Müller"),
        ("utf-16", "Zoë 王小明"),
        ("cp1252", "José García\nFrançois Lefèvre\nSeán O’Brien"),
        ("cp1252", "Søren Åberg"),
        ("cp1251", "Иван Петров\nМария Иванова"),
        ("cp932", "山田太郎\n佐藤さくら"),
        ("gbk", "王小明\n李华\n张伟"),
    ],
)
def test_encodings(encoding, names):
    [tab] = tabs_in(f"name\n{names}\n".encode(encoding), "list")
    assert cells(tab.rows[1:]) == [[name] for name in names.split("\n")]
    guessed = [] if encoding.startswith("utf") else ["tables.encoding_guessed"]
    assert [notice.code for notice in tab.notices] == guessed


def test_a_workbook_gives_what_its_cells_show(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "A cover"
    tab = book.create_sheet()
    tab.append([])
    tab.append([0.1 + 0.2, 12.0, 1e-7, "0.50", datetime.date(2027, 5, 3), "#DIV/0!"])
    tab.append([1])
    book.save(tmp_path / "book.xlsx")
    first = read_rows(tmp_path / "book.xlsx")[0]
    assert first == Row(2, ["0.3", "12", "0.0000001", "0.50", "2027-05-03", "#DIV/0!"])


def test_one_far_off_cell_is_refused_but_far_off_formatting_is_not(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "name"
    book.active["XFD1048576"].number_format = "@"
    book.save(tmp_path / "styled.xlsx")
    assert read_rows(tmp_path / "styled.xlsx") == [Row(1, ["name"])]
    book.active["XFD1048576"] = 1
    book.save(tmp_path / "sparse.xlsx")
    with pytest.raises(ExgenError, match="stray cells"):
        read_rows(tmp_path / "sparse.xlsx")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: zipped({"content.xml": ODS.format(90_000, 1000)}), "stray cells"),
        (lambda: zipped({"content.xml": bytes(100_000_001)}), "unpacks to over"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a table"),
        (lambda: as_xlsx([["a"]], "t")[:500], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "old Office file"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "has a password"),
        (lambda: zipped({"META-INF/manifest.xml": "<manifest:encryption-data/>"}), "a password"),
        (lambda: b"a" * 200_000, "line 1: a cell is too long"),
        (lambda: b"a\n" * 100_100, "100,000 rows"),
        (lambda: b"," * 2_000_001, "2,000,000 cells"),
    ],
)
def test_refusals_name_the_cause(make, message):
    with pytest.raises(ExgenError, match=message):
        tabs_in(make(), "upload")


@given(st.lists(st.text("=+-@'\",; a1é").map(clean), max_size=4))
def test_written_text_reads_back_and_is_never_a_formula(texts):
    rows = [["first", "second", *texts]] * 2
    content = as_csv(rows)
    written = next(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert not any(cell.startswith(tuple("=+-@")) for cell in written)
    assert cells(rows_in("a,b\n" + content.decode("utf-8-sig")))[1:] == rows


@given(st.binary(max_size=60), st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe"]))
def test_any_bytes_give_rows_or_a_message(content, start):
    try:
        tabs = tabs_in(start + content, "upload")
    except ExgenError as error:
        assert "upload" in str(error)
    else:
        assert all(any(row.cells) for tab in tabs for row in tab.rows)


FORMATTED = [
    (0.6656, "0.00%", "66.56%"),
    (0.6656, "0%", "66.56%"),
    (1, "0.0%", "100%"),
    (5, '0"%"', "5"),
    (101, "000000", "000101"),
    (1234567, "0000", "1234567"),
    (7, '"S"0000', "S0007"),
    (1234, "000\\-00", "012-34"),
    (1001, "#,##0.00", "1001"),
    (0.126, "0.00", "0.126"),
]


@pytest.fixture
def formatted(tmp_path):
    book = openpyxl.Workbook()
    for column, (value, code, _) in enumerate(FORMATTED, 1):
        book.active.cell(1, column, value).number_format = code
    book.active.append(["=1+1", "3/5", '=""'])
    book.active.row_dimensions[2].hidden = True
    book.save(tmp_path / "formatted.xlsx")
    return tmp_path / "formatted.xlsx"


def test_a_cell_means_what_it_shows(formatted):
    shown, formulas = read_rows(formatted)
    assert shown == Row(1, [text for _, _, text in FORMATTED])
    assert (formulas.cells[0], formulas.hidden, formulas.uncalculated) == ("=1+1", True, (0, 2))


def test_the_zero_that_stands_in_for_a_formulas_value_is_not_its_value(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        tab = book.add_worksheet()
        tab.write_formula("A1", "=1+1")
        tab.write_formula("B1", "=1+2", None, 3)
    assert read_rows(tmp_path / "book.xlsx") == [Row(1, ["=1+1", "3"], uncalculated=(0,))]


def test_an_ods_formula_may_have_no_value():
    content = ODS.format(1, 1).replace(
        "<table:table-cell/>", '<table:table-cell table:formula="of:=1+1"/>'
    )
    content = content.replace("<table:table ", "<office:spreadsheet><table:table ")
    content = content.replace("</table:table>", "</table:table></office:spreadsheet>")
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    members = {"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content}
    [tab] = tabs_in(zipped(members), "upload")
    assert tab.rows == [Row(1, ["=1+1", ""], uncalculated=(0,)), Row(2, ["", "1"])]


def test_cells_mean_the_same_once_libreoffice_has_saved_them(formatted, tmp_path, program):
    rows = [["name", "2"], ["=1+1", "3/5"], ["Zoë", "0.60"]]
    (tmp_path / "grid.xlsx").write_bytes(as_xlsx(rows, "Responses"))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice", "libreoffice"), profile, "--convert-to", "ods", "grid.xlsx"]
    subprocess.run([*command, formatted], cwd=tmp_path, check=True, capture_output=True)
    assert cells(read_rows(tmp_path / "grid.ods")) == rows

    with zipfile.ZipFile(tmp_path / "formatted.ods", "a") as archive:
        archive.writestr("Configurations2/accelerator/current.xml", "")  # as OpenOffice writes it
    shown, formulas = read_rows(tmp_path / "formatted.ods")
    assert shown == Row(1, [text for _, _, text in FORMATTED])
    assert (formulas.filled, formulas.hidden, formulas.uncalculated) == (["2", "3/5"], True, ())
