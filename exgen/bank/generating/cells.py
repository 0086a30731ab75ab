"""A list's cells in a printed table: as they are, or in the style that its formula names."""

from typing import NamedTuple

from sympy import Integer

from exgen.expressions import printing
from exgen.expressions.evaluate import Names, evaluate, expect, expect_number
from exgen.expressions.syntax import parse
from exgen.expressions.values import Number, ends_within, sign, total


class Cells(NamedTuple):
    each: tuple[str, ...]
    total: str


def cells_of(formula: str, names: Names) -> Cells:
    """hidden(y, 2) has ? for the second value, fixed(y, 3) three decimals, and signs(y) + or −."""
    node = parse(formula)
    style = (node.words[0], len(node.args)) if node.op == "call" else None
    is_styled = style in (("hidden", 2), ("fixed", 2), ("signs", 1))
    listed, *rest = (evaluate(arg, names) for arg in (node.args if is_styled else [node]))
    numbers: list[Number] = list(expect(listed, tuple))
    if style == ("fixed", 2):
        places = max(0, min(int(expect_number(rest[0])), 12))
        *each, whole = (printing.fixed(n, places) for n in (*numbers, total(numbers)))
        return Cells(tuple(map(_with_minus, each)), _with_minus(whole))
    if style == ("signs", 1):
        return Cells(tuple("0+−"[sign(number)] for number in numbers), "")
    shown = [None if [place] == rest else n for place, n in enumerate(numbers, 1)]
    return Cells(tuple(map(_cell, shown)), _cell(total(filter(None, shown))))


def _cell(number: Number | None) -> str:
    if number is None:
        return "?"
    if isinstance(number, Integer):  # most are, and this saves time
        return _with_minus(str(number.p))
    short = ends_within(number, printing.EXACT_PLACES)
    return _with_minus(printing.plain_number(number) if short else printing.opening_digits(number))


def _with_minus(text: str) -> str:
    return text.replace("-", "−")
