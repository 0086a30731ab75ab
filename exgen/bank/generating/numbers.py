"""One try at a problem's numbers: its table, its other draws, and the conditions on them."""

from random import Random

from exgen.bank.generating.tables import table
from exgen.bank.loading.picks import Pick
from exgen.bank.loading.ranges import drawn
from exgen.bank.loading.scales import fraction_of, number_from, round_step
from exgen.bank.loading.schema import Level, Story
from exgen.bank.loading.stories import story_names
from exgen.bank.loading.template import Plan, asks, names_used
from exgen.bank.loading.yaml_text import Written
from exgen.errors import ExgenError, at
from exgen.expressions.evaluate import expect, value_of
from exgen.expressions.scope import Scope
from exgen.expressions.values import MINUS_ONE, ONE, Value
from exgen.topics.syllabus import TOPIC


def draw_numbers(
    pick: Pick, plan: Plan, story: Story, given: dict[str, Value], random: Random, lax: bool
) -> Scope:
    """Draw what is not given, and raise the first condition that the numbers fail.

    Being `lax` allows a less than ideal table, and less than ideal numbers beside given ones.
    """
    level, trend = pick.level, random.choice((ONE, MINUS_ONE))
    told = story_names(story, level, pick.currency) | _steps_given(given, level)
    asked = {asks(part): part in pick.asked for part in pick.template.file.parts}
    scope = Scope(plan.formulas, {"trend": trend, **TOPIC.functions, **told, **asked, **given})
    chosen: set[str] = set()
    if plan.kind.columns and given.keys().isdisjoint((*plan.kind.inputs, *plan.kind.columns)):
        scope.known |= table(plan, level, story, scope, random, lax)
        chosen.update(plan.kind.columns)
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
    for condition, why in plan.data.assumed.items():
        _require(condition, scope, why if given else "")
    if plan.case.when:
        _require(plan.case.when, scope)
    # A teacher's own numbers need not be neat, so only what was drawn is held to this.
    for condition in _preferences(plan, level):
        if not given or not (lax or chosen.isdisjoint(scope.behind(names_used(condition)))):
            _require(condition, scope)
    return scope


def _steps_given(given: dict[str, Value], level: Level) -> dict[str, Value]:
    """A teacher's own table has its own scale, whatever its story's."""
    steps: dict[str, Value] = {}
    for name in TOPIC.variables:
        if isinstance(column := given.get(name), tuple) and column:
            values = sorted(map(fraction_of, column))
            steps[f"{name}_step"] = number_from(round_step(values[0], values[-1], level))
    return steps


def _require(condition: Written, scope: Scope, why: str = "") -> None:
    with at(condition.place):
        holds = expect(value_of(condition, scope), bool)
    if not holds and why:
        raise ExgenError("bank.not_assumed", why=why)
    if not holds:
        raise ExgenError("bank.condition_fails", condition=condition, place=condition.place)


def _preferences(plan: Plan, level: Level) -> list[Written]:
    neat = plan.data.neat if isinstance(plan.data.neat, dict) and level != "realistic" else {}
    return plan.data.require + [
        places.saying(f"neat({name}, {places[0] if places[0].isdigit() else 0})")
        for name, places in neat.items()
    ]
