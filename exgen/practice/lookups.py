"""A part's boxes and rules as plain data, for the page's script to look answers up in."""

from dataclasses import dataclass, field
from typing import Any

from exgen.marking.boxes.boxes import WRONG, Boxes, Outcome, Rule
from exgen.marking.boxes.spans import Span
from exgen.marking.reading import key_number
from exgen.messages import marks_number
from exgen.sets.problems import Markdown


@dataclass
class Lookups:
    """Parts share their sentences of feedback, so each outcome gives its own by number."""

    sayings: dict[Markdown, int] = field(default_factory=dict)

    def of(self, boxes: Boxes) -> dict[str, Any]:
        """`exact` lists the right answers, key first, and then each named mistake's."""
        part = boxes.part
        lookup: dict[str, Any] = {"marks": marks_number(part.out_of)}
        if options := boxes.boxes[0].options:
            return lookup | {"options": {one.entry: self._outcome(one.outcome) for one in options}}
        groups = [(part.exact, *part.on_the_way), *((mistake.exact,) for mistake in part.mistakes)]
        named = [mistake.id for mistake in part.mistakes]
        return lookup | {
            "places": part.places,
            "exact": [[[str(key_number(n)) for n in exact] for exact in each] for each in groups],
            "rules": [self._rule(rule, named) for rule in boxes.rules],
            "wrong": self._outcome(WRONG),
        }

    def _rule(self, rule: Rule, named: list[str]) -> dict[str, Any]:
        """`around` says which of the exact answers its ranges were drawn around, if any."""
        ranges = [None if spans is None else list(map(_range, spans)) for spans in rule.spans]
        found = self._outcome(rule.outcome) | {"ranges": ranges}
        if rule.outcome.status == "correct":
            found["around"] = 0
        elif rule.outcome.mistake in named:
            found["around"] = 1 + named.index(rule.outcome.mistake)
        return found

    def _outcome(self, outcome: Outcome) -> dict[str, Any]:
        say = self.sayings.setdefault(outcome.say, len(self.sayings))
        return {"status": outcome.status, "marks": marks_number(outcome.marks), "say": say}


def _range(span: Span) -> str:
    return f"{span.low:f}" if span.low == span.high else f"{span.low:f} {span.high:f}"
