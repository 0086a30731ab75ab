from pathlib import Path

import click
from click import echo

import exgen
from exgen.cli.shared import PATH


@click.command("new")
@click.argument("file", type=PATH)
@click.option("--from", "original", metavar="ID", default="both-lines", help="What to copy.")
def command(file: Path, original: str) -> None:
    """Start your own template or worksheet from a copy.

    FILE is the file to create, such as my-problem.yaml.
    """
    path = exgen.copy_built_in(original, file)
    echo(exgen.Message("bank.copied", path=path))
