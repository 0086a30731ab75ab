"""An answer with working shown, to the conclusion that it commits to."""

import re
from itertools import combinations
from typing import NamedTuple

from sympy import Rational

from exgen.expressions.printing import decimal, exact_text, opening_digits
from exgen.expressions.values import ends_within
from exgen.marking.judging.feedback import Slip
from exgen.marking.reading.figures import MAX_DIGITS, Figure, stand_for
from exgen.marking.reading.phrases import is_label
from exgen.marking.reading.spelling import Unreadable

DISAGREE = "The steps do not agree with each other. Check them, and type just the final answer."


class Asked(NamedTuple):
    """What the student can see of the question."""

    kind: str
    places: int
    dependent: str  # "Y" or "X"
    question: str


class Reading(NamedTuple):
    shown: str
    figures: tuple[Figure, ...] = ()  # in the order of Part.exact; none for words or a `flaw`
    flaw: Slip | None = None  # readable, but right for no question
    doubt: str = ""  # what to ask if this reading would earn more than another
    label: str = ""
    pivot: tuple[Figure, Figure] | None = None  # the point that a point-slope line goes through
    turned: tuple[Figure, ...] = ()  # a line's figures, if it was typed for the other variable


_BREAK = re.compile(r"=>|[;\n]|,(?![0-9(])(?![^(]*\))|\bor\b|\band\b")


def shown(number: Rational) -> str:
    if ends_within(number, MAX_DIGITS):
        return decimal(number, MAX_DIGITS)
    return exact_text(number) if number.q < 10**4 else opening_digits(number)


def statements(text: str) -> list[str]:
    """The separate claims in some working: "r² = 0.36, so r = 0.6" makes two."""
    *earlier, last = (piece.strip() for piece in _BREAK.split(text))
    if not last:
        raise Unreadable("This stops too soon.")
    return [piece for piece in earlier if piece and not is_preamble(piece)] + [last]


def is_preamble(text: str) -> bool:
    """Words, or a formula in letters. "y = x" is neither: it is an answer."""
    return is_label(text) and not re.fullmatch(r"[-+*/() XY]+=[-+*/() XY]+", text)


def conclusion(chains: list[list[Reading]], places: int) -> list[Reading]:
    """The last step if it follows from the others. If not, any step may be the answer meant."""
    for first, second in combinations((chain[-1] for chain in chains), 2):
        if not (_follows(first, second, places) or _follows(second, first, places)):
            raise Unreadable("This gives more than one answer. Type just one.")
    steps = [step for chain in chains for step in chain]
    if all(_follows(*pair, places) for pair in combinations(steps, 2)):
        return steps[-1:]
    return [step._replace(doubt=DISAGREE) for step in reversed(steps)]


def _follows(earlier: Reading, later: Reading, places: int) -> bool:
    if earlier.flaw or later.flaw:
        return earlier.flaw == later.flaw
    return stand_for(later.figures, (own.value for own in earlier.figures), places)
