"""A part's boxes and rules as plain data, for the page's script to look answers up in."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from exgen.key import Exact, Markdown
from exgen.marking.arithmetic import key_number
from exgen.marking.boxes import WRONG, Boxes, Outcome, Rule
from exgen.marking.spans import Span


@dataclass
class Lookups:
    """Parts share their sentences of feedback, so each outcome gives its own by number."""

    sayings: dict[Markdown, int] = field(default_factory=dict)

    def of(self, boxes: Boxes) -> dict[str, Any]:
        part = boxes.part
        lookup: dict[str, Any] = {"marks": _marks(Fraction(part.marks))}
        if options := boxes.boxes[0].options:
            return lookup | {"options": {one.entry: self._outcome(one.outcome) for one in options}}
        named = {mistake.id: [mistake.exact] for mistake in part.mistakes}
        named[""] = [part.exact, *part.on_the_way]
        return lookup | {
            "places": part.places,
            "key": _numbers(part.exact),
            "rules": [self._rule(rule, named) for rule in boxes.rules],
            "wrong": self._outcome(WRONG),
        }

    def _rule(self, rule: Rule, named: dict[str, list[Exact]]) -> dict[str, Any]:
        """`exact` holds the answers that the rule's ranges were drawn around, if it names any."""
        ranges = [None if spans is None else list(map(_range, spans)) for spans in rule.spans]
        exact = [] if rule.outcome == WRONG else named.get(rule.outcome.mistake, [])
        return self._outcome(rule.outcome) | {"ranges": ranges, "exact": list(map(_numbers, exact))}

    def _outcome(self, outcome: Outcome) -> dict[str, Any]:
        say = self.sayings.setdefault(outcome.say, len(self.sayings))
        return {"status": outcome.status, "marks": _marks(outcome.marks), "say": say}


def _range(span: Span) -> str:
    return f"{span.low:f}" if span.low == span.high else f"{span.low:f} {span.high:f}"


def _numbers(exact: Exact) -> list[str]:
    return [str(key_number(number)) for number in exact]


def _marks(marks: Fraction) -> float:
    return round(float(marks), 2)
