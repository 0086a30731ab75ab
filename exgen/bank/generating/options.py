"""The wrong options that a numeric part could offer: its named mistakes, and numbers like them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import floor, inf, log10
from random import Random

from sympy import Rational

from exgen.bank.generating.clues import Option, Options
from exgen.expressions.evaluate import number_of
from exgen.expressions.values import Number, as_rational, ends_within, rounded
from exgen.sets.problems import Mistake, Part

OPTIONS = 4
_SPARE = 10  # invented values for each of an answer's numbers
_BLUR = 0.15  # the share by which a mistake may be moved, to look as neat as the answer
_GAP = 0.04  # the share by which options differ, where the answer is rounded


class OptionPool:
    """All that one part's options are picked from."""

    def __init__(self, part: Part, random: Random) -> None:
        self.part, self.random = part, random
        exact = [number_of(text) for text in part.exact]
        self._places = [_places(part, number) for number in exact]
        self._is_exact = all(map(ends_within, exact, self._places))
        self._limits = [_float(number_of(end)) for end in part.within or ()] or [-inf, inf]
        self.right = tuple(map(_float, map(rounded, exact, self._places)))
        self.named: dict[Option, Mistake] = {}
        for mistake in part.mistakes:
            option = self.printed([number_of(text) for text in mistake.exact])
            if self._fits(option, [self.right]):
                self.named.setdefault(option, mistake)
        self._spare = [self._like(column) for column in range(len(exact))]

    def printed(self, numbers: Sequence[Number]) -> Option:
        """With no more decimals than the right answer has, if it can still be recognised."""
        option = []
        for number, places in zip(numbers, self._places, strict=True):
            size = _float(number)
            while abs(_float(rounded(number, places)) - size) > _BLUR * abs(size) and places < 12:
                places += 1
            option.append(_float(rounded(number, places)))
        return tuple(option)

    def draw(self, first: Iterable[Option] = ()) -> Options:
        """The right option and three wrong ones, taking any of `first` that will do."""
        random, options = self.random, [self.right]
        named = random.sample(list(self.named), len(self.named))[: random.choice((0, 1, 2, 2, 3))]
        for option in chain(first, named[:1], self._square(options), named, self._others(options)):
            if self._fits(option, options):
                options.append(option)
            if len(options) == OPTIONS:
                break
        return tuple(options)

    def _square(self, options: list[Option]) -> Iterator[Option]:
        """Half the time, the other corners: then no number or sign recurs more than another."""
        if len(options) != 2 or self.random.random() < 0.5:
            return
        if len(self.right) > 1:
            columns = zip(*options, self._invented(), strict=True)
            yield from product(*(list(dict.fromkeys(column))[:2] for column in columns))
        elif any(other * self.right[0] < 0 for other in self._spare[0]):
            (right,), (other,) = options
            other = other if other != -right else self._invented()[0]
            yield from ((-right,), (other,), (-other,))

    def _others(self, options: list[Option]) -> Iterator[Option]:
        """Invented options, which may share a number with one that is there already."""
        for _ in range(20):
            kept, new = self.random.choice(options), self._invented()
            yield tuple(self.random.choice((a, b, b)) for a, b in zip(kept, new, strict=True))
        step = 10.0 ** -self._places[-1]
        while True:  # where an answer's limits leave no room
            step *= -2
            yield (*self.right[:-1], round(self.right[-1] + step, self._places[-1]))

    def _invented(self) -> Option:
        return tuple(map(self.random.choice, self._spare))

    def _like(self, column: int) -> list[float]:
        """Numbers on both sides of the answer and of its mistakes, with signs like theirs."""
        random, places, right = self.random, self._places[column], self.right[column]
        known = [right, *(option[column] for option in self.named)]
        is_signed = min(known) < 0 or -inf < self._limits[0] < 0 or self.part.kind == "line"
        found: dict[float, None] = {}
        for tries in range(8 * _SPARE):
            near = random.choice((right, random.choice(known)))
            spread = max(random.choice((0.3, 0.7)) * abs(near), 4 * 10.0**-places)
            if not self.named or random.random() < 0.7:
                number = near + random.uniform(-spread, spread)
            else:
                number = right + random.uniform(-2, 2) * (random.choice(known[1:]) - right)
            if is_signed and random.random() < 0.3:
                number = -number
            number = round(number, places + (tries > 4 * _SPARE and len(found) < OPTIONS)) + 0.0
            if self._limits[0] <= number <= self._limits[1] and (is_signed or number > 0):
                found[number] = None
            if len(found) == _SPARE:
                break
        return list(found) or [right]

    def _fits(self, option: Option, others: Iterable[Option]) -> bool:
        """Whether no honest rounding could be taken for it, or it for one of the others."""
        gap = 0 if self._is_exact else _GAP
        for other in others:
            pairs = zip(option, other, strict=True)
            if all(abs(a - b) <= gap * max(abs(a), abs(b)) for a, b in pairs):
                return False
        return True


def exact_numbers(option: Option) -> tuple[Number, ...]:
    return tuple(Rational(repr(number)) for number in option)


def _places(part: Part, number: Number) -> int:
    """The decimals that the right option is printed with."""
    size = abs(_float(number))
    asked = max(0, part.accuracy.places_for(size) if part.accuracy else 0)
    most = max(asked, -floor(log10(size))) if size else asked
    return next((places for places in range(most) if ends_within(number, places)), most)


def _float(number: Number) -> float:
    exact = as_rational(number)
    return exact.p / exact.q
