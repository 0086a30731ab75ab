from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, echo

from exgen.errors import ExgenError

if TYPE_CHECKING:
    from exgen.solving.solution import Solution


def _number(help: str, *names: str) -> Any:
    return Option(*names, metavar="NUMBER", help=help)


def command(
    table: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A spreadsheet or CSV file of the pairs.")
    ] = None,
    x: Annotated[str | None, Option("--x", metavar="LIST", help='Such as "6, 2, 10".')] = None,
    y: Annotated[str | None, Option("--y", metavar="LIST", help="One for each X.")] = None,
    columns: Annotated[
        str | None, Option(metavar="X,Y", help="The headings of the file's two columns.")
    ] = None,
    n: Annotated[str | None, _number("The number of pairs.", "--n")] = None,
    sum_x: Annotated[str | None, _number("Sum of X.")] = None,
    sum_y: Annotated[str | None, _number("Sum of Y.")] = None,
    sum_xx: Annotated[str | None, _number("Sum of X squared.")] = None,
    sum_yy: Annotated[str | None, _number("Sum of Y squared.")] = None,
    sum_xy: Annotated[str | None, _number("Sum of XY.")] = None,
    sxx: Annotated[str | None, _number("Sum of squared deviations of X.")] = None,
    syy: Annotated[str | None, _number("Sum of squared deviations of Y.")] = None,
    sxy: Annotated[str | None, _number("Sum of products of deviations.")] = None,
    mean_x: Annotated[str | None, _number("Mean of X.")] = None,
    mean_y: Annotated[str | None, _number("Mean of Y.")] = None,
    sd_x: Annotated[str | None, _number("Standard deviation of X.")] = None,
    sd_y: Annotated[str | None, _number("Standard deviation of Y.")] = None,
    var_x: Annotated[str | None, _number("Variance of X.")] = None,
    var_y: Annotated[str | None, _number("Variance of Y.")] = None,
    cov: Annotated[str | None, _number("Covariance.")] = None,
    r: Annotated[str | None, _number("Correlation coefficient.", "--r")] = None,
    b_yx: Annotated[str | None, _number("Regression coefficient of Y on X.")] = None,
    b_xy: Annotated[str | None, _number("Regression coefficient of X on Y.")] = None,
    line: Annotated[
        list[str] | None, Option(metavar="EQUATION", help="A regression line; give two.")
    ] = None,
    at_x: Annotated[str | None, _number("Estimate Y at this X.")] = None,
    at_y: Annotated[str | None, _number("Estimate X at this Y.")] = None,
    method: Annotated[
        str | None, Option(help="deviations, sums, normal-equations or assumed-means.")
    ] = None,
    assumed_x: Annotated[str | None, _number("Assumed mean of X.")] = None,
    assumed_y: Annotated[str | None, _number("Assumed mean of Y.")] = None,
    notation: Annotated[str, Option(help="chapter, chapter-b1, ib or us.")] = "chapter",
    check: Annotated[
        list[str] | None,
        Option(metavar="NAME=ANSWER", help="Mark your answer, as in r=0.6, and show no solution."),
    ] = None,
    places: Annotated[int, Option(help="The decimal places your book asks for.")] = 2,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write a .pdf, .html, .tex or .docx file.")
    ] = None,
) -> None:
    """Work any textbook problem, or check your own answers to it."""
    from exgen.files import write_bytes
    from exgen.solving.solution import solve

    if out and out.exists():
        raise ExgenError(f"{out} is already there. Choose another name.")
    solution = solve(
        table=table,
        x=x,
        y=y,
        columns=columns.split(",") if columns else None,
        lines=line or None,
        method=method,
        notation=notation,
        n=n,
        sum_x=sum_x,
        sum_y=sum_y,
        sum_xx=sum_xx,
        sum_yy=sum_yy,
        sum_xy=sum_xy,
        Sxx=sxx,
        Syy=syy,
        Sxy=sxy,
        mean_x=mean_x,
        mean_y=mean_y,
        sd_x=sd_x,
        sd_y=sd_y,
        var_x=var_x,
        var_y=var_y,
        cov=cov,
        r=r,
        b_yx=b_yx,
        b_xy=b_xy,
        at_x=at_x,
        at_y=at_y,
        assumed_x=assumed_x,
        assumed_y=assumed_y,
    )
    if out:
        write_bytes(out, solution.document(out.suffix))
        echo(f"Wrote {out}.")
    if check:
        _check(solution, check, places)
    elif not out:
        echo(solution.working())


def _check(solution: "Solution", claims: list[str], places: int) -> None:
    from exgen.documents import terminal

    pairs = (claim.partition("=") for claim in claims)
    answers = {name.strip().lower().replace("-", "_"): typed for name, _, typed in pairs}
    for name, result in solution.check(answers, places).items():
        read = f", read as {result.read_as}" if result.read_as else ""
        echo(f"{name}: {result.status}{read}. {terminal.text(result.say)}")
