"""How accurately an answer is asked for: to so many decimals, or so many significant figures."""

import re
from fractions import Fraction
from math import floor, log10
from typing import NamedTuple

from exgen.errors import ExgenError
from exgen.messages import Message

MOST_DIGITS = 12


class Accuracy(NamedTuple):
    digits: int
    significant: bool = False

    def __str__(self) -> str:
        """As a worksheet writes it: 2dp or 3sf."""
        return f"{self.digits}{'sf' if self.significant else 'dp'}"

    @property
    def wording(self) -> Message:
        """As a sheet prints it: "to 2 decimal places"."""
        if self.significant:
            return Message("accuracy.figures", count=self.digits)
        if self.digits:
            return Message("accuracy.places", count=self.digits)
        return Message("accuracy.whole")

    def places_for(self, number: Fraction | float) -> int:
        """The decimals that this leaves a number with: -1 for 1234 to three figures."""
        if not self.significant:
            return self.digits
        if not number:
            return self.digits - 1
        top, bottom = number.as_integer_ratio()
        return self.digits - 1 - floor(log10(abs(top)) - log10(bottom) + 1e-12)


def accuracy_in(text: str) -> Accuracy:
    """The accuracy that a person wrote, such as 3sf or 2 d.p."""
    found = re.fullmatch(r"([0-9]{1,2}) ?(?:(s\.? ?f)|d\.? ?p)\.?", text.strip().lower())
    if not found or not bool(found[2]) <= int(found[1]) <= MOST_DIGITS:
        raise ExgenError("accuracy.unknown", text=text, most=MOST_DIGITS)
    return Accuracy(int(found[1]), significant=bool(found[2]))
