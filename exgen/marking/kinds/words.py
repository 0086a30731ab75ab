"""Answers that are picked: a verdict, which is one of two words, and a choice among options."""

import re
from collections.abc import Sequence

from exgen.expressions.values import Value
from exgen.marking.kinds.base import Answer, AnswerKind, Caption
from exgen.marking.reading import Reading, read_choice, read_verdict
from exgen.sets.problems import Exact, Markdown, Problem


class _PickedKind(AnswerKind):
    def stored(self, exact: Exact) -> Answer:
        return (exact[0],)

    def from_reading(self, reading: Reading) -> Answer:
        return (reading.shown,)

    def captions(self) -> tuple[list[Caption], Markdown]:
        return [Caption("answer", "")], ""


class VerdictKind(_PickedKind):
    value_type = bool

    def from_value(self, value: Value) -> Answer:
        return (self.part.words[not value],) if isinstance(value, bool) else ()

    def to_value(self, answer: Answer) -> Value:
        return answer == self.part.words[:1]

    def read(self, typed: str, problem: Problem | None) -> list[Reading]:
        return [Reading(read_verdict(typed, self.part.words))]


class ChoiceKind(_PickedKind):
    def read(self, typed: str, problem: Problem | None) -> list[Reading]:
        return [Reading(read_choice(typed, self.part.options))]

    def typed(self, entries: Sequence[str]) -> str:
        lettered = re.match(r"([A-Z])\.\s", entries[0])
        return lettered[1] if lettered else entries[0]
