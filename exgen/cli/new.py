from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo


def command(
    file: Annotated[Path, Argument(help="The file to create, such as my-problem.yaml.")],
    original: Annotated[
        str, Option("--from", metavar="ID", help="The template or ready worksheet to copy.")
    ] = "both-lines",
) -> None:
    """Start your own template or worksheet from a built-in one."""
    from exgen.bank.copying import copy_built_in

    path = copy_built_in(original, file)
    echo(f"Wrote {path}. Edit it, then run:\n  exgen lint {path}\n  exgen make {path}")
