"""What a student who does no working can see in a part's options, and how much it tells them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from exgen.sets.problems import Block, Part, Table, Text

_NUMBER = re.compile(r"−?[0-9]+(?:\.[0-9]+)?")

STRONG = 2  # the weight of a clue that a student could rely on
GIVEAWAY = 4  # of one part's answer among another's options, which named mistakes often put there

Option = tuple[float, ...]  # its numbers, as they are printed
Options = tuple[Option, ...]  # the right one first


class Printed(NamedTuple):
    """The numbers that a problem shows, apart from its parts' options."""

    sizes: set[float]
    ranges: list[tuple[float, float]]  # of each series in its tables


def printed_in(question: Sequence[Block], parts: Sequence[Part]) -> Printed:
    words = [block.markdown for block in question if isinstance(block, Text)]
    words += [text for part in parts for text in (part.ask, *part.options)]
    tables = (block for block in question if isinstance(block, Table))
    series = [_numbers_in(cells) for table in tables for cells in table.series]
    sizes = set(map(abs, chain(_numbers_in(words), *series)))
    return Printed(sizes, [(min(numbers), max(numbers)) for numbers in series if numbers])


def _numbers_in(texts: Iterable[str]) -> list[float]:
    return [float(found.replace("−", "-")) for found in _NUMBER.findall(" ".join(texts))]


def own_clues(options: Options, printed: Printed) -> list[float]:
    """The clues in the options themselves, and in the numbers that the question prints."""
    measures: list[Iterable[float]] = [*zip(*map(_looks, options), strict=True)]
    for column in zip(*options, strict=True):
        signs = [number < 0 for number in column]
        measures += [
            column,
            map(abs, column),
            map(column.count, column),
            map(signs.count, signs),
            (sum(abs(number - other) for other in column) for number in column),
            (sorted(abs(number - other) for other in column)[1] for number in column),
        ]
    sizes = [abs(number) for option in options for number in option]
    measures += [
        (sum(sizes.count(abs(number)) for number in option) for option in options),
        (sum(_agreement(option, other) for other in options) for option in options),
        (sum(abs(number) in printed.sizes for number in option) for option in options),
    ]
    for low, high in printed.ranges:
        measures.append([sum(low <= number <= high for number in option) for option in options])
    if len(options[0]) == 1:  # a number that is there beside its own square
        measures.append(
            abs(round(n * n, 2) - n) > 0 and round(n * n, 2) in sizes for (n,) in options
        )
    return [share for measure in measures for share in lean(measure)]


def shared_clues(options: Options, others: Options) -> list[float]:
    """The clues that another part's options give to these: its numbers, and its slopes' signs."""
    sizes = {abs(number) for other in others for number in other}
    signs = [other[-1] < 0 for other in others]
    return [
        *lean((sum(abs(number) in sizes for number in option) for option in options), GIVEAWAY),
        *lean((signs.count(option[-1] < 0) for option in options), STRONG),
    ]


def lean(measure: Iterable[float], weight: float = 1) -> list[float]:
    """For each place in the order of a measure, how far above chance the right option is there."""
    scores = list(measure)
    right, count = scores[0], len(scores)
    below, tied = sum(score < right for score in scores), scores.count(right)
    return _lean(below, tied, count, weight)


@lru_cache  # there are few of them, and each part asks thousands of times
def _lean(below: int, tied: int, count: int, weight: float) -> list[float]:
    shares = ((below <= place < below + tied) / tied for place in range(count))
    return [weight * (share - 1 / count) for share in shares]


@lru_cache(maxsize=256)  # an option is in many of the sets that are compared
def _looks(option: Option) -> Sequence[int]:
    """Its length, its decimals and its figures."""
    texts = [f"{number:.12f}".rstrip("0").rstrip(".") for number in option]
    is_bare = len(option) > 1 and option[-1] == 0  # a line is printed without "+ 0X"
    return (
        sum(map(len, texts)) - 3 * is_bare,
        sum(len(text.partition(".")[2]) for text in texts),
        sum(len(text.replace(".", "").strip("-0")) for text in texts),
    )


def _agreement(one: Option, other: Option) -> int:
    """The sizes and signs that two options have in common."""
    return sum((abs(a) == abs(b)) + ((a < 0) == (b < 0)) for a, b in zip(one, other, strict=True))
