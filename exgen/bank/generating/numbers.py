"""One try at a problem's numbers: its table, its other draws, and the conditions on them."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor
from random import Random

from sympy import Integer

from exgen.bank.loading.ranges import bounds, drawn, formulas_in
from exgen.bank.loading.schema import Level, Story
from exgen.bank.loading.stories import story_names
from exgen.bank.loading.template import Plan, names_used
from exgen.bank.loading.yaml_text import Written
from exgen.errors import ExgenError, at
from exgen.expressions.evaluate import expect, expect_number, value_of
from exgen.expressions.scope import Scope
from exgen.expressions.values import Value, as_rational
from exgen.topics.regression.neat import Wanted, neat_table, rough_table
from exgen.topics.regression.statistics import FUNCTIONS

MAX_PAIRS = 100
# For each level: the largest standard deviation, and how many pairs to add.
_LEVELS = {"easy": (4.0, 0), "standard": (7.5, 0), "hard": (14.0, 3), "realistic": (25.0, 3)}
_TABLE_TRIES = 40
_FARTHEST = Fraction(10**9)


def draw_numbers(
    plan: Plan, level: Level, story: Story, given: Mapping[str, Value], random: Random, lax: bool
) -> Scope:
    """Raises the condition that fails.

    Being `lax` allows a weak r, and lets what is drawn beside given numbers be less than ideal.
    """
    names = FUNCTIONS | story_names(story)
    scope = Scope(plan.formulas, {"trend": Integer(random.choice((1, -1))), **names, **given})
    chosen = set()
    if plan.kind.from_table and plan.kind.inputs[-1] not in given:
        scope.known["x"], scope.known["y"] = _table(plan, level, scope, random, lax)
        chosen |= {"x", "y"}
    for name, entry in plan.draws.items():
        if name not in given:
            scope.known[name] = drawn(entry, scope, random)
            chosen |= {name} if name[0] != "_" else set()
    for check, meaning in plan.kind.checks.items():
        if not value_of(check, scope):
            raise ExgenError(meaning)
    for name, formula in plan.restated.items():
        with at(formula.place):
            if value_of(formula, scope) != scope[name]:
                raise ExgenError("bank.name_provided", name=name)
    for condition in filter(None, (plan.case.when, *plan.data.assume)):
        _require(condition, scope)
    # A teacher's own numbers need not be neat, so only what was drawn is held to this.
    for condition in _preferences(plan, level):
        if not given or not (lax or chosen.isdisjoint(scope.behind(names_used(condition)))):
            _require(condition, scope)
    return scope


def _require(condition: Written, scope: Scope) -> None:
    with at(condition.place):
        if not expect(value_of(condition, scope), bool):
            raise ExgenError("bank.condition_fails", condition=condition)


def _is_neat(plan: Plan, level: Level) -> bool:
    return plan.data.neat if isinstance(plan.data.neat, bool) else level != "realistic"


def _preferences(plan: Plan, level: Level) -> list[Written]:
    neat = plan.data.neat if isinstance(plan.data.neat, dict) and level != "realistic" else {}
    return plan.data.require + [
        places.saying(f"neat({name}, {places[0] if places[0].isdigit() else 0})")
        for name, places in neat.items()
    ]


def _size(number: Value) -> float:
    exact = as_rational(number)
    return float(max(-_FARTHEST, min(_FARTHEST, Fraction(exact.p, exact.q))))


def _table(plan: Plan, level: Level, scope: Scope, random: Random, lax: bool) -> Value:
    data = plan.data
    rest = {str(name): entry for name, entry in data.rest.items()}
    if isinstance(rest.get("x"), list) or isinstance(rest.get("y"), list):
        if not (isinstance(rest.get("x"), list) and isinstance(rest.get("y"), list)):
            raise ExgenError("regression.fixed_table", place=data.place)
        return [tuple(expect_number(drawn(t, {}, random)) for t in rest[v]) for v in "xy"]  # type: ignore[arg-type]
    spread, extra = _LEVELS[level]
    size = rest.get("n", Written("5..7"))
    n = expect_number(drawn(size, {}, random))
    if not (n.is_Integer and 5 <= n <= MAX_PAIRS):
        raise ExgenError("regression.table_size", most=MAX_PAIRS, n=n, place=data.place)
    if level == "easy":
        n = min(n, *(drawn(size, {}, random) for _ in range(3)))
    extra *= isinstance(size, Written) and ".." in size  # a fixed n is meant
    x, y = (_limits(rest.get(v), v, scope) for v in "xy")
    strength = _strength(data.strength or Written("0.1..1" if lax else "0.5..1"))
    wanted = Wanted(int(n) + extra, x, y, int(scope["trend"]), strength, spread)
    construct = neat_table if _is_neat(plan, level) else rough_table
    for _ in range(_TABLE_TRIES):
        if table := construct(wanted, random):
            return [tuple(map(Integer, column)) for column in table]
    raise ExgenError("regression.no_table", n=wanted.n, place=data.place)


def _limits(own: Written | list[Written] | None, letter: str, scope: Scope) -> tuple[int, int]:
    """The least and greatest whole values of x or y: the template's own, or else the story's."""
    low, high = scope[f"{letter}_low"], scope[f"{letter}_high"]
    if isinstance(own, Written):
        if formulas_in(own)[2:] not in ((), ("1",)):
            raise ExgenError("regression.table_step", place=own.place)
        low, high = bounds(own)
    return ceil(_size(low)), floor(_size(high))


def _strength(text: Written) -> tuple[int, int]:
    """Bounds on 100|r|."""
    low, high = map(_size, bounds(text))
    if not 0 <= low <= high <= 1:
        raise ExgenError("regression.strength", place=text.place)
    return max(1, round(100 * low)), min(99, round(100 * high))
