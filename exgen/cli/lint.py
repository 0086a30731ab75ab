from typing import Annotated

from typer import Argument, Exit, Option, echo


def command(
    sources: Annotated[
        list[str] | None,
        Argument(metavar="[SOURCE]...", help="What to check; the built-in bank if none."),
    ] = None,
    draws: Annotated[int, Option(metavar="N", help="How many versions to try of each.")] = 100,
) -> None:
    """Check templates: their tests, many draws, and every format."""
    from exgen.bank.lint import lint

    reports = lint(*sources or (), draws=draws)
    for report in reports:
        variety = f", {report.different} different in {report.draws} draws" if report.draws else ""
        echo(f"{report.id}: {'FAILED' if report.faults else 'ok'}{variety}")
        if len(report.cases) > 1:
            echo("  cases: " + ", ".join(f"{case} {n}" for case, n in report.cases.most_common()))
        for message in report.faults + report.notes:
            echo(f"  {message}")
    if any(report.faults for report in reports):
        raise Exit(1)
