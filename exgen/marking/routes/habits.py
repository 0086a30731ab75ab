"""How students write a step down: rounded or cut, to so many decimals or so many figures."""

from collections.abc import Callable
from math import floor, log10
from typing import NamedTuple

from exgen.sets.accuracy import Accuracy

Writer = Callable[[float], float]

_SLACK = 1e-7  # of a unit, so that 0.29 is not cut to 0.28 for being stored as 0.28999...


class Habit(NamedTuple):
    """One student's way. Some write r and the slopes more finely than the steps before them."""

    early: Writer
    late: Writer
    accuracy: Accuracy  # that of `late`


def _writer(digits: int, significant: bool = False, cut: bool = False) -> Writer:
    """It leaves alone a number that would become 0, which nobody goes on with."""
    push, usual = _SLACK if cut else 0.5 + _SLACK, 10.0**digits

    def write(number: float) -> float:
        if not number:
            return number
        size = abs(number)
        scale = 10.0 ** (digits - 1 - floor(log10(size) + 1e-12)) if significant else usual
        short = floor(size * scale + push) / scale or size
        return short if number > 0 else -short

    return write


def _steady(digits: int, significant: bool = False, cut: bool = False) -> Habit:
    write = _writer(digits, significant, cut)
    return Habit(write, write, Accuracy(digits, significant))


def is_short(value: object) -> bool:
    """Whether no habit changes its numbers: each has two decimals and three figures at most."""
    if isinstance(value, tuple):
        return all(is_short(each) for each in value if type(each) is float)
    return type(value) is float and abs(float(f"{round(value, 2):.3g}") - value) <= 1e-12


# These move an answer furthest.
COARSE = (_steady(2), _steady(2, cut=True), _steady(3, True), _steady(3, True, cut=True))
FINE = (
    _steady(3),
    _steady(3, cut=True),
    _steady(4),
    _steady(4, True),
    _steady(4)._replace(early=_writer(2)),
)
# These are tried with the template's own method alone.
FINEST = (
    _steady(3)._replace(early=_writer(2)),
    _steady(4, cut=True),
    _steady(4, True, cut=True),
    _steady(5),
    _steady(5, True),
    _steady(6),
)
