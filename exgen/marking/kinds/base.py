"""What every kind of answer can do. A drawing does no more than this: the teacher marks it."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from sympy import Rational

from exgen.expressions.values import Value
from exgen.marking.reading import Reading
from exgen.sets.accuracy import Accuracy
from exgen.sets.problems import Exact, Kind, Markdown, Part, Problem

Answer = tuple[Rational, ...] | tuple[str]  # numbers in the order of Part.exact, or an entry


class Caption(NamedTuple):
    """What goes with one box."""

    name: str  # plain text: "answer", "intercept", "slope", "X" or "Y"
    before: Markdown  # printed in front of it


class AnswerKind:
    value_type: ClassVar[type] = str  # what a template's formula must come to
    passes_through: ClassVar[tuple[Kind, ...]] = ()  # the kinds of answer that can lie on it

    def __init__(self, part: Part) -> None:
        self.part = part
        self.accuracy = part.accuracy or Accuracy(0)

    def stored(self, exact: Exact) -> Answer:
        """An answer that the key holds."""
        return ()

    def from_value(self, value: Value) -> Answer:
        """The answer that a formula's value amounts to, or () if it is no answer of this kind."""
        return ()

    def to_value(self, answer: Answer) -> Value:
        """An answer as a later part's formula sees it."""
        return str(answer[0])

    def read(self, typed: str, problem: Problem | None) -> list[Reading]:
        """All that the text may honestly mean, the likeliest first. Raises Unreadable."""
        return []

    def from_reading(self, reading: Reading) -> Answer:
        return ()

    def right_by(self, reading: Reading) -> str:
        """The name of the rule by which this is the key itself, if it is."""
        return "exact" if (reading.shown,) == self.part.exact else ""

    def captions(self) -> tuple[list[Caption], Markdown]:
        """Those of its boxes, and what is printed after the last."""
        return [], ""

    def typed(self, entries: Sequence[str]) -> str:
        """What was put in its boxes, as one answer to be read."""
        return entries[0]
