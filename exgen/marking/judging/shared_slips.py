"""One slip in a step that two parts share, which should cost its mark once."""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor

from exgen.marking import feedback
from exgen.marking.judging.follow_through import Earlier
from exgen.marking.kinds import LineKind, NumberKind
from exgen.marking.routes import Floats, Givens
from exgen.marking.rules import Outcome, Through, floats
from exgen.topics.regression import methods

FARTHEST = 20  # times too large or small. A slip in a raw sum is a large one in Sxy
MOST_TOTALS = 60  # to try, of those that would put the lines where they cross

_Answered = tuple[NumberKind, Floats]


def shared_slip(first: Earlier, second: Earlier) -> Outcome | None:
    """What the first answer earns if one slip explains both. The second then follows from it."""
    pair = []
    for each in (first, second):
        kind, reading = each.kind, each.reading
        if not (isinstance(kind, NumberKind) and kind.part.calculation and reading):
            return None
        if not reading.numbers:
            return None
        pair.append((kind, floats(kind.from_reading(reading))))
    is_wrong = first.outcome.rule == "follow_through" or not first.outcome.is_right
    # Two close answers have lost one mark between them already.
    if (
        not is_wrong
        or second.outcome.is_right
        or first.outcome.rule == second.outcome.rule == "close"
    ):
        return None
    # Each line given for the other is in proportion too, but is no slip.
    if first.is_named and second.is_named:
        return None
    if _in_proportion(*pair):
        cause = feedback.SHARED_STEP
    elif _from_one_total(*pair):
        cause = feedback.WRONG_TOTAL
    else:
        return None
    marks = pair[0][0].all_but_one_mark
    # The means' mark may be as much, but it does not name the step to look at again.
    is_explained = first.outcome.mistake != feedback.THROUGH_MEANS.mistake
    if is_explained and first.outcome.marks >= marks:
        return first.outcome
    return cause._replace(marks=marks)


def _in_proportion(*pair: _Answered) -> bool:
    """Whether one wrong value of the shared step gives both, each rounded or each cut."""
    for kind, own in pair:
        if isinstance(kind, LineKind) and not kind.passes_means(own):
            return False
        if not kind.key[-1] or not 1 / FARTHEST <= abs(own[-1] / kind.key[-1]) <= FARTHEST:
            return False
    (one, a), (other, b) = ((kind, own[-1]) for kind, own in pair)
    if a * one.key[-1] * b * other.key[-1] < 0:
        return False
    u, v = (10.0 ** -kind.accuracy.places_for(own[-1]) / 2 for kind, own in pair)
    p, q = abs(one.key[-1]), abs(other.key[-1])
    gaps = ((abs(a) + shift * u) / p - (abs(b) + shift * v) / q for shift in (0, 1))
    return any(abs(gap) <= u / p + v / q + 1e-9 for gap in gaps) and all(
        methods.SHARED_STEP in kind.givens.formulas
        and methods.SHARED_STEP not in kind.givens.printed
        and not methods.IN_PROPORTION.isdisjoint(kind.givens.asked_for)
        for kind, _ in pair
    )


def _from_one_total(*pair: _Answered) -> bool:
    """Whether they are the two lines that one wrong column total gives, by some method."""
    lines = {k.dependent: (k, own) for k, own in pair if isinstance(k, LineKind) and k.givens.means}
    if len(lines) < 2:
        return False
    for total, (column, variable, ways) in methods.WRONG_TOTALS.items():
        for value, way in product(_totals(lines, total, column, variable), ways):
            steps = {**pair[0][0].givens.steps, **way, total: f"{value:f}"}
            if all(_is_line_of(Givens(steps, ()), kind, own) for kind, own in lines.values()):
                return True
    return False


def _totals(
    lines: dict[str, tuple[LineKind, Floats]], total: str, column: str, variable: str
) -> Iterator[float]:
    """The totals whose mean, with the other variable's true one, lies on both lines."""
    kind, (intercept, slope) = lines[variable]
    other, (other_intercept, other_slope) = next(lines[v] for v in lines if v != variable)
    data, near, other_near = kind.givens.value(column), kind.through_means, other.through_means
    if not (data and near and other_near) or total in kind.givens.printed:
        return
    mean = intercept + slope * near.across
    leeway = other_near.leeway + abs(other_slope) * near.leeway
    if not Through(mean, near.across, leeway).holds(other_intercept, other_slope):
        return
    scale = next((s for s in (1, 10) if all(abs(v * s - round(v * s)) < 1e-6 for v in data)), 100)
    low, high = ((mean + way * near.leeway) * len(data) * scale for way in (-1, 1))
    if high - low < MOST_TOTALS and abs(mean - near.up) <= abs(near.up):
        yield from (units / scale for units in range(ceil(low), floor(high) + 1))


def _is_line_of(givens: Givens, kind: LineKind, own: Floats) -> bool:
    across, up = map(givens.value, methods.MEANS[kind.dependent])
    if (line := givens.value(methods.LINES[kind.dependent])) is None:
        return False
    rise, run = (10.0 ** -kind.accuracy.places_for(number) for number in own)
    means = Through(across, up, rise + 0.005 * (1 + abs(own[1])))
    is_through = means.holds(*own) or means.holds(own[0], line.slope)
    return bool(abs(own[1] - line.slope) < run and is_through)
