from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import echo

from exgen.cli.shared import PATH, Command
from exgen.errors import ExgenError

if TYPE_CHECKING:
    from exgen.solving.solution import Solution

_NUMBERS = {
    "n": "The number of pairs.",
    "sum_x": "Sum of X.",
    "sum_y": "Sum of Y.",
    "sum_xx": "Sum of X squared.",
    "sum_yy": "Sum of Y squared.",
    "sum_xy": "Sum of XY.",
    "Sxx": "Sum of squared deviations of X.",
    "Syy": "Sum of squared deviations of Y.",
    "Sxy": "Sum of products of deviations.",
    "mean_x": "Mean of X.",
    "mean_y": "Mean of Y.",
    "sd_x": "Standard deviation of X.",
    "sd_y": "Standard deviation of Y.",
    "var_x": "Variance of X.",
    "var_y": "Variance of Y.",
    "cov": "Covariance.",
    "r": "Correlation coefficient.",
    "b_yx": "Regression coefficient of Y on X.",
    "b_xy": "Regression coefficient of X on Y.",
    "at_x": "Estimate Y at this X.",
    "at_y": "Estimate X at this Y.",
    "assumed_x": "Assumed mean of X.",
    "assumed_y": "Assumed mean of Y.",
}


def _number_options(command: Command) -> Command:
    for name, help in reversed(_NUMBERS.items()):
        flag = "--" + name.lower().replace("_", "-")
        command = click.option(flag, name, metavar="NUMBER", help=help)(command)
    return command


@click.command("solve")
@click.argument("table", metavar="[FILE]", required=False, type=PATH)
@click.option("--columns", metavar="X,Y", help="The headings of the file's two columns.")
@click.option("--x", metavar="LIST", help='The values of X, such as "6, 2, 10".')
@click.option("--y", metavar="LIST", help="The values of Y.")
@click.option("--line", "lines", metavar="EQUATION", multiple=True, help="Give two.")
@_number_options
@click.option("--method", help="deviations, sums, normal-equations or assumed-means.")
@click.option("--notation", default="chapter", help="chapter, chapter-b1, ib or us.")
@click.option(
    "--check",
    metavar="NAME=ANSWER",
    multiple=True,
    help="Mark your answer, as in r=0.6, and show no solution.",
)
@click.option("--places", default=2, help="The decimal places your book asks for (2).")
@click.option("--out", metavar="FILE", type=PATH, help="Write a .pdf, .html, .tex or .docx file.")
def command(
    columns: str | None,
    lines: tuple[str, ...],
    check: tuple[str, ...],
    places: int,
    out: Path | None,
    **givens: Any,
) -> None:
    """Work any textbook problem, or check your answers to it.

    Give a table (as --x and --y, or a spreadsheet FILE), sums, summary statistics, two
    coefficients or two lines.
    """
    from exgen.files import write_bytes
    from exgen.solving.solution import solve

    if out and out.exists():
        raise ExgenError(f"{out} is already there. Choose another name.")
    solution = solve(columns=columns.split(",") if columns else None, lines=lines or None, **givens)
    if out:
        write_bytes(out, solution.document(out.suffix))
        echo(f"Wrote {out}.")
    if check:
        _check(solution, check, places)
    elif not out:
        echo(solution.working())


def _check(solution: "Solution", claims: tuple[str, ...], places: int) -> None:
    from exgen.documents import terminal

    pairs = (claim.partition("=") for claim in claims)
    answers = {name.strip().lower().replace("-", "_"): typed for name, _, typed in pairs}
    for name, result in solution.check(answers, places).items():
        read = f", read as {result.read_as}" if result.read_as else ""
        echo(f"{name}: {result.status}{read}. {terminal.text(result.say)}")
