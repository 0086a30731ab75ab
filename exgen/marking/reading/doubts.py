"""Text that honest students write with more than one meaning."""

import re
from typing import NamedTuple

from exgen.marking.reading.asked import Asked
from exgen.marking.reading.numerals import EITHER_COMMA, RAISED_POINT, has_decimal_comma


class Meaning(NamedTuple):
    text: str
    doubt: str = ""  # what to ask if this meaning would earn more than another; "" if it is usual


_NUMERAL = r"(?:[0-9]+(?:[.,][0-9]+)*|\.[0-9]+)"
_ROOT = "Use brackets to show what is under the root and what is divided, as in sqrt(9/25)."
_COMMA = "Is the comma a decimal point? Type the number with . for decimals and no commas."
_POINT = "Does the point part the thousands? Type a large number without it."
_UNITS = "Type just the number, in the units of the question."

# Each has a usual meaning, which needs no rewriting, and this other one.
_UNUSUAL = [
    (RAISED_POINT, r"\1*\2", "Type . for a decimal point, or * to multiply."),
    (re.compile(rf"√({_NUMERAL}(?: ?[*/x·] ?{_NUMERAL})+)"), r"√(\1)", _ROOT),
    (re.compile(r"/ ?([0-9]+ ?√(?:[0-9]+|\([0-9]+\)))"), r"/(\1)", _ROOT),
    (re.compile(r"\^1/2"), "^(1/2)", "Put the whole power in brackets, as in 9^(1/2)."),
    (
        re.compile(r"(?<![0-9.,/])([0-9]+)(?:-| ?(\())([0-9]+/[0-9]+)(?(2)\))"),
        r"\1 \3",
        "Type a mixed number with a space, as in 2 1/2.",
    ),
]
_EITHER_POINT = re.compile(r"^([^0-9.]*[1-9][0-9]{0,2})\.([0-9]{3}[^0-9]*)$")
_RESTATED = re.compile(r"(?<=[0-9%]) \((-?[0-9][0-9.,/]*%?)\)$")
_SCALES = {"thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9}
_SCALED = re.compile(rf"({_NUMERAL}) ?(\()?(?:in )?({'|'.join(_SCALES)}|k)s?\b(?(2)\))", re.I)
_UNDER_TWO = re.compile(r"(?<![0-9.,])(?:[01]|[01]?[.,][0-9]+) ?%")
_THOUSANDS = re.compile(r"(?<![0-9.])[0-9]+[, ]?[0-9]{3}(?:\.[0-9]+)?$")
_IN_THOUSANDS = re.compile(r"thousand|(?:\$|£|€|₹|Rs\.? ?|['’]|in )1?,?000(?![0-9])|000s", re.I)


def meanings(text: str, asked: Asked, money: bool) -> list[Meaning]:
    """The likeliest first. Each of the others differs from it in one respect."""
    others, doubt = [], ""
    if groups := EITHER_COMMA.findall(text):
        decimal = EITHER_COMMA.sub(r"\1.\2", text)
        if has_decimal_comma(text):
            text = decimal
        else:
            # Nobody pads a decimal with more zeros than were asked for.
            padded = asked.places < 3 and all(group.endswith("0") for _, group in groups)
            doubt = "" if money or padded or re.search(r"\.[0-9]", text) else _COMMA
            others.append(Meaning(decimal, _COMMA))
    if asked.kind == "number":
        if _RESTATED.search(text):  # 3/5 (0.6), unless it is a product
            others.append(Meaning(text))
            text = _RESTATED.sub(r" = \1", text)
        if _EITHER_POINT.match(text):  # 12.500 is twelve and a half thousand in Berlin
            others.append(Meaning(_EITHER_POINT.sub(r"\1\2", text), _POINT))
        text, in_units = _scaled(text, asked.question)
        others += in_units
    elif "%" in text:
        others.append(Meaning(text.replace("%", "")))
    for pattern, replacement, ask in _UNUSUAL:
        if pattern.search(text):
            others.append(Meaning(pattern.sub(replacement, text), ask))
    return [Meaning(text, doubt), *others]


def _scaled(text: str, question: str) -> tuple[str, list[Meaning]]:
    """A scale or a % changes a value, except when it is the question's own unit."""
    if scaled := _SCALED.search(text):
        word = next((word for word in _SCALES if word == scaled[3].lower()), "thousand")
        is_unit = _IN_THOUSANDS.search(question) if word == "thousand" else word in question.lower()
        as_unit = Meaning(_SCALED.sub(r"\1", text, 1), "" if is_unit else _UNITS)
        return _SCALED.sub(rf"(\1*{_SCALES[word]})", text, 1), [as_unit]
    if "%" in text:
        # 0.6% may be a slip for 0.6, but 60% is a fair way to give a percentage of 60.
        is_unit = re.search("%|per ?cent", question) or not _UNDER_TWO.search(text)
        return text, [Meaning(text.replace("%", ""), "" if is_unit else _UNITS)]
    if _THOUSANDS.search(text) and _IN_THOUSANDS.search(question):
        return text, [Meaning(f"{text}/1000", _UNITS)]
    return text, []
