import json
from pathlib import Path

import click
from click import echo

import exgen
from exgen import Message
from exgen.cli.shared import PATH


@click.command("totals")
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=PATH)
@click.option(
    "--resit",
    "resits",
    metavar="RESIT TEST",
    type=(PATH, PATH),
    multiple=True,
    help="The set RESIT stands for the set TEST: a student's better mark counts.",
)
@click.option("--out", metavar="FILE", type=PATH, help="Also write a .xlsx or .csv file.")
@click.option("--json", "as_json", is_flag=True, help="Print each student's totals as JSON.")
def command(
    folders: tuple[Path, ...],
    resits: tuple[tuple[Path, Path], ...],
    out: Path | None,
    as_json: bool,
) -> None:
    """Total the marks of several sets, with one row for each student.

    Each DIR is the folder of a set that has been marked.
    """
    found = exgen.totals(*folders, resits=resits, out=out)
    if as_json:
        echo(json.dumps([student.as_json() for student in found]))
    else:
        rows = [[str(cell) for cell in row] for row in found.table()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        echo("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
    for message in [*found.messages, *([Message("commands.wrote", path=out)] if out else [])]:
        echo(f"\n{message}", err=as_json)
