"""Answers in figures: a number, and a point."""

from collections.abc import Sequence
from typing import ClassVar

from sympy import Expr, Rational

from exgen.expressions.values import Line, Point, Value, as_rational, numbers_of
from exgen.marking.kinds.base import Answer, AnswerKind, Caption
from exgen.marking.reading import Reading, asked_by, key_number, read
from exgen.sets.problems import Exact, Markdown, Problem


class NumberKind(AnswerKind):
    value_type: ClassVar[type] = Expr

    def stored(self, exact: Exact) -> tuple[Rational, ...]:
        return tuple(map(key_number, exact))

    def from_value(self, value: Value) -> tuple[Rational, ...]:
        if isinstance(value, Expr | Line | Point) and isinstance(value, self.value_type):
            return tuple(map(as_rational, numbers_of(value)))
        return ()

    def to_value(self, answer: Answer) -> Value:
        return answer[0]

    def read(self, typed: str, problem: Problem | None) -> list[Reading]:
        return read(typed, asked_by(self.part, problem))

    def from_reading(self, reading: Reading) -> tuple[Rational, ...]:
        return tuple(number.value for number in reading.numbers)

    def captions(self) -> tuple[list[Caption], Markdown]:
        return [Caption("answer", self.part.prompt)], ""


class PointKind(NumberKind):
    value_type = Point

    def to_value(self, answer: Answer) -> Value:
        return Point(*map(Rational, answer))

    def captions(self) -> tuple[list[Caption], Markdown]:
        return [Caption("X", f"{self.part.prompt} (".lstrip()), Caption("Y", ",")], ")"

    def typed(self, entries: Sequence[str]) -> str:
        return f"({entries[0]}; {entries[1]})"
