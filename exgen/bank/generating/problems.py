"""A template and a source of chance to a finished problem."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from string import ascii_lowercase
from time import thread_time

from exgen.bank.generating.filling import Filler
from exgen.bank.generating.numbers import draw_numbers
from exgen.bank.generating.parts import Answerer
from exgen.bank.loading import shared
from exgen.bank.loading.checks import marks_in
from exgen.bank.loading.schema import Level, Notation, Story
from exgen.bank.loading.template import Plan, Template
from exgen.bank.loading.yaml_text import BankError, Place, Written
from exgen.errors import ExgenError, suggestion
from exgen.expressions.printing import plain_number, written
from exgen.expressions.scope import Scope
from exgen.expressions.values import Value
from exgen.sets.problems import Block, Problem, Text

TRIES = 20_000
MAX_SECONDS = 3  # of trying, since a try with surds costs a hundred without
TABLE_COST = 25  # one try at a table, or at the parts, counts as so many tries


@dataclass(frozen=True)
class Recipe:
    """A template with a teacher's choices for it."""

    template: Template
    level: Level = "standard"
    given: dict[str, Value] = field(default_factory=dict)
    case: str = ""
    story: Story | None = None
    marks: dict[str, Fraction] = field(default_factory=dict)
    place: Place | None = None  # where these choices were written

    def plans(self) -> list[Plan]:
        """The cases that the choices leave open."""
        plans = self.template.plans(self.level)
        names = [plan.name for plan in plans]
        if self.case and self.case not in names:
            raise ExgenError(f"There is no case '{self.case}'. {suggestion(self.case, names)}")
        plans = [plan for plan in plans if self.case in ("", plan.name)]
        inputs = [name for plan in plans for name in plan.inputs]
        for name in self.given:
            if name not in inputs:
                raise ExgenError(f"'{name}' cannot be given. {suggestion(name, inputs)}")
        kind = plans[0].kind
        missing = [name for name in kind.inputs if name not in self.given]
        if kind.from_table and 0 < len(missing) < len(kind.inputs):
            raise ExgenError(f"Give {', '.join(missing)} as well.")
        if "x" in kind.inputs and any(not isinstance(self.given.get(v, ()), tuple) for v in "xy"):
            raise ExgenError("Give x and y as lists, such as [6, 2, 10].")
        plans = [plan for plan in plans if set(self.given) <= set(plan.inputs)]
        if not plans:
            raise ExgenError(f"No one case takes all of {', '.join(self.given)}. Give fewer.")
        return plans


def draw(recipe: Recipe, random: Random, notation: Notation, number: int = 1) -> Problem:
    return draw_case(recipe, random, notation, number)[1]


def draw_case(
    recipe: Recipe, random: Random, notation: Notation, number: int = 1
) -> tuple[str, Problem]:
    """A problem, and the name of the case it is of."""
    with recipe.place or recipe.template.file.place:
        plans = recipe.plans()
        # The case comes first, or rare cases would hardly ever be drawn.
        if not recipe.given:
            plans = random.choices(plans, [float(marks_in(plan.case.weight)) for plan in plans])
        failures: Counter[str] = Counter()
        for plan in plans:
            if drawn := _try(recipe, plan, random, notation, number, failures):
                return plan.name, drawn
        worst = failures.most_common(1)[0][0]
        if recipe.given:
            raise ExgenError(f"These numbers do not suit {recipe.template.id}. {worst}")
        raise BankError(
            f"{worst} No numbers were found in {failures.total():,} tries, and this failed most "
            "often. Loosen it, or widen the ranges."
        )


def _try(
    recipe: Recipe,
    plan: Plan,
    random: Random,
    notation: Notation,
    number: int,
    failures: Counter[str],
) -> Problem | None:
    is_fixed = bool(recipe.given) and set(plan.inputs) <= set(recipe.given)
    stories = list(recipe.template.stories.values())
    if recipe.story or not stories or (recipe.given and plan.kind.inputs):
        stories = [recipe.story or shared.plain_story()]

    def clash(error: BankError) -> None:
        # Some clashes lie in the teacher's own numbers; then the mistake is left out instead.
        if not is_fixed and not (recipe.given and spent > TRIES // 20):
            raise error

    # Fixed numbers are tried again only to find a story that suits them.
    spent, budget = 0, 30 * TABLE_COST if is_fixed else TRIES // 5 if recipe.given else TRIES
    deadline = thread_time() + MAX_SECONDS
    while spent < budget and (not failures or thread_time() < deadline):
        spent += TABLE_COST if plan.kind.from_table else 1
        story = random.choice(stories)
        try:
            scope = draw_numbers(
                plan, recipe.level, story, recipe.given, random, spent > budget / 4
            )
            spent += TABLE_COST
            filler = Filler(
                scope, notation.rest | plan.pieces | {Written("story"): story.text}, notation
            )
            return _problem(recipe, plan, Answerer(filler, random, clash), number)
        except ExgenError as error:
            placed = isinstance(error, BankError) or recipe.given
            failures[str(error if placed else plan.data.place.error(error))] += 1
    return None


def _problem(recipe: Recipe, plan: Plan, answerer: Answerer, number: int) -> Problem:
    file, filler = recipe.template.file, answerer.filler
    letters = ascii_lowercase if len(file.parts) > 1 else [""]
    parts = tuple(
        answerer.part(name, task, f"{number}{letter}", recipe.marks.get(name, marks_in(task.marks)))
        for letter, (name, task) in zip(letters, file.parts.items(), strict=False)
    )
    solution: tuple[Block, ...]
    if file.solution:
        solution = filler.blocks(file.solution)
    else:
        answers = (name.saying(f"<<{name}>>") for name in file.parts)
        solution = tuple(
            Text(f"Answer to {part.label}: {filler.line(answer)}")
            for part, answer in zip(parts, answers, strict=True)
        )
    question = filler.blocks(file.question)
    given = _recorded(plan, filler.scope)
    return Problem(recipe.template.id, recipe.template.title, given, question, parts, solution)


def _recorded(plan: Plan, scope: Scope) -> dict[str, str | list[str]]:
    values = {name: scope[name] for name in plan.inputs if name in scope.known}
    return {
        name: list(map(plain_number, value)) if isinstance(value, tuple) else written(value)
        for name, value in values.items()
    }
