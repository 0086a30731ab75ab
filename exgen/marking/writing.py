"""How a number is written: the accuracy to ask for, and the shorter forms that students give."""

from collections.abc import Iterable
from math import ceil, floor

from exgen.expressions.values import Line, Number, Numeric, as_rational, numbers_of
from exgen.marking.routes import MOVED
from exgen.marking.rules import SLACK, floats
from exgen.sets.accuracy import DEFAULT, Accuracy

_TWO_FIGURES = Accuracy(2, significant=True)


def accuracy_for(
    answer: Numeric, asked: Accuracy | None, bounds: Iterable[Number] = ()
) -> Accuracy:
    """What was asked, unless that would hide the answer. The default is stricter about that."""
    accuracy, edges = asked or DEFAULT, floats(map(as_rational, bounds))
    # A small intercept matters little, and a small slope a great deal.
    shown = (answer.slope,) if isinstance(answer, Line) else numbers_of(answer)
    for number in floats(map(as_rational, shown)):
        accuracy = accuracy.showing(number, *edges, most_moved=1 if asked else MOVED)
    return accuracy


def roundings(number: float, places: int) -> set[float]:
    """The number to so many decimals: both ways, in a tie."""
    units = number * 10.0**places
    return {_scaled(floor(units + 0.5 + way * SLACK), places) for way in (-1, 1)}


def cut(number: float, places: int) -> float:
    units = number * 10.0**places
    return _scaled(floor(units + SLACK) if number > 0 else ceil(units - SLACK), places)


def cut_short(number: float, accuracy: Accuracy) -> set[float]:
    """The number cut at the accuracy asked for, if that is not its rounding, nor 0."""
    places = accuracy.places_for(number)
    return {cut(number, places)} - {0, *roundings(number, places)}


def coarser(number: float, accuracy: Accuracy, is_close: bool) -> set[float]:
    """Its roundings to fewer digits than were asked for.

    Those with two figures or two decimals are close. The others might be luck.
    """
    places = accuracy.places_for(number)
    least = min(_TWO_FIGURES.places_for(number), 2)
    digits = range(least, places) if is_close else range(0, min(least, places))
    found = {short for each in digits for short in roundings(number, each)}
    return found - {0, *roundings(number, places)}


def is_guessable(number: float) -> bool:
    """Whether it has one figure, like 0.5 or 2, so that typing it shows little."""
    return float(f"{number:.1g}") == number


def _scaled(units: int, places: int) -> float:
    return float(units / 10**places if places > 0 else units * 10**-places)
