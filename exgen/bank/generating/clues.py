"""What a student who does no working can see in a part's options, and how much it tells them."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

Option = tuple[float, ...]  # its numbers, as they are printed
Options = tuple[Option, ...]  # the right one first


def own_clues(options: Options, printed: Collection[float]) -> list[float]:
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
        (sum(abs(number) in printed for number in option) for option in options),
    ]
    if len(options[0]) == 1:
        measures.append(
            abs(round(n * n, 2) - n) > 0 and round(n * n, 2) in sizes for (n,) in options
        )
    return [share for measure in measures for share in lean(measure)]


def shared_clues(options: Options, others: Options) -> list[float]:
    """The clues that another part's options give to these: its numbers, and its slopes' signs."""
    sizes = {abs(number) for other in others for number in other}
    signs = [other[-1] < 0 for other in others]
    return [
        *lean(sum(abs(number) in sizes for number in option) for option in options),
        *lean(signs.count(option[-1] < 0) for option in options),
    ]


def lean(measure: Iterable[float]) -> list[float]:
    """For each place in the order of a measure, how far above chance the right option is there."""
    scores = list(measure)
    right, count = scores[0], len(scores)
    below, tied = sum(score < right for score in scores), scores.count(right)
    return _lean(below, tied, count)


@lru_cache  # there are ten of them, and each part asks thousands of times
def _lean(below: int, tied: int, count: int) -> list[float]:
    return [(below <= place < below + tied) / tied - 1 / count for place in range(count)]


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
