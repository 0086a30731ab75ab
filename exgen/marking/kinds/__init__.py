"""What each kind of answer does: how it is built, read, judged and put in boxes.

How each is stored is `exgen.sets.problems.SHAPES`. Nothing else asks a part for its kind.
"""

from exgen.marking.kinds.base import Answer, AnswerKind
from exgen.marking.kinds.lines import LineKind
from exgen.marking.kinds.numbers import NumberKind, PointKind
from exgen.marking.kinds.words import ChoiceKind, VerdictKind
from exgen.sets.problems import Kind, Part

__all__ = ["ANSWER_KINDS", "Answer", "AnswerKind", "LineKind", "NumberKind", "kind_of"]

ANSWER_KINDS: dict[Kind, type[AnswerKind]] = {
    "number": NumberKind,
    "line": LineKind,
    "point": PointKind,
    "verdict": VerdictKind,
    "choice": ChoiceKind,
    "drawing": AnswerKind,
}


def kind_of(part: Part) -> AnswerKind:
    return ANSWER_KINDS[part.kind](part)
