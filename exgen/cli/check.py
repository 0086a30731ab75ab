import sys
from pathlib import Path

import click

from exgen.cli.shared import folder_argument


@click.command("check")
@folder_argument
@click.argument("sheet")
def command(folder: Path, sheet: str) -> None:
    """Answer a sheet here, and have each part marked at once.

    DIR is the folder that `exgen make` wrote, and SHEET an id such as K7QM-3F. Type ? for a hint,
    or nothing to skip a part. Piped answers go one to a line.
    """
    from exgen.practice.terminal import check
    from exgen.sets.key_file import load_key

    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    check(load_key(folder), sheet)
