"""The answers of the templates that go beyond the two lines, with nothing from exgen.

Where a problem's data are printed in a table or a plot, they are read from what the student sees.
"""

import math
import re
from fractions import Fraction as F
from functools import cache
from itertools import pairwise
from statistics import correlation, linear_regression, mean
from types import SimpleNamespace

import mpmath


def number(cell):
    return F(cell.replace("−", "-").rstrip("%"))


def shown(problem, field):
    """The question's tables, which have `series`, or its plots, which have `points`."""
    return [block for block in problem.question if hasattr(block, field)]


def rows(problem):
    return [list(map(number, cells)) for cells in shown(problem, "series")[0].series]


def line(x, y):
    """Exactly, as the weighted mean of the slopes between every two points."""
    pairs = [(a - c, b - d) for a, b in zip(x, y, strict=True) for c, d in zip(x, y, strict=True)]
    slope = sum(run * rise for run, rise in pairs) / sum(run * run for run, _ in pairs)
    return mean(b - slope * a for a, b in zip(x, y, strict=True)), slope


def pearson(x, y):
    return correlation(list(map(float, x)), list(map(float, y)))


def places(values):
    """From 1 for the largest; a tie has the mean of the places that it fills."""
    ordered = list(enumerate(sorted(values, reverse=True), 1))
    return [mean(F(place) for place, other in ordered if other == value) for value in values]


def rank_correlation(problem, g, text):
    x, y = rows(problem)
    pairs, ask = list(zip(places(x), places(y), strict=True)), problem.parts[0].ask
    assert ("d^2" in ask) == (len(set(x)) == len(set(y)) == len(x))
    total = sum((a - b) ** 2 if "d^2" in ask else a * b for a, b in pairs)
    return {"total": total, "r_s": pearson(places(x), places(y))}


def tied_ranks(problem, g, text):
    # Ties take from each variable's sum of squared ranks just what the correction puts back.
    x, y = map(places, rows(problem))
    n, squares = len(x), sum((a - b) ** 2 for a, b in zip(x, y, strict=True))
    lost = 2 * sum(k * k for k in range(n + 1)) - sum(rank**2 for rank in x + y)
    assert lost > 0
    return {"squares": squares, "r_s": 1 - 6 * (squares + lost) / (n**3 - n)}


def variation(problem):
    x, y = rows(problem)
    a, b = line(x, y)
    fitted, middle = [a + b * value for value in x], mean(y)
    return SimpleNamespace(
        line=(a, b),
        n=len(x),
        total=sum((value - middle) ** 2 for value in y),
        explained=sum((value - middle) ** 2 for value in fitted),
        left=sum((p - q) ** 2 for p, q in zip(y, fitted, strict=True)),
    )


def standard_error(problem, g, text):
    v = variation(problem)
    assert "n - 2" in problem.parts[-1].ask
    return {"y_on_x": v.line, "sse": v.left, "s_e": math.sqrt(v.left / (v.n - 2))}


def explained_variation(problem, g, text):
    v = variation(problem)
    share = 1 - v.left / v.total
    return {
        "total": v.total,
        "explained": v.explained,
        "unexplained": v.left,
        "determination": share,
    }


def time_series_trend(problem, g, text):
    years, y = rows(problem)
    doubled, origin = re.search(r"X = (2\()?\\text\{year\} - ([\d.]+)", text).groups()
    codes = [(year - F(origin)) * (2 if doubled else 1) for year in years]
    assert sum(codes) == 0 and all(code.denominator == 1 for code in codes)
    a, b = line(years, y)
    target = int(re.search(r"for (\d{4})", problem.parts[1].ask)[1])
    return {"line": line(codes, y), "forecast": a + b * target}


def probable_error(problem, g, text):
    r = float(re.search(r"\$r = (.*?)\$", text)[1])
    error = 0.6745 * (1 - r) * (1 + r) / math.sqrt(g.n)
    verdict = "significant" if abs(r) / error > 6 else "not significant"
    return {"probable_error": error, "lower": r - error, "verdict": verdict}


def concurrent_deviations(problem, g, text):
    steps = list(pairwise(zip(*rows(problem), strict=True)))
    assert all(a != c and b != d for (a, b), (c, d) in steps)
    lead = sum(1 if (c > a) == (d > b) else -1 for (a, b), (c, d) in steps)
    return {"r_c": math.copysign(math.sqrt(abs(lead) / len(steps)), lead)}


def grouped_table(problem, g, text):
    def midpoint(label):
        return mean(map(F, re.findall(r"[\d.]+", label)))

    table, pairs = shown(problem, "series")[0], []
    for heading, counts in zip(table.headings[1:], table.series[1:], strict=True):
        for label, count in zip(table.series[0], counts, strict=True):
            pairs += [(midpoint(heading), midpoint(label))] * int(count)
    assert f" {len(pairs)} " in text
    x, y = ([float(value) for value in column] for column in zip(*pairs, strict=True))
    return {"means": (mean(x), mean(y)), "r": pearson(x, y), "b_yx": linear_regression(x, y).slope}


def residual_plot(problem, g, text):
    """By the thirds of the plot, as the eye judges it."""
    plot = shown(problem, "points")[0]
    x, errors = zip(*sorted(plot.points), strict=True)
    assert abs(mean(errors)) < 1e-5 and abs(correlation(x, errors)) < 1e-4
    third, sizes = len(x) // 3, sorted(map(abs, errors))
    left, middle, right = errors[:third], errors[third:-third], errors[-third:]
    narrow, wide = sorted(mean(map(abs, end)) for end in (left, right))
    if sizes[-1] > 2.3 * sizes[-2]:
        reading = "outlier"
    elif wide > 2.3 * narrow:
        reading = "less precise"
    else:
        bend = abs(mean(left + right) - mean(middle))
        reading = "curved" if bend > 1.05 * mean(sizes) else "equally well"
    assert plot.ring in plot.points
    return {"reading": reading, "prediction": "too low" if plot.ring[1] > 0 else "too high"}


def influential_point(problem, g, text):
    x, y = rows(problem)
    a, b = map(F, re.search(r"pair, \$\((.*?), (.*?)\)\$", text).groups())
    before, after = line(x, y)[1], line([*x, a], [*y, b])[1]
    if min(x) < a < max(x):
        assert abs(after / before - 1) < 0.15
        effect = "low leverage"
    else:
        effect = "greatly" if abs(after / before - 1) > 0.25 else "high leverage, but"
    return {"b_yx": before, "new_slope": after, "effect": effect}


def two_tails(t, freedom):
    return mpmath.betainc(freedom / 2, 0.5, 0, freedom / (freedom + t * t), regularized=True)


@cache
def critical(freedom, chance):
    """From the quantile of Student's t, by the incomplete beta function."""
    freedom = mpmath.mpf(freedom)
    t = mpmath.findroot(
        lambda t: mpmath.log(two_tails(t, freedom) / 2 / chance), (0.5, 100), solver="illinois"
    )
    return float(t / mpmath.sqrt(t * t + freedom))


def computer_output(problem, g, text):
    table, summary = shown(problem, "series")
    (a, b), errors, ts, ps = ([number(cell) for cell in cells] for cells in table.series[1:])
    _, share, adjusted = (number(cells[0]) / 100 for cells in summary.series)
    # The rest of the output must agree with these, to the accuracy that it is printed with.
    freedom = int(g.n) - 2
    assert abs(ts[1] ** 2 / (ts[1] ** 2 + freedom) - share) < 0.002
    assert abs(1 - (1 - share) * (freedom + 1) / freedom - adjusted) < 0.0001
    for coefficient, error, t, p in zip((a, b), errors, ts, ps, strict=True):
        assert abs(coefficient / error - t) < 0.006 + abs(t) / 100
        assert abs(two_tails(float(t), float(freedom)) - float(p)) < 0.005
    at = F(re.search(r"= ([\d.]+)\$", problem.parts[1].ask)[1])
    cues = {"does S ": "distance", "does Coef": "change", "does R": "share", "does SE": "sample"}
    return {
        "line": (a, b),
        "estimate": a + b * at,
        "r": math.copysign(math.sqrt(share), b),
        "meaning": next(words for cue, words in cues.items() if cue in problem.parts[3].ask),
    }


def log_model(problem, g, text):
    x, y = ([float(value) for value in row] for row in rows(problem))
    base = math.e if r"\ln" in text else 10
    slope, intercept = linear_regression(x, [math.log(value, base) for value in y])
    return {
        "slope": slope,
        "intercept": intercept,
        "estimate": base ** (intercept + slope * g.at_x),
    }


def significance_of_r(problem, g, text):
    table = shown(problem, "series")[0]
    freedoms = list(map(int, table.series[0]))
    for heading, cells in zip(table.headings[1:], table.series[1:], strict=True):
        chance = float(number(heading) / 100)
        assert list(cells) == [f"{critical(freedom, chance):.3f}" for freedom in freedoms]
    r = float(re.search(r"\$r = (.*?)\$", text)[1])
    percent, claim = re.search(r"(\d)% level, for (\w+)", text).groups()
    chance = int(percent) / (200 if claim == "any" else 100)
    assert g.n - 2 in freedoms
    value = F(f"{critical(int(g.n) - 2, chance):.3f}")
    # The verdict comes from the p-value, and so shows that the table's rounding decides nothing.
    size = {"any": abs(r), "positive": r, "negative": -r}[claim]
    t = size * math.sqrt((g.n - 2) / (1 - r * r))
    is_significant = t > 0 and two_tails(t, float(g.n - 2)) / 2 < chance
    return {
        "hypotheses": {"any": r"\\ne", "positive": ">", "negative": "<"}[claim],
        "critical": value,
        "verdict": "significant" if is_significant else "not significant",
    }


ROUTES = {
    route.__name__.replace("_", "-"): route
    for route in (
        computer_output,
        concurrent_deviations,
        explained_variation,
        grouped_table,
        influential_point,
        log_model,
        probable_error,
        rank_correlation,
        residual_plot,
        significance_of_r,
        standard_error,
        tied_ranks,
        time_series_trend,
    )
}
