"""Students who work each template by the textbook's methods, with a pen and a calculator.

Nothing here uses exgen's formulas: a student sees only a problem's `given`.
"""

from dataclasses import dataclass, field
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import atan, degrees
from random import Random
from types import SimpleNamespace

import textbook_measures
from sympy import Symbol, sympify

TABLE_METHODS = (
    "deviations",
    "raw sums",
    "raw sums and means",
    "normal equations",
    "assumed means",
    "covariance",
    "r and sigma",
    "r and s",
    "ratio first",
)
ONE = Decimal(1)


def written(number, digits, significant=False, cut=False):
    places = digits - 1 - number.adjusted() if significant else digits
    tidy = +number.quantize(ONE.scaleb(-14))  # a calculator shows 0.3 for 0.2999...9
    return tidy.quantize(ONE.scaleb(-places), ROUND_DOWN if cut else ROUND_HALF_UP)


@dataclass
class Student:
    """With no `digits`, a student who never rounds."""

    digits: int | None = None
    significant: bool = False
    cut: bool = False
    carries: bool = True  # the slope stays in the calculator for the intercept
    method: str = "deviations"
    slips: dict = field(default_factory=dict)  # what is added to a total, by its name
    random: Random = field(default_factory=Random)

    def step(self, number):
        if self.digits is None:
            return number
        return written(number, self.digits, self.significant, self.cut) or number

    def maybe(self, number):
        """A step that some write down and some do not."""
        return self.step(number) if self.random.random() < 0.5 else number

    def slope(self, number):
        return number if self.carries else self.step(number)

    def line(self, slope, across, up):
        slope = self.slope(slope)
        return up - slope * across, slope

    def fit(self, x, y, assumed=None):
        """The means, both slopes and r of a table."""
        n, step, slips = Decimal(len(x)), self.step, self.slips
        sums = {
            "x": sum(x),
            "y": sum(y),
            "xx": sum(a * a for a in x),
            "yy": sum(b * b for b in y),
            "xy": sum(a * b for a, b in zip(x, y, strict=True)),
        }
        sums = {name: total + slips.get(name, 0) for name, total in sums.items()}
        if self.method == "deviations":
            mx, my = step(sums["x"] / n), step(sums["y"] / n)
            dx, dy, cell = (
                [a - mx for a in x],
                [b - my for b in y],
                self.random.choice([step, Decimal]),
            )
            xx, yy = sum(cell(a * a) for a in dx), sum(cell(b * b) for b in dy)
            xy = sum(cell(a * b) for a, b in zip(dx, dy, strict=True)) + slips.get("xy", 0)
            return self._from_squares(mx, my, xx, yy, xy)
        if self.method == "assumed means":
            a, b = assumed or (round(sums[v] / n) + self.random.randint(-2, 2) for v in "xy")
            u, v = sums["x"] - n * a, sums["y"] - n * b
            uu, vv = sum((p - a) ** 2 for p in x), sum((q - b) ** 2 for q in y)
            uv = sum((p - a) * (q - b) for p, q in zip(x, y, strict=True)) + slips.get("xy", 0)
            squares = n * uu - u * u, n * vv - v * v, n * uv - u * v
            return self._from_squares(a + step(u / n), b + step(v / n), *squares, each=n)
        return self.fit_sums(n, *sums.values())

    def fit_sums(self, n, x, y, xx, yy, xy):
        step, method = self.step, self.method
        mx, my = step(x / n), step(y / n)
        squares = xx - x * x / n, yy - y * y / n, xy - x * y / n
        if method == "raw sums and means":
            return self._from_squares(mx, my, xx - n * mx**2, yy - n * my**2, xy - n * mx * my)
        if method == "normal equations":  # the intercept comes from the totals, not the means
            return self._from_squares(x / n, y / n, *squares)
        if method == "covariance":
            found = self._from_squares(mx, my, *(step(each / n) for each in squares))
            return SimpleNamespace(**vars(found) | {"Sxy": squares[2]})
        if method not in ("r and sigma", "r and s", "ratio first"):
            jot = self.random.choice([step, Decimal])
            return self._from_squares(mx, my, *map(jot, squares))
        divisor, jot = n - (method == "r and s"), self.random.choice([step, Decimal])
        sx, sy = (step(jot(each / divisor).sqrt()) for each in squares[:2])
        r = squares[2] / (squares[0] * squares[1]).sqrt()
        r = step(self.random.choice([r, jot(squares[2] / divisor) / (sx * sy)]))
        return self.from_summary(mx, my, sx, sy, r, Sxy=squares[2])

    def from_summary(self, mx, my, sx, sy, r, **more):
        ratio = self.step if self.method == "ratio first" else Decimal
        slopes = {"b_yx": r * ratio(sy / sx), "b_xy": r * ratio(sx / sy)}
        return SimpleNamespace(mx=mx, my=my, r=r, **slopes, **more)

    def _from_squares(self, mx, my, xx, yy, xy, each=1):
        r = xy / self.maybe(abs(xx * yy).sqrt())
        return SimpleNamespace(mx=mx, my=my, b_yx=xy / xx, b_xy=xy / yy, r=r, Sxy=xy / each)

    def lines(self, f):
        return {"y_on_x": self.line(f.b_yx, f.mx, f.my), "x_on_y": self.line(f.b_xy, f.my, f.mx)}

    def r_of(self, b_yx, b_xy):
        return self.maybe(self.step(b_yx) * self.step(b_xy)).sqrt().copy_sign(b_yx)

    def at(self, line, value):
        return self.step(line[0]) + self.step(line[1]) * value


def decimal(number):
    number = Fraction(str(number))
    return Decimal(number.numerator) / number.denominator


def read(given):
    def value(text):
        if isinstance(text, list):
            return list(map(decimal, text))
        if "=" not in text:
            return decimal(text)
        side = sympify(
            text.partition("=")[2].replace("X", "*X").replace(" *X", " X").replace("-*", "-"),
            rational=True,
        )
        return decimal(side.subs(Symbol("X"), 0)), decimal(side.coeff(Symbol("X")))

    return SimpleNamespace(**{name: value(text) for name, text in given.items()})


def printed_line(g):
    return Student().lines(Student().fit(g.x, g.y))["y_on_x"]


def two_lines(g):
    """The flatter line is that of Y on X. Gives b_yx, b_xy and the means."""
    (a, b), (c, d) = sorted([g.first, g.second], key=lambda line: abs(line[1]))
    across = (c - a) / (b - d)
    return b, 1 / d, across, a + b * across


def angle(s, g):
    steep = 1 / g.b_xy
    m, b = s.step(steep), s.step(g.b_yx)
    tangent = abs((m - b) / (1 + s.maybe(m * b)))
    angle = Decimal(degrees(atan(s.slope(tangent))))
    return {"steepness": steep, "tangent": tangent, "degrees": angle}


def assumed_means(s, g):
    f = s.fit(g.x, g.y, (g.assumed_x, g.assumed_y))
    return {"means": (f.mx, f.my), **s.lines(f)}


def from_summary(s, g):
    return s.lines(s.from_summary(g.mean_x, g.mean_y, g.sd_x, g.sd_y, g.r))


def from_sums(s, g):
    xy = g.sum_xy + s.slips.get("xy", 0)
    f = s.fit_sums(g.n, g.sum_x, g.sum_y, g.sum_xx, g.sum_yy, xy)
    by_slopes = s.random.random() < 0.5 and f.b_yx * f.b_xy > 0
    return s.lines(f) | {"r": s.r_of(f.b_yx, f.b_xy) if by_slopes else f.r}


def totals_and_line(s, g):
    f = s.fit(g.x, g.y)
    xx, xy = sum(a * a for a in g.x), sum(a * b for a, b in zip(g.x, g.y, strict=True))
    line = s.lines(f)["y_on_x"]
    return {"sum_xx": xx, "sum_xy": xy, "slope": f.b_yx, "b_yx": f.b_yx, "line": line}


def predict(s, g):
    lines = s.lines(f := s.fit(g.x, g.y))
    is_y = hasattr(g, "at_x")
    line, at = (lines["y_on_x"], g.at_x) if is_y else (lines["x_on_y"], g.at_y)
    across, up = (f.mx, f.my) if is_y else (f.my, f.mx)
    return {
        "line": line,
        "estimate": s.random.choice([s.at(line, at), up + line[1] * (at - across)]),
    }


def estimate_x(s, g):
    f = s.from_summary(g.mean_x, g.mean_y, g.sd_x, g.sd_y, g.r)
    line, given = s.lines(f)["x_on_y"], from_summary(Student(), g)["y_on_x"]
    by_line = s.random.random() < 0.5
    estimate = s.at(line, g.at_y) if by_line else f.mx + line[1] * (g.at_y - f.my)
    return {"b_xy": f.b_xy, "estimate": estimate, "shortcut": (g.at_y - given[0]) / given[1]}


def from_two_lines(s, g):
    b_yx, b_xy, *means = two_lines(g)
    r = s.r_of(b_yx, b_xy)
    sd_y = s.step(b_yx) * getattr(g, "var_x", ONE).sqrt() / s.step(r)
    return {"b_yx": b_yx, "b_xy": b_xy, "means": tuple(means), "r": r, "sd_y": sd_y}


def residuals(s, g):
    (a, b), place = printed_line(g), int(g.place) - 1
    fitted = a + b * g.x[place]
    residual = g.y[place] - fitted
    mean = a + b * s.step(sum(g.x) / len(g.x))
    missing = len(g.y) * s.step(mean) - (sum(g.y) - g.y[place])
    return {
        "fitted": fitted,
        "residual": residual,
        "others": -residual,
        "mean_y": mean,
        "missing": missing,
    }


def rival(s, g):
    def total(a, b):
        return sum(s.step(s.step(y - a - b * x) ** 2) for x, y in zip(g.x, g.y, strict=True))

    f = Student().fit(g.x, g.y)
    rival = f.my - g.rival_slope * f.mx, g.rival_slope
    return {"least": total(*printed_line(g)), "rival_total": total(*rival)}


def coefficients(s, g):
    r, ratio = s.r_of(g.b_yx, g.b_xy), getattr(g, "h", ONE) / getattr(g, "k", ONE)
    return {
        "r": r,
        "mean": (s.step(g.b_yx) + s.step(g.b_xy)) / 2,
        "b_vu": s.maybe(ratio) * s.step(g.b_yx),
        "r_uv": r if ratio > 0 else -r,
    }


def from_table(s, g):
    f = s.fit(g.x, g.y)
    lines = s.lines(f)
    return lines | {"line": lines["y_on_x"], "Sxy": f.Sxy, "r": f.r, "means": (f.mx, f.my)}


# Each gives its answers by part id: a number, or a pair of them.
WORKINGS = {
    "angle-between-lines": angle,
    "assumed-means": assumed_means,
    "both-lines": from_table,
    "change-of-scale": coefficients,
    "corrected-sums": totals_and_line,
    "draw-scatter": from_table,
    "extrapolation": lambda s, g: {"estimate": s.at(printed_line(g), g.at_x)},
    "extreme-correlation": from_summary,
    "interpret-r-squared": lambda s, g: {"determination": g.r**2},
    "lines-from-summary": from_summary,
    "lines-from-sums": from_sums,
    "mean-of-coefficients": coefficients,
    "means-from-lines": from_two_lines,
    "missing-coefficient": lambda s, g: {"other": s.maybe(g.r**2) / s.step(g.known)},
    "missing-observation": residuals,
    "normal-equations": totals_and_line,
    "other-deviation": from_two_lines,
    "predict-from-variances": estimate_x,
    "predict-value": predict,
    "r-from-coefficients": coefficients,
    "r-from-lines": from_two_lines,
    "r-from-table": from_table,
    "read-means": from_table,
    "rearranged-line": estimate_x,
    "residuals": residuals,
    "rival-line": rival,
    "which-line": from_two_lines,
    **textbook_measures.WORKINGS,
}
