"""An answer with working shown, to the conclusion that it commits to."""

import re
from itertools import combinations

from sympy import Rational

from exgen.expressions.printing import decimal, exact_text, opening_digits
from exgen.expressions.values import ends_within
from exgen.marking.reading.phrases import is_label
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.typed_numbers import MAX_DIGITS, stand_for
from exgen.messages import Message

DISAGREE = Message(
    "The steps do not agree with each other. Check them, and type just the final answer."
)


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
    return stand_for(later.numbers, (own.value for own in earlier.numbers), places)
