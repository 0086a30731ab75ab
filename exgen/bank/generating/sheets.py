"""A worksheet and a seed to every student's sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from exgen.bank.generating.problems import Recipe, draw
from exgen.bank.loading.schema import Notation
from exgen.sets.key import Sheet, Student
from exgen.sets.problems import Problem
from exgen.sets.sheet_ids import new_sheet_id

REDRAWS = 12


def issue(
    recipes: list[Recipe], notation: Notation, seed: str, students: Sequence[Student | None]
) -> Iterator[Sheet]:
    """Chance depends on who a sheet is for and on each problem's template, not on their places,
    so adding a student or a problem changes nobody else's numbers."""
    ids: set[str] = set()
    seen: dict[str, set[str]] = {recipe.template.id: set() for recipe in recipes}
    templates = list(_counted(recipe.template.id for recipe in recipes))
    for student, who in zip(students, _counted(map(_identity, students)), strict=True):
        random = Random(f"{seed}/{who}")
        while (id := new_sheet_id(random)) in ids:
            pass
        ids.add(id)
        problems: list[Problem] = []
        own: set[str] = set()
        for number, (recipe, which) in enumerate(zip(recipes, templates, strict=True), 1):
            random = Random(f"{seed}/{who}/{which}")
            problems.append(_fresh(recipe, random, notation, number, seen[recipe.template.id], own))
        yield Sheet(id, tuple(problems), student)


def _identity(student: Student | None) -> str:
    return repr((student.name, sorted(student.ids.values()))) if student else ""


def _counted(names: Iterator[str]) -> Iterator[str]:
    """Each name with the number of times it has come so far."""
    counts: Counter[str] = Counter()
    for name in names:
        counts[name] += 1
        yield f"{name}/{counts[name]}"


def _fresh(
    recipe: Recipe, random: Random, notation: Notation, number: int, seen: set[str], own: set[str]
) -> Problem:
    """A problem that no classmate has or, once those run out, at least one new to this sheet."""
    for tries in range(1, 2 if recipe.given else 2 * REDRAWS):
        problem = draw(recipe, random, notation, number)
        # Another story does not make a table new, but another statement makes a question so.
        table = [values for values in problem.given.values() if isinstance(values, list)]
        data = repr(table or (problem.question, [part.ask for part in problem.parts]))
        if tries == REDRAWS:
            seen.clear()
        if data not in seen and data not in own:
            break
    seen.add(data)
    own.add(data)
    return problem
