from pathlib import Path
from typing import Any

import click
from click import echo

import exgen
from exgen import Message
from exgen.cli.shared import folder_argument, progress_bar, some
from exgen.cli.show import history, worths


@click.command("amend")
@folder_argument
@click.argument("part")
@click.option("--drop", is_flag=True, help="Leave it out of everyone's marks.")
@click.option("--marks", metavar="N", help="Make it worth this many marks.")
@click.option("--everyone", is_flag=True, help="Give everyone all of its marks.")
@click.option("--undo", is_flag=True, help="Take back its last amendment.")
def command(folder: Path, part: str, **change: Any) -> None:
    """Drop a part, reweight it, or give everyone its marks.

    DIR is the folder that `exgen make` wrote. PART is a label such as 2b, or 2 for a whole problem.
    """
    with progress_bar() as progress:
        made = exgen.amend(folder, part, progress=progress, **change)
    details = exgen.show(folder)
    echo("\n".join([*map(str, made.messages), "", *worths(details), *history(details)]))
    if names := [str(path.relative_to(folder)) for path in made.files]:
        echo(f"\n{Message('commands.written_again', names=some(names))}")
