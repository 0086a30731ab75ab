"""Numerals as the world writes them, to the plain decimals and fractions of the grammar."""

import re
from decimal import Decimal

from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.typed_numbers import MAX_DIGITS

_START = r"(?<![0-9.,])"
RAISED_POINT = re.compile(_START + r"(?<![·)])([0-9]+|^)·(?!10\^)([0-9]+)(?![0-9·]|[.,][0-9])")
# 1,234 is a thousand and more in London, and a little over one in Paris.
EITHER_COMMA = re.compile(_START + r"(?<![0-9][ '])([1-9][0-9]{0,2}),([0-9]{3})(?![0-9]|[.,][0-9])")

_DATE = re.compile(r"\b(?:\d\d?([/.-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d)\b")
_SPACED = re.compile(_START + r"(?<![/^])[1-9](?:\d{0,2}|\d?(?: \d\d)+)(?:[ ']\d{3})+(?![0-9/])")
_RUN = re.compile(r"[0-9.,]*[0-9]")
_COMMA_GROUPS = re.compile(r"[1-9](?:\d{0,2}(?:,\d{3})+|\d?(?:,\d\d)+,\d{3})(?:\.\d+)?")
_POINT_GROUPS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+|\.\d{3})")
_DECIMAL = re.compile(r"\d*\.?\d+|\d+,\d+")
_RECURRING = re.compile(_START + r"([0-9]*)[.,](?:([0-9]*)((?:\[[0-9]+\])+)|(\([0-9]+\)))")
_EXPONENT = re.compile(_START + r"([0-9]*\.?[0-9]+)[eE]([+-]?[0-9]+)")
_PERCENTAGE = re.compile(_START + r"(?<![/^])(?<![/^] )([0-9]*\.?[0-9]+) ?%")
_MIXED = re.compile(r"(?<![0-9./^])([0-9]+) ([0-9]+) ?/ ?([0-9]+)(?![0-9.])")


def with_plain_numerals(text: str) -> str:
    if _DATE.search(text):
        raise Unreadable("This looks like a date. Type the number again.")
    text = RAISED_POINT.sub(r"\1.\2", text).replace("·", "*")
    text = _SPACED.sub(lambda groups: re.sub("[ ']", "", groups[0]), text)
    text = _RUN.sub(_ungrouped, text)
    text = _RECURRING.sub(_as_fraction, text)
    text = _EXPONENT.sub(lambda number: _shifted(number[1], int(number[2])), text)
    text = _PERCENTAGE.sub(lambda number: _shifted(number[1], -2), text)
    return _MIXED.sub(_as_sum, text).replace("%", "/100")


def has_decimal_comma(text: str) -> bool:
    """Whether some numeral's comma can only be a decimal point."""
    return any(
        "," in run and _DECIMAL.fullmatch(run) and not _COMMA_GROUPS.fullmatch(run)
        for run in _RUN.findall(text)
    )


def _ungrouped(match: re.Match[str]) -> str:
    run = match[0]
    if len(run) > MAX_DIGITS:
        raise Unreadable("This number has too many digits.")
    if _COMMA_GROUPS.fullmatch(run):
        return run.replace(",", "")
    if _DECIMAL.fullmatch(run):
        return run.replace(",", ".")
    if _POINT_GROUPS.fullmatch(run):
        return run.replace(".", "").replace(",", ".")
    raise Unreadable(f"'{run}' is not one number. Check its points and commas.")


def _as_fraction(match: re.Match[str]) -> str:
    whole, once, repeated = match[1], match[2] or "", re.sub("[^0-9]", "", match[3] or match[4])
    top = int(whole + once + repeated) - int(f"0{whole}{once}")
    return f"({top}/{'9' * len(repeated)}{'0' * len(once)})"


def _shifted(numeral: str, shift: int) -> str:
    """Move the point, keeping every digit typed: 57.10% has four decimals."""
    if abs(shift) > MAX_DIGITS:
        raise Unreadable("This power of ten is too large to work with.")
    return f"{Decimal(f'{numeral}e{shift}'):f}"


def _as_sum(match: re.Match[str]) -> str:
    whole, top, bottom = match.groups()
    if int(top) >= int(bottom):
        raise Unreadable(f"'{match[0]}' is not a mixed number. Type one fraction or a decimal.")
    return f"({whole}+{top}/{bottom})"
