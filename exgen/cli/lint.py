import sys

import click
from click import echo

import exgen


@click.command("lint")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--draws", metavar="N", default=100, help="How many versions to try of each (100).")
def command(sources: tuple[str, ...], draws: int) -> None:
    """Check templates: their tests, many draws, and every format.

    With no SOURCE, the whole built-in bank is checked.
    """
    reports = exgen.lint(*sources, draws=draws)
    for report in reports:
        verdict = exgen.Message("lint.failed" if report.faults else "lint.ok")
        code = "lint.tried" if report.draws else "lint.untried"
        echo(
            exgen.Message(
                code, id=report.id, verdict=verdict, different=report.different, draws=report.draws
            )
        )
        if len(report.cases) > 1:
            cases = [f"{case} {n}" for case, n in report.cases.most_common()]
            echo(f"  {exgen.Message('lint.cases', cases=cases)}")
        for message in report.faults + report.notes:
            echo(f"  {message}")
    if any(report.faults for report in reports):
        sys.exit(1)
