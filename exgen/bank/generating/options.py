"""The wrong options that a numeric part could offer: its named mistakes, and numbers like them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, product
from math import copysign, floor, inf, log10
from random import Random

from sympy import Rational

from exgen.bank.generating.clues import Option, Options
from exgen.expressions.evaluate import expect_number, number_of
from exgen.expressions.scope import Scope
from exgen.expressions.values import Number, as_rational, ends_within, rounded
from exgen.marking.kinds import NumberKind, kind_of
from exgen.marking.routes import MOVED
from exgen.sets.problems import Mistake, Part

OPTIONS = 4
_NAMED = (0, 1, 1, 1, 2, 2, 3)  # how many named mistakes a draw may try
_SPARE = 24  # invented values for each of an answer's numbers
_BLUR = 0.15  # the share by which a mistake may be moved, to look as neat as the answer
_FAR = 20  # times the answer's size
_GAP = 0.04  # the share by which options differ, where the answer is rounded


class OptionPool:
    """All that one part's options are picked from."""

    def __init__(self, part: Part, scope: Scope, random: Random) -> None:
        self.part, self.random = part, random
        exact = [number_of(text) for text in part.exact]
        self._places = [_places(part, number) for number in exact]
        self._is_exact = all(map(ends_within, exact, self._places))
        self._limits = [_float(number_of(end)) for end in part.within or ()] or [-inf, inf]
        self.right = tuple(map(_float, map(rounded, exact, self._places)))
        self._room = abs(self._limits[self.right[0] >= 0] - self.right[0])  # to be larger in size
        self._leeway = _leeway(part, self._is_exact)
        self._means = _means_of(part, scope)
        self.named: dict[Option, Mistake] = {}
        for mistake in part.mistakes:
            option = self.printed([number_of(text) for text in mistake.exact])
            if self._fits(option, [self.right]) and not self._is_absurd(option):
                self.named.setdefault(option, mistake)
        lowest = min(number for option in (self.right, *self.named) for number in option)
        self._is_signed = lowest <= 0 or -inf < self._limits[0] < 0 or part.shape.is_equation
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

    def draw(self, familiar: Collection[float], first: Iterable[Option] = ()) -> Options:
        """The right option and three wrong ones, taking any of `first` that will do.

        Draws differ as widely as they can, so that some of them lean against each clue.
        `familiar` are the numbers that the student can see elsewhere in the problem.
        """
        random, options = self.random, [self.right]
        named = random.sample(list(self.named), len(self.named))[: random.choice(_NAMED)]
        spare = [self._some(column, named, familiar) for column in range(len(self.right))]
        square, others = self._square(options, spare), self._others(options, spare)
        if self.passes_through_means(self.right) and random.random() < 0.7:
            named = list(filter(self.passes_through_means, named))
            square = iter(())
            others = chain(self._turned(spare[1]), self._turned(self._spare[1]), others)
        if self._means and not self.right[1]:
            # Only one flat line passes through the means, so two options are flat and three do.
            flat = (
                random.choice([n for n in spare[0] if n != self.right[0]] or self._spare[0]),
                0.0,
            )
            first = chain(first, [flat], self._turned(self._spare[1]))
        for option in chain(first, named[:1], square, named, others):
            if self._fits(option, options):
                options.append(option)
            if len(options) == OPTIONS:
                break
        return tuple(options)

    def is_plausible(self, option: Option) -> bool:
        """Whether it has a sign and a size that the answer could have."""
        return self._allows(option[0]) and not self._is_absurd(option)

    def _is_absurd(self, option: Option) -> bool:
        return abs(option[-1]) > _FAR * (abs(self.right[-1]) or 1)

    def passes_through_means(self, option: Option) -> bool:
        """Whether it is a line that does, as nearly as its rounding lets a student tell."""
        if not self._means:
            return False
        (across, up), (intercept, slope) = self._means, option
        slack = (
            10.0 ** -self._places[0] + (not self._is_exact) * abs(across) * 10.0 ** -self._places[1]
        )
        return abs(intercept + slope * across - up) <= slack

    def _turned(self, slopes: list[float]) -> Iterator[Option]:
        """Lines through the means with these slopes."""
        across, up = self._means
        for slope in self.random.sample(slopes, len(slopes)):
            yield round(up - slope * across, self._places[0]) + 0.0, slope

    def _some(self, column: int, named: list[Option], familiar: Collection[float]) -> list[float]:
        """A few of the spare numbers: on one side of the answer, near a mistake, and so on."""
        right, spare = self.right[column], self._spare[column]
        centre = self.random.choice([option[column] for option in named] + spare[:1])
        most = _FAR if abs(right) in familiar else 4  # times the answer's size
        alike = (n for n in sorted(familiar) if n and 1 / most <= abs(right) / n <= most)
        alike = (copysign(n, right) for n in alike if n != abs(right))
        kinds = [
            [number for number in spare if number < right],
            [number for number in spare if number > right],
            smaller := [number for number in spare if abs(number) < abs(right)],
            # Most mistakes make an answer larger, unless it is near its limit.
            [n for n in spare if abs(n) > abs(right)] if self._room < abs(right) else smaller,
            sorted(spare, key=lambda number: abs(number - centre))[:4],
            copies := list(filter(self._allows, alike)),
            [right] if len(self.right) > 1 else [],
            spare,
        ]
        if abs(right) in familiar:  # as when the answer is to be copied from the question
            kinds += [copies] * len(kinds)
        if not right and len(self.right) > 1:  # a flat line stands out among any others
            kinds += [[right]] * len(kinds)
        return self.random.choice([kind for kind in kinds if kind])

    def _square(self, options: list[Option], spare: list[list[float]]) -> Iterator[Option]:
        """At times, the other corners: then no number or sign recurs more than another."""
        if len(options) != 2 or self.random.random() < 0.6:
            return
        invented = tuple(map(self.random.choice, spare))
        if len(self.right) > 1:
            columns = zip(*options, invented, strict=True)
            yield from product(*(list(dict.fromkeys(column))[:2] for column in columns))
        elif self._is_signed:
            (right,), (other,) = options
            other = other if other != -right else invented[0]
            yield from ((-right,), (other,), (-other,))

    def _others(self, options: list[Option], spare: list[list[float]]) -> Iterator[Option]:
        """Invented options, which may share a number with one that is there already."""
        random = self.random
        for tries in range(40):
            kept = random.choice(options)
            new = map(random.choice, spare if tries < 12 else self._spare)
            yield tuple(random.choice((a, b, b, b)) for a, b in zip(kept, new, strict=True))
        step = 10.0 ** -self._places[-1]
        while True:  # where an answer's limits leave no room
            step *= -2
            yield (*self.right[:-1], round(self.right[-1] + step, self._places[-1]))

    def _like(self, column: int) -> list[float]:
        """Numbers on both sides of the answer and of its mistakes."""
        random, places, right = self.random, self._places[column], self.right[column]
        known = [right, *(option[column] for option in self.named)]
        found: dict[float, None] = {}
        for tries in range(6 * _SPARE):
            near = random.choice((right, random.choice(known)))
            ratio = random.uniform(1 + _GAP, random.choice((1.3, 1.8, 4))) ** random.choice((1, -1))
            step = random.choice((-2, -1, 0, 0, 0, 1, 2, 3)) * 10.0**-places
            number = (near * ratio + step) * (-1 if random.random() < 0.25 else 1)
            # An answer such as 0.2 has too few smaller numbers that are as neat as it is.
            is_cramped = abs(number) < abs(right) < (OPTIONS + 1) * 10.0**-places and tries % 2
            if self._room < abs(right) and tries % 3 == 0:  # and 0.9 too few up to a limit of 1
                number = copysign(abs(right) + random.uniform(0, self._room), number)
                is_cramped = self._room < OPTIONS * 10.0**-places
            number = round(number, places + bool(is_cramped)) + 0.0
            if number != right and self._allows(number):
                found[number] = None
            if len(found) == _SPARE:
                break
        return list(found) or [right]

    def _allows(self, number: float) -> bool:
        return self._limits[0] <= number <= self._limits[1] and (self._is_signed or number > 0)

    def _fits(self, option: Option, others: Iterable[Option]) -> bool:
        """Whether it stands clear of the others, and no honest answer is nearer to it."""
        gaps = zip(option, self.right, self._leeway, strict=True)
        if all(abs(number - right) <= 2 * leeway for number, right, leeway in gaps):
            return False
        gap = 0 if self._is_exact else _GAP
        return all(
            any(abs(a - b) > gap * max(abs(a), abs(b)) for a, b in zip(option, other, strict=True))
            for other in others
        )


def exact_numbers(option: Option) -> tuple[Number, ...]:
    return tuple(Rational(repr(number)) for number in option)


def _leeway(part: Part, is_exact: bool) -> list[float]:
    """How far rounding on the way can move each number of the answer."""
    kind = kind_of(part)
    assert isinstance(kind, NumberKind)
    if not is_exact:  # the most that marking allows, since walking every route can take a second
        sizes = zip(kind.routes.sizes, kind.units, strict=True)
        return [MOVED * size + unit for size, unit in sizes]
    columns = zip(kind.key, *kind.routes.honest, strict=True)
    return [max(abs(number - column[0]) for number in column) for column in columns]


def _means_of(part: Part, scope: Scope) -> tuple[float, ...]:
    """Those of a line's independent and dependent variable, if the problem has them."""
    names = [f"mean_{letter.lower()}" for letter in reversed(part.variables)]
    if not part.shape.is_equation or not all(name in scope for name in names):
        return ()
    return tuple(_float(expect_number(scope[name])) for name in names)


def _places(part: Part, number: Number) -> int:
    """The decimals that the right option is printed with."""
    size = abs(_float(number))
    asked = max(0, part.accuracy.places_for(size) if part.accuracy else 0)
    most = max(asked, -floor(log10(size))) if size else asked
    return next((places for places in range(most) if ends_within(number, places)), most)


def _float(number: Number) -> float:
    exact = as_rational(number)
    return exact.p / exact.q
