"""Text that honest students write with more than one meaning."""

import re
from typing import NamedTuple

from exgen.marking.numerals import EITHER_COMMA, RAISED_POINT, has_decimal_comma
from exgen.marking.phrases import SCALES


class Meaning(NamedTuple):
    text: str
    doubt: str = ""  # what to ask if this meaning would earn more than another; "" if it is usual


_NUMERAL = r"[0-9]*[.,]?[0-9]+"
_BRACKET_ROOT = "Use brackets to show what is under the root and what is divided: sqrt(9/25)."
_UNUSUAL = [
    (RAISED_POINT, r"\1*\2", "Type . for a decimal point, or * to multiply."),
    (re.compile(rf"√ ?({_NUMERAL}(?: ?[*/x·] ?{_NUMERAL})+)"), r"√(\1)", _BRACKET_ROOT),
    (re.compile(rf"/ ?([0-9]+ ?√(?:[0-9]+|\([0-9]+\)))"), r"/(\1)", _BRACKET_ROOT),
    (re.compile(r"(?<=[0-9]) \([-0-9./]+\)$"), "", "Give the answer once, or type * to multiply."),
]
_COMMA = "Is the comma a decimal point? Type the number with . for decimals and no commas."
_UNITS = "Type just the number, in the units of the question."
_SCALED = re.compile(rf"({_NUMERAL}) ?\(?({'|'.join(SCALES)}|k)s?\b\)?", re.IGNORECASE)
_THOUSANDS = re.compile(r"thousand|000s?\b", re.IGNORECASE)


def meanings(text: str, places: int, question: str, money: bool) -> list[Meaning]:
    """The likeliest first. Each of the others differs from it in one respect."""
    others = []
    doubt = ""
    if scaled := _SCALED.search(text):
        word = scaled[2].casefold() if len(scaled[2]) > 1 else "thousand"
        is_unit = _THOUSANDS.search(question) if word == "thousand" else word in question.lower()
        others.append(Meaning(_SCALED.sub(r"\1 ", text, 1), "" if is_unit else _UNITS))
        text = _SCALED.sub(rf"(\1*{10 ** SCALES.get(word, 0)}) ", text, 1)
    elif "%" in text:
        is_unit = re.search("%|per ?cent", question, re.IGNORECASE)
        others.append(Meaning(text.replace("%", ""), "" if is_unit else _UNITS))
    if groups := EITHER_COMMA.findall(text):
        decimal = EITHER_COMMA.sub(r"\1.\2", text)
        if has_decimal_comma(text):
            text = decimal
        else:
            # Nobody pads a decimal with more zeros than were asked for.
            padded = places < 3 and all(group.endswith("0") for _, group in groups)
            doubt = "" if money or padded or re.search(r"\.[0-9]", text) else _COMMA
            others.append(Meaning(decimal, _COMMA))
    for pattern, replacement, ask in _UNUSUAL:
        if pattern.search(text):
            others.append(Meaning(pattern.sub(replacement, text), ask))
    return [Meaning(text, doubt), *others]
