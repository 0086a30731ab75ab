from pathlib import Path
from typing import Any

import click
from click import echo

import exgen
from exgen import Message
from exgen.cli.shared import encoding_option, folder_argument, list_files, progress_bar, some


@click.command("add")
@folder_argument
@click.option("--roster", metavar="FILE", help="The longer class list, in any order.")
@encoding_option
@click.option("--versions", metavar="N", type=int, help="How many spare sheets to add.")
@click.option(
    "--worksheet",
    metavar="SOURCE",
    multiple=True,
    help="What a set from exgen 0.1 was made from: its worksheet, or each template in turn.",
)
@click.option("--level", help="The level of such a set, if it was not the standard one.")
@click.option("--notation", help="Its notation, if exgen tells it wrongly from the sheets.")
def command(folder: Path, **choices: Any) -> None:
    """Add sheets for late students, or spare ones.

    DIR is the folder that `exgen make` wrote. Nobody else's sheet or mark changes.
    """
    with progress_bar() as progress:
        made = exgen.add(folder, progress=progress, **choices)
    if made.added:
        names = [f"{s.student.name} ({s.id})" if s.student else s.id for s in made.added]
        echo(Message("commands.added", count=len(names), names=some(names, 10), folder=folder))
    list_files(made)
