"""What marking says, and what the mistakes built in for every part are worth."""

from fractions import Fraction
from typing import NamedTuple

from exgen.sets.problems import Markdown


class Slip(NamedTuple):
    """A mistake that needs no template to name it."""

    id: str
    share: Fraction  # of the part's marks
    say: Markdown


RIGHT = "Correct."
ON_THE_WAY = "Correct. You rounded along the way; keeping more decimals until the end is safer."
FOLLOWED = "This follows from your earlier answer, so it earns the marks."
WRONG = "This is not right. Check your working."
BY_HAND = "Your teacher marks this part by hand."

_HALF, _NONE = Fraction(1, 2), Fraction(0)

SIGN = Slip("sign", _NONE, "Check the sign.")
CUT = Slip("cut", _HALF, "Round the last decimal; do not just cut off the rest.")
TOO_FEW_DECIMALS = Slip("too_few_decimals", _NONE, "Give more decimal places.")
SLOPE_ONLY = Slip("one_coefficient", _HALF, "The slope is right, but the intercept is not.")
INTERCEPT_ONLY = Slip("one_coefficient", _HALF, "The intercept is right, but the slope is not.")
BOTH_SIGNS = Slip("both_signs", _NONE, "Only one sign can be right. Decide which.")
NOT_A_LINE = Slip("not_a_line", _NONE, "This is not the equation of a straight line.")
NO_DEPENDENT = Slip("no_dependent", _NONE, "The line must give the variable you are to predict.")
FLAWS = {slip.id: slip for slip in (BOTH_SIGNS, NOT_A_LINE, NO_DEPENDENT)}
