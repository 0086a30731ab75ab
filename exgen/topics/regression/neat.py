"""Tables of whole numbers whose means are whole and whose slopes and r end in two decimals.

Blind retrying takes seconds for a long table, so the answers are chosen first and the deviations
from the means are solved for. Floats only aim; whole numbers decide.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor, gcd, isqrt, lcm, prod, sqrt
from operator import mul
from random import Random
from typing import NamedTuple, TypeVar

N = TypeVar("N", int, float)
Columns = tuple[list[int], list[int]]


class Wanted(NamedTuple):
    n: int
    x: tuple[int, int]  # the least and greatest values allowed
    y: tuple[int, int]
    trend: int  # 1 or -1
    strength: tuple[int, int]  # bounds on 100|r|
    spread: float  # the largest standard deviation, which sets the size of the arithmetic
    steps: tuple[int, int] = (1, 1)  # what Y and X will be multiplied by, in proportion


def neat_table(wanted: Wanted, random: Random) -> Columns | None:
    """One try, which fails about as often as it succeeds."""
    squares = _squares(wanted, wanted.x), _squares(wanted, wanted.y)
    if not (targets := _targets(*squares, wanted.strength, wanted.steps)):
        return None
    p, q, sizes = random.choice(targets)
    size = random.choice(sizes)
    unit = 100 * prod(wanted.steps)
    sxx, syy = unit * size // p, unit * size // q
    u = _x_deviations(wanted.n, sxx, random)
    v = u and _y_deviations(u, wanted.trend * size, syy, random)
    return _placed(u, v, wanted, random) if u and v else None


def rough_table(wanted: Wanted, random: Random) -> Columns | None:
    """Whole numbers with nothing else arranged, so that the answers need rounding."""
    sxx, syy = (random.uniform(*_squares(wanted, bounds)) for bounds in (wanted.x, wanted.y))
    r = wanted.trend * random.uniform(*wanted.strength) / 100
    u = [round(value) for value in _scaled([random.random() for _ in range(wanted.n)], sxx)]
    if not _is_spread(u, wanted.n):
        return None
    return _placed(u, _aimed(u, r * sqrt(sxx * syy), syy, random), wanted, random)


def _squares(wanted: Wanted, bounds: tuple[int, int]) -> tuple[float, float]:
    """The least and greatest sum of squared deviations that suits these bounds."""
    most = min(wanted.spread, (bounds[1] - bounds[0]) / 3.4)
    least = min(max(0.42 * most, 0.28 * min(wanted.n, 7)), 0.8 * most)
    return wanted.n * least**2, wanted.n * most**2


@lru_cache(maxsize=128)  # saves 1% of the time that sheets take
def _slope_pairs(low: int, high: int, up: int, across: int) -> list[tuple[int, int, int]]:
    """The two slopes in steps, times 100·up·across, with the least Sxy for even Sxx and Syy."""
    pairs = [(p, k * k // p) for k in range(low, high + 1) for p in range(5, k) if k * k % p == 0]
    pairs += [(q, p) for p, q in pairs]
    pairs, half = [(p * across**2, q * up**2) for p, q in pairs], 50 * up * across
    return [(p, q, lcm(p // gcd(p, half), q // gcd(q, half))) for p, q in pairs]


@lru_cache(maxsize=1024)  # saves 2% of the time that sheets take
def _targets(
    sxx: tuple[float, float],
    syy: tuple[float, float],
    strength: tuple[int, int],
    steps: tuple[int, int],
) -> list[tuple[int, int, range]]:
    """Each slope pair that fits, with the values of |Sxy| at which it does."""
    (x_least, x_most), (y_least, y_most) = sxx, syy
    found, unit = [], 100 * prod(steps)
    for p, q, step in _slope_pairs(*strength, *steps):
        least = ceil(max(x_least * p, y_least * q) / unit / step)
        most = floor(min(x_most * p, y_most * q) / unit / step)
        if 0 < least <= most:
            found.append((p, q, range(least * step, most * step + 1, step)))
    return found


def _scaled(values: list[float], squares: float) -> list[float]:
    """Centred, with this sum of squares."""
    mean = sum(values) / len(values)
    centred = [value - mean for value in values]
    factor = sqrt(squares / (_dot(centred, centred) or 1))
    return [value * factor for value in centred]


def _dot(one: Sequence[N], other: Sequence[N]) -> N:
    total: N = sum(map(mul, one, other))
    return total


def _root(square: int) -> int | None:
    return root if square >= 0 and (root := isqrt(square)) * root == square else None


def _is_spread(deviations: list[int], different: int) -> bool:
    """Whether the values look measured: few repeats, and no outlier."""
    variance = _dot(deviations, deviations) / len(deviations)
    enough = min(different, max(5, 2.2 * sqrt(variance)))
    return len(set(deviations)) >= enough and max(map(abs, deviations)) ** 2 <= 5.5 * variance


def _x_deviations(n: int, sxx: int, random: Random) -> list[int] | None:
    for _ in range(12):
        u = [round(value) for value in _scaled([random.random() for _ in range(n)], sxx)]
        extra, excess = sum(u), _dot(u, u) - sxx
        for i in range(n):
            total, squares = u[i] + u[i - 1] - extra, u[i] ** 2 + u[i - 1] ** 2 - excess
            # The gap has the parity of the total, because its square does.
            if (gap := _root(2 * squares - total * total)) is not None:
                solved = u.copy()
                solved[i], solved[i - 1] = (total + gap) // 2, (total - gap) // 2
                if _is_spread(solved, n):
                    return solved
    return None


def _aimed(u: list[int], sxy: float, syy: float, random: Random) -> list[int]:
    """Deviations of Y that come near Sxy and Syy."""
    sxx = _dot(u, u)
    noise = [random.gauss(0, 1) for _ in u]
    lean = _dot(noise, u) / sxx
    across = [e - lean * d for d, e in zip(u, noise, strict=True)]
    residuals = _scaled(across, max(0, syy - sxy * sxy / sxx))
    return [round(sxy / sxx * d + e) for d, e in zip(u, residuals, strict=True)]


def _y_deviations(u: list[int], sxy: int, syy: int, random: Random) -> list[int] | None:
    n = len(u)
    trios = [(i, i - 1, i - back) for i in range(n) for back in range(2, min(n - 1, 5))]
    for _ in range(12):
        v = _aimed(u, sxy, syy, random)
        extra, excess = sum(v), _dot(v, v) - syy
        tilt = _dot(u, v) - sxy
        for i, j, k in trios:
            a, b, c = v[i], v[j], v[k]
            three = _three(
                (u[i], u[j], u[k]),
                a + b + c - extra,
                u[i] * a + u[j] * b + u[k] * c - tilt,
                a * a + b * b + c * c - excess,
            )
            if three:
                solved = v.copy()
                solved[i], solved[j], solved[k] = three
                if _is_spread(solved, n - 1):
                    return solved
    return None


def _three(u: tuple[int, int, int], total: int, products: int, squares: int) -> list[int] | None:
    """Whole v with this Σv, Σuv and Σv²: where a line meets a sphere."""
    direction = a, b, c = u[1] - u[2], u[2] - u[0], u[0] - u[1]
    length = a * a + b * b + c * c
    lean = 3 * products - sum(u) * total
    root = _root(3 * ((3 * squares - total * total) * length - lean * lean))
    if root is None or not length:
        return None
    for step in (root, -root):
        tops = [total * length + (3 * u[i] - sum(u)) * lean + step * direction[i] for i in range(3)]
        if not any(top % (3 * length) for top in tops):
            return [top // (3 * length) for top in tops]
    return None


def _placed(u: list[int], v: list[int], wanted: Wanted, random: Random) -> Columns | None:
    """The deviations about whole centres that keep every value in bounds."""
    if len(set(zip(u, v, strict=True))) < min(wanted.n, 5 + 0.7 * wanted.n):
        return None
    columns = []
    for deviations, (low, high) in ((u, wanted.x), (v, wanted.y)):
        if not (centres := range(low - min(deviations), high - max(deviations) + 1)):
            return None
        centre = random.choice(centres)
        columns.append([centre + d for d in deviations])
    return columns[0], columns[1]
