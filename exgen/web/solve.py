"""Solve: the working for any textbook problem, or a check of one's own answers to it."""

import io
from typing import Any, NamedTuple

from flask import Blueprint, Response, request, send_file
from werkzeug.exceptions import BadRequest

from exgen.bank.loading import shared
from exgen.solving.givens import line_given, number_given
from exgen.solving.solution import Solution, solve
from exgen.web.replies import FieldError, Reply, beside, fragment, page, typed, whole_number


class Given(NamedTuple):
    label: str
    example: str = ""


# Each kind of problem, with its fields by the names that `solve` takes.
KINDS = {
    "table": {"table": Given("The table", "X\tY\n6\t9\n2\t11\n10\t5\n4\t8\n8\t7")},
    "sums": {
        "n": Given("n", "5"),
        "sum_x": Given("ΣX", "30"),
        "sum_y": Given("ΣY", "40"),
        "sum_xx": Given("ΣX²", "220"),
        "sum_yy": Given("ΣY²", "340"),
        "sum_xy": Given("ΣXY", "214"),
        "Sxx": Given("Sxx"),
        "Syy": Given("Syy"),
        "Sxy": Given("Sxy"),
    },
    "summary": {
        "mean_x": Given("Mean of X", "36"),
        "sd_x": Given("SD of X", "11"),
        "var_x": Given("Variance of X"),
        "mean_y": Given("Mean of Y", "85"),
        "sd_y": Given("SD of Y", "8"),
        "var_y": Given("Variance of Y"),
        "r": Given("r", "0.66"),
        "cov": Given("Covariance"),
    },
    "coefficients": {
        "b_yx": Given("Y on X", "0.8"),
        "b_xy": Given("X on Y", "0.45"),
        "r": Given("r"),
        "mean_x": Given("Mean of X"),
        "mean_y": Given("Mean of Y"),
        "sd_x": Given("SD of X"),
        "sd_y": Given("SD of Y"),
    },
    "lines": {
        "first": Given("One line", "8x - 10y + 66 = 0"),
        "second": Given("The other line", "40x - 18y = 214"),
        "sd_x": Given("SD of X"),
        "sd_y": Given("SD of Y"),
        "var_x": Given("Variance of X"),
        "var_y": Given("Variance of Y"),
    },
}
ESTIMATES = {"at_x": Given("Y when X is"), "at_y": Given("X when Y is")}
ASSUMED = {"assumed_x": Given("Assumed mean of X"), "assumed_y": Given("Assumed mean of Y")}
ANSWER = "answer:"  # and the name of a value

routes = Blueprint("solve", __name__, url_prefix="/solve")


@routes.get("")
def form() -> str:
    return page(
        "solve",
        kinds=KINDS,
        estimates=ESTIMATES,
        assumed=ASSUMED,
        notations=shared.notations(),
    )


@routes.post("")
def working() -> Reply:
    return {"html": fragment("working", problem=_solution().problem, answers=_answers())}


@routes.post("/check")
def check() -> Reply:
    solution, answers = _solution(), _answers()
    places = whole_number("places", typed("places") or "2", 0, 30)
    asked = solution.asked()
    results = solution.check({name: answers[name] for name in asked if name in answers}, places)
    return {"html": fragment("check", asked=asked, answers=answers, results=results)}


@routes.post("/document")
def document() -> Response:
    suffix = typed("suffix")
    content = io.BytesIO(_solution().document(suffix))
    return send_file(content, as_attachment=True, download_name=f"worked-solution{suffix}")


def _answers() -> dict[str, str]:
    fields = (field for field in request.form if field.startswith(ANSWER) and typed(field))
    return {field.removeprefix(ANSWER): typed(field) for field in fields}


def _solution() -> Solution:
    kind = typed("kind")
    if kind not in KINDS:
        raise BadRequest
    method = typed(f"{kind}.method") or None
    fields = KINDS[kind] | (ASSUMED if method == "assumed-means" else {})
    givens = _read(f"{kind}.", fields) | _read("", ESTIMATES)
    if kind == "lines":
        givens["lines"] = [givens.pop("first"), givens.pop("second")]
    with beside("table.table" if kind == "table" else ""):
        return solve(method=method, notation=typed("notation") or "chapter", **givens)


def _read(prefix: str, fields: dict[str, Given]) -> dict[str, Any]:
    """Each is tried alone first, so that a fault is shown beside its own field."""
    givens = {}
    for name, given in fields.items():
        text = request.form.get(prefix + name, "")
        with beside(prefix + name):
            # `solve` would take a single line for the name of a file.
            if name == "table" and "\n" not in text.strip():
                raise FieldError(prefix + name, "Paste or type two columns, or two rows.")
            if name in ("first", "second"):
                line_given(text, given.label)
            elif name != "table" and text.strip():
                number_given(text, given.label)
        if text.strip():
            givens[name] = text
    return givens
