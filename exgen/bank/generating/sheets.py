"""A recipe and a seed to every student's sheet."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from random import Random

from exgen.bank.generating.problems import Drawn, draw_case
from exgen.bank.loading.picks import Pick, restored
from exgen.bank.loading.schema import Notation, Story
from exgen.bank.loading.shared import notation_called
from exgen.sets.key import Sheet, Student
from exgen.sets.problems import Problem
from exgen.sets.recipe import Recipe
from exgen.sets.sheet_ids import id_of_paper

REDRAWS = 12


def draw_sheets(
    recipe: Recipe,
    seed: str,
    students: Sequence[Student | None],
    earlier: Sequence[Sheet] = (),
    numbers: Sequence[Collection[int]] = (),
) -> Iterator[Sheet]:
    """A sheet for each student, with other ids and data than the `earlier` sheets of the set.

    A sheet depends only on those before it, so adding a student at the end changes no other.
    `numbers` has each student's own problems, where they do not get them all.
    """
    notation = notation_called(recipe.notation)
    each = [pick for item in recipe.items for pick in [restored(item)] * item.count]
    each = [replace(pick, currency=recipe.currency) for pick in each]
    picks = dict(zip(recipe.numbered(), each, strict=True))
    # Under one seed, two worksheets that share a template must not share its numbers.
    worksheet = [(pick.template.id, pick.level) for pick in each]
    ids = {sheet.id for sheet in earlier}
    sheets_for = Counter(_identity(sheet.student) for sheet in earlier)
    seen: defaultdict[str, set[str]] = defaultdict(set)
    had: defaultdict[str, set[str]] = defaultdict(set)  # by each named student
    for sheet in earlier:
        for problem in sheet.problems:
            seen[problem.template].add(data := _data(problem))
            had[_identity(sheet.student)].add(data)
    for student, wanted in zip_longest(students, numbers):
        identity = _identity(student)
        sheets_for[identity] += 1
        owner = f"{seed}/{identity}/{sheets_for[identity]}"
        problems: list[Problem] = []
        own = set(had[identity] if student else ())
        told = [pick.story for pick in each if pick.story]
        for number in sorted(wanted or picks):
            pick = picks[number]
            random, used = Random(f"{owner}/{worksheet}/{number}"), seen[pick.template.id]
            drawn = _fresh(pick, random, notation, number, used, own, told)
            problems.append(drawn.problem)
            told += [] if pick.story else [drawn.story]
        ids.add(id := id_of_paper(problems, owner, ids))
        yield Sheet(id, tuple(problems), student)


def _identity(student: Student | None) -> str:
    return repr((student.name, sorted(student.ids.values()))) if student else ""


def _data(problem: Problem) -> str:
    """What makes a problem new. Another story does not, for a table; another statement does."""
    table = [values for values in problem.given.values() if isinstance(values, list)]
    return repr(table or (problem.question, [part.ask for part in problem.parts]))


def _fresh(
    pick: Pick,
    random: Random,
    notation: Notation,
    number: int,
    seen: set[str],
    own: set[str],
    told: list[Story],
) -> Drawn:
    """A problem that no classmate has or, once those run out, at least one new to this sheet."""
    for tries in range(1, 2 if pick.given and not pick.sample else 2 * REDRAWS):
        drawn = draw_case(pick, random, notation, number, told)
        data = _data(drawn.problem)
        if tries == REDRAWS:
            seen.clear()
        if data not in seen and data not in own:
            break
    seen.add(data)
    own.add(data)
    return drawn
