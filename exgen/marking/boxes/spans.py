"""The stretches of the number line on which a typed decimal stands for a number."""

from collections.abc import Collection
from decimal import Decimal
from typing import NamedTuple

from exgen.marking.rules import Stretch
from exgen.marking.writing import cut, roundings
from exgen.sets.accuracy import Accuracy


class Span(NamedTuple):
    """Both ends are included."""

    low: Decimal
    high: Decimal


def span_of(stretch: Stretch) -> Span:
    return Span(*(Decimal(f"{end:.15g}") + 0 for end in stretch))


def forms(number: float, places: int, extra: int) -> set[float]:
    """The number rounded to `extra` more decimals than were asked for and, with any, cut."""
    return roundings(number, places + extra) | ({cut(number, places + extra)} if extra else set())


def key_spans(number: float, accuracy: Accuracy) -> list[Span]:
    """Every form of the key. An LMS shows the first as the right answer."""
    places = accuracy.places_for(number)
    asked = sorted(forms(number, places, 0), key=abs, reverse=True)
    longest = {*forms(number, places, 2), cut(number, places + 3)}
    if cut(number, places + 3) != float(f"{number:.14g}"):
        longest.add(cut(number + (1 if number > 0 else -1) * 10.0 ** -(places + 3), places + 3))
    points = [(each, each) for each in (*asked, *sorted(forms(number, places, 1)))]
    return list(dict.fromkeys(map(span_of, (*points, (min(longest), max(longest))))))


def span_around(numbers: Collection[float], accuracy: Accuracy) -> Span:
    """The least that holds every form of these numbers."""
    ends: set[float] = set()
    for number in {min(numbers), max(numbers)}:
        places = accuracy.places_for(number)
        ends = ends.union(*(forms(number, places, extra) for extra in range(4)))
    return span_of((min(ends), max(ends)))
