"""The key: everything that was issued, and what has been done to the set since.

Outputs and marking read nothing else. A sheet never changes once it is in a key.
"""

import hashlib
from collections.abc import Sequence
from typing import Literal

import msgspec

from exgen.sets.problems import Markdown, Part, Problem, Record
from exgen.sets.recipe import Recipe

FORMAT = 2

Paper = Literal["a4", "letter"]


class Student(Record, frozen=True):
    name: str
    ids: dict[str, str] = {}  # the class list's identifying columns, by heading


class Sheet(Record, frozen=True):
    """One version. Sheets may differ in their problems, but a label has one kind on all of them."""

    id: str
    problems: tuple[Problem, ...]
    student: Student | None = None

    @property
    def parts(self) -> list[Part]:
        return [part for problem in self.problems for part in problem.parts]


class Addition(Record, frozen=True, tag="addition"):
    """Sheets that were added after the set was made."""

    when: str  # an ISO date and time
    sheets: tuple[str, ...]  # their ids


class Amendment(Record, frozen=True, tag="amendment"):
    """A change to what a part, or a whole problem, is worth on every sheet."""

    when: str
    part: str  # "2b", or "2" for the whole problem
    change: Literal["drop", "marks", "everyone", "undo"]
    marks: str = ""  # the new worth, for "marks"


class Key(Record, frozen=True):
    format: int
    title: str
    seed: str
    sheets: tuple[Sheet, ...]
    instructions: Markdown = ""
    paper: Paper = "a4"
    id: str = ""  # names this set in an LMS and in a browser's storage, and never changes
    recipe: Recipe | None = None  # none in a set from format 1
    history: tuple[Addition | Amendment, ...] = ()  # only ever appended to

    def outline(self) -> dict[int, Problem]:
        """One version of each problem, by its number: for labels, kinds, titles and marks.

        It looks at every sheet, so call it once.
        """
        found = {p.number: p for sheet in reversed(self.sheets) for p in sheet.problems}
        return dict(sorted(found.items()))

    def outline_parts(self) -> dict[str, Part]:
        """The parts of the outline, by label."""
        return {part.label: part for p in self.outline().values() for part in p.parts}


def new_key(
    title: str,
    seed: str,
    sheets: Sequence[Sheet],
    instructions: Markdown = "",
    paper: Paper = "a4",
    recipe: Recipe | None = None,
) -> Key:
    """The key of a new set, whose id comes from all that it is first issued with."""
    id = hashlib.sha256(msgspec.json.encode([title, instructions, paper, sheets])).hexdigest()[:12]
    return Key(FORMAT, title, seed, tuple(sheets), instructions, paper, id, recipe)
