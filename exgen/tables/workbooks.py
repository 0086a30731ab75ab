"""The rows of an xlsx or ods workbook, with each cell as it is shown.

calamine gives the values. It does not give their formats, which rows are hidden, or which formulas
have no value; those come from the one pass over the markup that the limits need anyway.
"""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import product
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from exgen.errors import ExgenError
from exgen.tables.rows import Row, check_size, clean, place_in

MAX_UNPACKED_MEGABYTES = 100

_PERCENT = "0%"
_LITERAL = re.compile(r'"[^"]*"|\\.|_.|\[[^]]*]')
_PADDED = re.compile(r'(?:"[^"0]*"|\\[^0])*00(?:\\?[- /]|0)*')  # 000000, "S"0000, 000-00-0000
_REFERENCE = re.compile(r"([A-Z]+)([0-9]+)")


def workbook_rows(content: bytes, file: str) -> list[list[Row]]:
    """The filled rows of each visible tab."""
    try:
        looks = _survey(ZipFile(io.BytesIO(content)), file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return [
            looks.get(tab.name, _Look()).rows(
                book.get_sheet_by_name(tab.name, load_merged_cells=False).to_python(
                    skip_empty_area=False, preserve_errors=True
                )
            )
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible
        ]
    except ExgenError:
        raise
    except Exception as error:  # the zip, XML and workbook readers each have errors of their own
        raise ExgenError("tables.damaged", reason=str(error), place=place_in(file)) from error


@dataclass
class _Look:
    """What a tab shows beyond its values, by line and then column."""

    formats: dict[int, dict[int, str]] = field(default_factory=dict)
    formulas: dict[int, dict[int, str]] = field(default_factory=dict)  # those with no value
    hidden: set[int] = field(default_factory=set)

    def rows(self, values: Sequence[Sequence[object]]) -> list[Row]:
        rows = []
        for line in range(1, max([len(values), *self.formulas]) + 1):
            formats, formulas = self.formats.get(line, {}), self.formulas.get(line, {})
            stored = values[line - 1] if line <= len(values) else ()
            cells = [_shown(value, formats.get(n, "")) for n, value in enumerate(stored)]
            for column, formula in formulas.items():
                cells += [""] * (column + 1 - len(cells))
                cells[column] = clean(formula)
            if any(cells):
                rows.append(Row(line, cells, line in self.hidden, tuple(formulas)))
        return rows


def _shown(value: object, code: str) -> str:
    """The cell under its format, but with every digit that a narrow format would round away."""
    if not isinstance(value, float | int) or isinstance(value, bool):
        return clean(str(getattr(value, "value", value)))  # an error cell's value is "#DIV/0!"
    # A spreadsheet keeps 15 digits, so this is what was typed: 0.3, not 0.30000000000000004.
    number = Decimal(f"{value:.15g}")
    if code == _PERCENT:
        return f"{number.scaleb(2):f}%"
    text = f"{number:f}"
    if not code or not text.isdigit():
        return text
    digits = text.zfill(code.count("0"))
    spare = len(digits) - code.count("0") + 1
    pieces = iter([digits[:spare], *digits[spare:]])
    return clean(re.sub("0", lambda _: next(pieces), re.sub(r'["\\]', "", code)))


def _meaningful(code: str) -> str:
    """The number format if it makes a percentage or pads an id, and otherwise nothing."""
    code = code.partition(";")[0]
    if "%" in _LITERAL.sub("", code):
        return _PERCENT
    return code if _PADDED.fullmatch(code) else ""


def _survey(archive: ZipFile, file: str) -> dict[str, _Look]:
    """Each tab's look, by name. calamine sets aside memory for empty cells, so this goes first."""
    place = place_in(file)
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise ExgenError("tables.unpacks_large", megabytes=MAX_UNPACKED_MEGABYTES, place=place)
    names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}

    def member(ending: str) -> bytes:
        found = [name for name in names if f"/{name}".endswith(f"/{ending.lower()}")]
        return archive.read(names[min(found, key=len)]) if found else b""

    if b"encryption-data" in member("META-INF/manifest.xml"):
        raise ExgenError("tables.password", place=place)
    if workbook := member("workbook.xml"):
        book = ElementTree.fromstring(workbook)
        links = ElementTree.fromstring(member("workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "").lstrip("./") for link in links}
        never_calculated = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
        excel = _ExcelMarkup(file, _formats(member("styles.xml")), never_calculated)
        for tab in book.iterfind("{*}sheets/{*}sheet"):
            link = next(value for name, value in tab.items() if name.endswith("}id"))
            excel.begin(tab.attrib["name"])
            excel.read(member(targets[link]))
        return excel.looks
    if not (content := member("content.xml")):
        raise ExgenError("tables.not_a_table", place=place)
    ods = _OdsMarkup(file)
    ods.read(content)
    return ods.looks


def _formats(styles: bytes) -> dict[str, str]:
    """The meaningful number formats of an xlsx file, by the number of each style that has one."""
    root = ElementTree.fromstring(styles or b"<none/>")
    codes = {"9": _PERCENT, "10": _PERCENT} | {
        each.attrib["numFmtId"]: _meaningful(each.get("formatCode", ""))
        for each in root.iterfind("{*}numFmts/{*}numFmt")
    }
    found = (codes.get(each.get("numFmtId", "")) for each in root.iterfind("{*}cellXfs/{*}xf"))
    return {str(style): code for style, code in enumerate(found) if code}


class _Markup:
    """Follows the cells of a workbook. For the limits, its tabs lie one below another."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.looks: dict[str, _Look] = {}
        self.look = _Look()
        self.cell: dict[str, str] = {}  # the attributes of the latest one
        self.texts: list[str] = []
        self.line = self.column = self.above = self.rows = self.columns = 0

    def begin(self, name: str) -> None:
        self.look = self.looks[name] = _Look()
        self.above, self.line = self.rows, 0

    def read(self, markup: bytes) -> None:
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.Parse(markup, True)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        raise NotImplementedError

    def listen(self, on: bool) -> None:
        """Follow text and closing tags, which costs too much to do in every cell."""
        self.texts = []
        self.parser.CharacterDataHandler = self.texts.append if on else None
        self.parser.EndElementHandler = self.end if on else None

    def count_cell(self) -> None:
        self.rows = max(self.rows, self.above + self.line)
        self.columns = max(self.columns, self.column)
        check_size(self.rows, self.columns, self.file)


class _ExcelMarkup(_Markup):
    def __init__(self, file: str, formats: dict[str, str], never_calculated: bool) -> None:
        super().__init__(file)
        self.formats, self.formula = formats, ""
        # A program that cannot calculate may write 0 for each formula and ask Excel to do it.
        self.no_values = ("", "0") if never_calculated else ("",)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c":
            self.cell = attributes
            self.column += 1
            if place := _REFERENCE.fullmatch(attributes.get("r", "").upper()):
                self.column = sum((ord(a) - 64) * 26**n for n, a in enumerate(place[1][::-1]))
                self.line = int(place[2])
        elif tag in ("v", "is"):
            self.count_cell()
            if code := self.formats.get(self.cell.get("s", "0")):
                self.look.formats.setdefault(self.line, {})[self.column - 1] = code
        elif tag == "row":
            self.line, self.column = int(attributes.get("r", self.line + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.look.hidden.add(self.line)
        elif tag == "f" and self.column:
            self.listen(True)

    def end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "f":
            self.formula = "".join(self.texts)
            self.listen(True)
        elif tag == "c":
            if "".join(self.texts).strip() in self.no_values and self.cell.get("t", "n") == "n":
                self.count_cell()
                self.look.formulas.setdefault(self.line, {})[self.column - 1] = f"={self.formula}"
            self.listen(False)


class _OdsMarkup(_Markup):
    first_line = first_column = 0  # rows and cells may be repeated
    is_hidden = has_text = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self.begin(attributes.get("table:name", ""))
        elif tag == "table:table-row":
            self.first_line, self.column = self.line + 1, 0
            self.line += int(attributes.get("table:number-rows-repeated", 1))
            self.is_hidden = attributes.get("table:visibility", "visible") != "visible"
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.cell, self.first_column, self.has_text = attributes, self.column, False
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes or "table:formula" in attributes:
                self.count_cell()
                self.listen(True)
                if self.is_hidden:
                    self.look.hidden.update(range(self.first_line, self.line + 1))
        elif tag == "text:p":
            self.has_text = True

    def end(self, tag: str) -> None:
        if not tag.endswith("table-cell"):
            return
        kind, shown = self.cell.get("office:value-type"), "".join(self.texts).strip()
        if kind == "percentage":
            self._note(self.look.formats, _PERCENT)
        elif kind == "float" and (padded := re.fullmatch(r"([A-Za-z#]*)([0-9][-0-9 /]+)", shown)):
            if re.sub("[^0-9]", "", shown).lstrip("0") == self.cell.get("office:value") != shown:
                self._note(self.look.formats, f'"{padded[1]}"' + re.sub("[0-9]", "0", padded[2]))
        elif not kind and not self.has_text:
            self._note(self.look.formulas, "=" + self.cell["table:formula"].partition("=")[2])
        self.listen(False)

    def _note(self, notes: dict[int, dict[int, str]], text: str) -> None:
        lines, columns = (
            range(self.first_line, self.line + 1),
            range(self.first_column, self.column),
        )
        for line, column in product(lines, columns):
            notes.setdefault(line, {})[column] = text
