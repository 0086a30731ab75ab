"""What marking says, and what the mistakes built in for every part are worth."""

from fractions import Fraction
from typing import NamedTuple

from exgen.messages import Message
from exgen.sets.problems import Markdown


class Slip(NamedTuple):
    """A mistake that needs no template to name it."""

    id: str
    share: Fraction  # of the part's marks
    say: Markdown


RIGHT = str(Message("marking.right"))
ON_THE_WAY = str(Message("marking.on_the_way"))
FOLLOWED = str(Message("marking.followed"))
WRONG = str(Message("marking.wrong"))
BY_HAND = str(Message("marking.by_hand"))
UNMARKED = {
    "everyone": str(Message("marking.everyone")),
    "dropped": str(Message("marking.dropped")),
}

_HALF, _NONE = Fraction(1, 2), Fraction(0)

SIGN = Slip("sign", _NONE, str(Message("marking.sign")))
CUT = Slip("cut", _HALF, str(Message("marking.cut")))
TOO_FEW_DECIMALS = Slip("too_few_decimals", _NONE, str(Message("marking.too_few_decimals")))
SLOPE_ONLY = Slip("one_coefficient", _HALF, str(Message("marking.slope_only")))
INTERCEPT_ONLY = Slip("one_coefficient", _HALF, str(Message("marking.intercept_only")))
BOTH_SIGNS = Slip("both_signs", _NONE, str(Message("marking.both_signs")))
NOT_A_LINE = Slip("not_a_line", _NONE, str(Message("marking.not_a_line")))
NO_DEPENDENT = Slip("no_dependent", _NONE, str(Message("marking.no_dependent")))
FLAWS = {slip.id: slip for slip in (BOTH_SIGNS, NOT_A_LINE, NO_DEPENDENT)}


def with_cause(slip: Slip, cause: Slip) -> Slip:
    return slip._replace(say=str(Message("marking.both", first=slip.say, second=cause.say)))
