"""The ways in which books teach a student to reach each statistic, and what they write down.

In these formulas `early(...)` and `late(...)` are values that the student writes down, and so may
round or cut: the first kind on the way to r and the slopes, the second those themselves.
"""

import re
from typing import NamedTuple

Stage = tuple[dict[str, str], ...]  # its alternatives, each with a formula for the names it finds


class Method(NamedTuple):
    """One alternative from each stage, in turn, is a way to the statistics that it `gives`."""

    name: str
    gives: tuple[str, ...]
    stages: tuple[Stage, ...]
    cancels: bool = False  # it subtracts large rounded numbers, and can end far from the answer
    is_rare: bool = False  # it is tried only with two decimals or three figures


def _exchanged(formula: str) -> str:
    """The same formula with x and y exchanged. Sxy and sum_xy are their own twins."""
    other = formula.translate(str.maketrans("xyXY", "yxYX")).replace("earlx", "early")
    return re.sub(r"(S|sum_)yx", r"\1xy", other)


def _both(**formulas: str) -> dict[str, str]:
    return {_exchanged(name): _exchanged(text) for name, text in formulas.items()} | formulas


def _each(name: str, *formulas: str) -> Stage:
    return tuple(_both(**{name: formula}) for formula in formulas)


def _one(name: str, *formulas: str) -> Stage:
    """A stage for a name that has no twin with x and y exchanged."""
    return tuple({name: formula} for formula in formulas)


def _from_deviations(term: str) -> dict[str, str]:
    return _both(Sxx=f"sum({term.format('dx * dx')})", Sxy=f"sum({term.format('dx * dy')})")


_SLOPES = ("b_yx", "b_xy")
_FROM_S = (_both(b_yx="Sxy / Sxx", r="Sxy / sqrt(Sxx * Syy)"),)
_FROM_R = _each("b_yx", "r * sd_y / sd_x", "r * early(sd_y / sd_x)", "early(r * sd_y) / sd_x")
_WRITTEN = _each("b_yx", "late(b_yx)")
_FROM_VARIANCES = (
    _both(b_yx="cov / var_x", sd_x="sqrt(var_x)", r="cov / sqrt(var_x) / sqrt(var_y)"),
)
_RAW_VARIANCES = (
    _both(
        var_x="early(early(sum_xx / n) - early(mean_x)^2)",
        cov="early(early(sum_xy / n) - early(mean_x) * early(mean_y))",
    ),
    _both(
        var_x="early(sum_xx / n - early(mean_x)^2)",
        cov="early(sum_xy / n - early(mean_x) * early(mean_y))",
    ),
    _both(
        var_x="early(sum_xx / n) - early(early(mean_x)^2)",
        cov="early(sum_xy / n) - early(early(mean_x) * early(mean_y))",
    ),
)
_DEVIATIONS = (
    _both(sd_x="early(sd_x)"),
    _both(sd_x="early(sqrt(early(var_x)))"),
    _both(sd_x="early(s_x)", cov="Sxy / (n - 1)"),
    _both(sd_x="early(sqrt(early(Sxx / (n - 1))))", cov="Sxy / (n - 1)"),
)
_R = ("cov / (sd_x * sd_y)", "early(cov) / (sd_x * sd_y)", "early(cov) / early(sd_x * sd_y)")
_VARIATION = ("total_variation", "explained_variation", "unexplained_variation")
_SUMS_OF_SQUARES: Stage = (
    {},
    {"Syy": "sum_yy - early(sum_y^2 / n)"},
    {"Syy": "sum(early((y - early(mean_y))^2))"},
    {"Syy": "sum(early((y - mean_y)^2))"},
    _both(Sxx="sum_xx - n * early(mean_x)^2", Sxy="sum_xy - n * early(mean_x) * early(mean_y)"),
)
_SHARES = (
    _one("total_variation", "Syy", "sum_yy - early(sum_y^2 / n)"),
    _one(
        "explained_variation",
        *(f"{b} * {Sxy}" for b in ("b_yx", "late(b_yx)") for Sxy in ("Sxy", "early(Sxy)")),
        *(f"{r2} * total_variation" for r2 in ("r^2", "late(r)^2", "late(r^2)", "late(late(r)^2)")),
    ),
    _one(
        "unexplained_variation",
        *(
            f"{total} - {explained}"
            for total in ("total_variation", "early(total_variation)")
            for explained in ("explained_variation", "early(explained_variation)")
        ),
    ),
)
_FITTED = (
    _one("slope", "b_yx", "late(b_yx)"),
    _one("height", "early(mean_y) - slope * early(mean_x)", "mean_y - slope * mean_x"),
    _one("heights", "early(early(height) + late(slope) * x)"),
    _one("centre", "early(mean_y)", "mean_y"),
    (
        {
            "explained_variation": "sum(early((heights - centre)^2))",
            "unexplained_variation": "sum(early((y - heights)^2))",
        },
    ),
)
# A student who has found the slope and r in one of these ways goes on to the variation with them.
_FITS: dict[str, tuple[Stage, ...]] = {
    "rounded sums": (
        (_both(Sxx="early(Sxx)", Sxy="early(Sxy)"), _SUMS_OF_SQUARES[-1]),
        _FROM_S,
        _one("r", "r", "Sxy / early(sqrt(Sxx * Syy))"),
    ),
    "the variances": (
        (_both(var_x="early(var_x)", cov="early(cov)"),),
        _one("b_yx", "cov / var_x"),
        _one("r", "cov / sqrt(var_x * var_y)", "cov / early(sqrt(var_x * var_y))"),
    ),
    "the standard deviations": (
        _DEVIATIONS,
        _each("r", "late(r)", *(f"late({r})" for r in _R[:2])),
        _FROM_R[:2],
    ),
}
_LOG_SLOPE = "(n * sum(x * written_logs) - sum_x * sum(written_logs)) / (n * Sxx)"

METHODS = (
    Method(
        "deviations",
        (*_SLOPES, "r", "Sxy"),
        (
            _each("dx", "x - early(mean_x)", "early(x - mean_x)"),
            (_from_deviations("{}"), _from_deviations("early({})")),
            ({}, _both(Sxx="early(Sxx)", Sxy="early(Sxy)")),
            _FROM_S,
        ),
    ),
    Method(
        "raw sums",
        (*_SLOPES, "r"),
        (
            (
                _both(Sxx="early(Sxx)", Sxy="early(Sxy)"),
                _both(Sxx="early(n * Sxx)", Sxy="early(n * Sxy)"),
            ),
            _FROM_S,
        ),
    ),
    Method(
        "raw sums, less a rounded correction",
        (*_SLOPES, "r", "Sxy"),
        (
            (
                _both(Sxx="sum_xx - early(sum_x^2 / n)", Sxy="sum_xy - early(sum_x * sum_y / n)"),
                _both(
                    Sxx="sum_xx - n * early(mean_x)^2",
                    Sxy="sum_xy - n * early(mean_x) * early(mean_y)",
                ),
            ),
            ({}, _both(Sxx="early(Sxx)", Sxy="early(Sxy)")),
            _FROM_S,
        ),
        cancels=True,
    ),
    Method(
        "r from the sums of squares",
        ("r",),
        (
            ({}, _both(Sxx="early(Sxx)", Sxy="early(Sxy)"), _both(Sxx="n * Sxx", Sxy="n * Sxy")),
            _each(
                "r",
                "Sxy / early(sqrt(Sxx * Syy))",
                "Sxy / early(sqrt(Sxx)) / early(sqrt(Syy))",
            ),
        ),
    ),
    Method(
        "r from the two slopes",
        ("r",),
        (
            _each("square", "late(b_yx) * late(b_xy)", "late(late(b_yx) * late(b_xy))"),
            _each("r", "sign(b_yx) * sqrt(square)"),
        ),
    ),
    Method(
        "normal equations",
        _SLOPES,
        (
            _each(
                "b_yx",
                "(sum_y - n * late(a_yx)) / sum_x",
                "late((sum_xy - early(mean_x) * sum_y) / (sum_xx - early(mean_x) * sum_x))",
                "late((early(sum_xy / sum_x) - early(mean_y))"
                " / (early(sum_xx / sum_x) - early(mean_x)))",
            ),
        ),
        cancels=True,
    ),
    Method(
        "assumed means",
        ("mean_x", "mean_y"),
        tuple(
            tuple(
                {mean: f"round({mean}) + {off} + early({mean} - round({mean}) - {off})"}
                for off in ("0", "2", "(-2)")
            )
            for mean in ("mean_x", "mean_y")
        ),
    ),
    Method(
        "covariance over variance",
        (*_SLOPES, "r"),
        (
            (
                _both(var_x="early(var_x)", cov="early(cov)"),
                _both(var_x="early(sd_x)^2", cov="early(cov)"),
                _both(var_x="early(Sxx / (n - 1))", cov="early(Sxy / (n - 1))"),
            ),
            _FROM_VARIANCES,
        ),
    ),
    Method(
        "covariance over variance, from raw sums",
        (*_SLOPES, "r", "sd_x", "sd_y"),
        (_RAW_VARIANCES, _FROM_VARIANCES),
        cancels=True,
    ),
    Method(
        "standard deviation from the variance",
        ("sd_x", "sd_y"),
        (_each("sd_x", "sqrt(early(var_x))"),),
    ),
    Method("r from the standard deviations", ("r",), (_DEVIATIONS, _each("r", *_R))),
    Method(
        "r and the standard deviations",
        _SLOPES,
        (_DEVIATIONS, _each("r", "r", "late(r)", *(f"late({r})" for r in _R[:2])), _FROM_R[:2]),
    ),
    # A student who writes down this much writes down the slope too. Carrying it as well would
    # fill the gaps between the intercepts that are right.
    Method(
        "r and the standard deviations, in longhand",
        _SLOPES,
        (
            _DEVIATIONS,
            _each("r", "late(r)", *(f"late({r})" for r in _R)),
            _FROM_R,
            _WRITTEN,
        ),
        is_rare=True,
    ),
    Method("r and the ratio of the deviations", _SLOPES, (_each("r", "r", "late(r)"), _FROM_R)),
    Method(
        "r and the standard deviations, from raw sums",
        _SLOPES,
        (
            _RAW_VARIANCES[:2],
            _each("sd_x", "early(sqrt(var_x))"),
            _each("r", "late(r)", f"late({_R[0]})"),
            _FROM_R[:1],
            _WRITTEN,
        ),
        cancels=True,
        is_rare=True,
    ),
    Method(
        "variation from the sums of squares",
        _VARIATION,
        (
            _SUMS_OF_SQUARES,
            _FROM_S,
            _one("r", "r", "Sxy / early(sqrt(Sxx * Syy))"),
            *_SHARES,
        ),
        cancels=True,
    ),
    Method(
        "variation from the fitted values",
        _VARIATION[1:],
        _FITTED,
        cancels=True,
    ),
    *(
        Method(f"{name}, after {fit}", _VARIATION[1:], first + then, cancels=True, is_rare=True)
        for fit, first in _FITS.items()
        for name, then in (("shares of the variation", _SHARES), ("fitted values", _FITTED))
    ),
    Method(
        "logarithms to four decimals",
        ("log_slope", "mean_log"),
        (
            _one("written_logs", "round(logs, 4)"),
            _one("log_slope", _LOG_SLOPE, f"late({_LOG_SLOPE})"),
            _one("mean_log", "sum(written_logs) / n"),
        ),
    ),
)

# What a part may be asking for, whatever formula its template uses, with the formulas that books
# use. Its methods are then open to the student.
ANSWERS: dict[str, tuple[str, ...]] = {
    "y_on_x": ("y_on_x", "Y = (sum_xy - b_yx * sum_xx) / sum_x + b_yx * X"),
    "x_on_y": ("x_on_y", "X = (sum_xy - b_xy * sum_yy) / sum_y + b_xy * Y"),
    "means": ("(mean_x, mean_y)",),
    "y_at_x": ("y_on_x(at_x)", "mean_y + b_yx * (at_x - mean_x)"),
    "x_at_y": ("x_on_y(at_y)", "mean_x + b_xy * (at_y - mean_y)"),
    **{name: (name,) for name in (*_SLOPES, "r", "Sxy", "a_yx", "a_xy")},
}

# Students carry these in full, except where a method above says otherwise.
NEVER_ROUNDED = frozenset(
    _both(x="", sum_x="", sum_xx="", sum_xy="", Sxx="", Sxy="", var_x="", first="", second="")
)

# A student who rounds the one rounds the other alike.
ROUNDED_LIKE = {"mean_y": "mean_x"}

# Each line by its dependent variable, and the means that it goes through: across, then up.
LINES = {"Y": "y_on_x", "X": "x_on_y"}
MEANS = {"Y": ("mean_x", "mean_y"), "X": ("mean_y", "mean_x")}

# An intercept is what is left of a mean, so how far it has moved is measured against that mean.
LEFT_OF = {"a_yx": "mean_y", "a_xy": "mean_x"}

# One wrong Sxy makes all these slopes and numbers wrong in the same proportion.
SHARED_STEP = "Sxy"
IN_PROPORTION = frozenset(["y_on_x", "x_on_y", *_SLOPES, "r"])

# Each total's column and variable, and what else a slip in it changes, by each method: raw sums,
# deviations from the wrong mean, and deviations from an assumed one.
WRONG_TOTALS: dict[str, tuple[str, str, tuple[dict[str, str], ...]]] = {
    f"sum_{v}": (
        v,
        v.upper(),
        (
            {},
            {f"S{v}{v}": f"sum(({v} - mean_{v})^2)", "Sxy": "sum((x - mean_x) * (y - mean_y))"},
            {
                f"S{v}{v}": f"sum({v}^2) - sum({v})^2 / n",
                "Sxy": "sum(x * y) - sum(x) * sum(y) / n",
            },
        ),
    )
    for v in "xy"
}
