"""Numbers as tables show them. A column is read together, so 1,204,311 settles 985,727."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from exgen.messages import Message

_MONEY = r"(?:[A-Z]{0,2}\$|[£€₹¥₩₦₱₽₺]|Rs\.?|kr\.?|zł|USD|EUR|GBP|INR|CHF)"
_UNIT = r"[cmk]?m|[mk]?g|m?l|h|hrs?|hours?|s|mins?|years?|yrs?|days?|°[CF]?|lbs?|in|ft"
_SIGN = "[-−–—+]"
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # as East Asian keyboards type
_PLAIN = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_NUMBER = re.compile(
    rf"(?P<sign>{_SIGN})? ?(?P<money>{_MONEY})? ?(?P<late_sign>{_SIGN})?"
    r"(?P<digits>[.,·]?\d(?:[\d.,·'’]| (?=\d{3}))*)(?P<power>[eE](?:-\d{1,3}|\+?0?\d\d?))?"
    rf" ?(?:(?P<late_money>{_MONEY})|(?P<unit>%|{_UNIT}))?"
)
# The digits, by the mark that is their decimal point. India groups them as 1,20,000.
_WRITTEN = {
    point: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}(?:[{groups}]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}})(?:[{points}](\d*))?"
    )
    for point, points, groups in ((".", ".·", ", '’"), (",", ",", ". '’"))
}
_MISSING = re.compile(r"(?i)[\W_]*|n\.?/?a\.?|nan|null|none|nil|missing|absent|#[a-z/0]+[!?]?")


def is_number(cell: str) -> bool:
    return bool(_PLAIN.fullmatch(cell) or _parsed(cell))


def is_missing(cell: str) -> bool:
    """Whether the cell is empty or only says that it has no value, as NA, ** and #DIV/0! do."""
    return bool(_MISSING.fullmatch(cell))


class _Parsed(NamedTuple):
    values: dict[str, Decimal]  # by the decimal mark that would give each
    money: str
    unit: str

    @property
    def is_open(self) -> bool:
        return len(set(self.values.values())) > 1


def _parsed(cell: str) -> _Parsed | None:
    if len(cell) > 80 or not (found := _NUMBER.fullmatch(cell.translate(_NARROW))):
        return None
    sign = "" if (found["sign"] or found["late_sign"] or "+") == "+" else "-"
    values = {}
    for point, pattern in _WRITTEN.items():
        if digits := pattern.fullmatch(found["digits"]):
            whole = re.sub(r"\D", "", digits[1]) or "0"
            values[point] = Decimal(f"{sign}{whole}.{digits[2] or ''}{found['power'] or ''}")
    money = found["money"] or found["late_money"] or ""
    return _Parsed(values, money, found["unit"] or "") if values else None


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The decimal marks that these cells prove to be in use."""
    marked = (_parsed(cell) for cell in cells if "." in cell or "," in cell or "·" in cell)
    return {next(iter(each.values)) for each in marked if each and len(each.values) == 1}


def numbers_in(cells: Sequence[str], marks: set[str]) -> list[Decimal | Message | None]:
    """Each cell's number, or why it is in doubt, or None where it is no number.

    `marks` are the decimal marks in the rest of the table, for a column that shows none.
    """
    if all(map(_PLAIN.fullmatch, cells)) and (marks == {"."} or not any("." in c for c in cells)):
        return list(map(Decimal, cells))  # five times as fast, for the usual column
    parsed = list(map(_parsed, cells))
    numbers = [each for each in parsed if each]
    own = {next(iter(each.values)) for each in numbers if len(each.values) == 1}
    point = _decimal_mark(numbers, own or marks)
    odd = _odd_units(numbers)

    def number(cell: str, each: _Parsed) -> Decimal | Message:
        if each.unit in odd or each.money in odd:
            return Message("tables.mixed_units", text=cell)
        if not each.is_open:
            return next(iter(each.values.values()))
        if point:
            return each.values[point]
        small, large = sorted(each.values.values(), key=abs)
        return Message("tables.two_numbers", text=cell, small=f"{small.normalize():f}", large=large)

    return [each and number(cell, each) for cell, each in zip(cells, parsed, strict=True)]


def _decimal_mark(numbers: list[_Parsed], marks: set[str]) -> str:
    """The mark by which to read such numbers as 1.200 and 1,200; or nothing, if either may be."""
    if len(marks) == 1:
        return next(iter(marks))
    unsettled = [each for each in numbers if each.is_open]
    dotted = [each.values["."] for each in unsettled if abs(each.values["."]) < 1000]
    settled = (next(iter(each.values.values())) for each in numbers if not each.is_open)
    has_hundreds = any(abs(number) >= 100 for number in settled)
    money = {each.money for each in numbers} - {""}
    if len(dotted) == len(unsettled):
        may_group = "€" in money or (has_hundreds and any(abs(each) < 100 for each in dotted))
        return "" if may_group else "."
    return "." if not dotted and (has_hundreds or money & set("$£₹¥")) else ""


def _odd_units(numbers: list[_Parsed]) -> set[str]:
    """The units that keep a column from being on one scale, as 2 m does beside 150 cm."""
    units, money = {each.unit for each in numbers}, {each.money for each in numbers} - {""}
    named = {unit.rstrip("s") for unit in units if unit}
    bare = [abs(value) for each in numbers if not each.unit for value in each.values.values()]
    # A sign that is written only once is no doubt, but 0.5 beside 40% is.
    is_mixed = len(named) > 1 or ("%" in units and any(0 < value < 1 for value in bare))
    return (units - {""} if is_mixed else set()) | (money if len(money) > 1 else set())
