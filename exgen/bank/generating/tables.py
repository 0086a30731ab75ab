"""A template's table: the one that it lists, or one that its topic draws to order."""

from fractions import Fraction
from math import ceil, floor
from random import Random

from sympy import Integer

from exgen.bank.loading.ranges import bounds, drawn, formulas_in
from exgen.bank.loading.schema import Level
from exgen.bank.loading.template import ROWS, Plan
from exgen.bank.loading.yaml_text import Written
from exgen.errors import ExgenError, at
from exgen.expressions.evaluate import expect_number
from exgen.expressions.scope import Scope
from exgen.expressions.values import Number, Series, as_rational, sign
from exgen.topics.topic import TableOrder

_EXTRA_ROWS = {"hard": 3, "realistic": 3}
_FARTHEST = Fraction(10**9)


def table(plan: Plan, level: Level, scope: Scope, random: Random, lax: bool) -> dict[str, Series]:
    """The columns by name."""
    data, columns = plan.data, plan.kind.columns
    own = {name: data.rest.get(Written(name)) for name in columns}
    listed = {name: entry for name, entry in own.items() if isinstance(entry, list)}
    if listed or not plan.kind.draw_table:
        if len(listed) < len(columns):
            raise ExgenError("bank.fixed_table", place=data.place, columns=columns)
        return {
            name: tuple(expect_number(drawn(text, {}, random)) for text in entry)
            for name, entry in listed.items()
        }
    order = TableOrder(
        _rows(plan, level, random),
        {name: _limits(own[name], name, scope) for name in columns},
        sign(expect_number(scope["trend"])),
        _strength(data.strength) if data.strength else None,
        level,
        data.neat if isinstance(data.neat, bool) else level != "realistic",
        lax,
    )
    with at(data.place):
        return dict(zip(columns, plan.kind.draw_table(order, random), strict=True))


def _rows(plan: Plan, level: Level, random: Random) -> int:
    size = plan.data.rest.get(Written(ROWS), Written("5..7"))
    counts = [expect_number(drawn(size, {}, random)) for _ in range(4 if level == "easy" else 1)]
    if not all(isinstance(count, Integer) for count in counts):
        raise ExgenError("bank.whole_rows", place=plan.data.place)
    is_range = isinstance(size, Written) and ".." in size  # a fixed number of rows is meant
    return min(map(int, counts)) + _EXTRA_ROWS.get(level, 0) * is_range


def _size(number: Number) -> float:
    exact = as_rational(number)
    return float(max(-_FARTHEST, min(_FARTHEST, Fraction(exact.p, exact.q))))


def _limits(own: Written | list[Written] | None, column: str, scope: Scope) -> tuple[int, int]:
    """A column's least and greatest whole values: the template's own, or else the story's."""
    low, high = (expect_number(scope[f"{column}_{end}"]) for end in ("low", "high"))
    if isinstance(own, Written):
        if formulas_in(own)[2:] not in ((), ("1",)):
            raise ExgenError("bank.table_step", place=own.place)
        low, high = bounds(own)
    return ceil(_size(low)), floor(_size(high))


def _strength(text: Written) -> tuple[float, float]:
    low, high = map(_size, bounds(text))
    if not 0 <= low <= high <= 1:
        raise ExgenError("bank.strength", place=text.place)
    return low, high
