import sys
from pathlib import Path
from typing import Annotated

from typer import Argument


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder that `exgen make` wrote.")],
    sheet: Annotated[str, Argument(metavar="SHEET", help="The sheet's id, such as K7QM-3F.")],
) -> None:
    """Answer a sheet here, and have each part marked at once.

    Type ? for a hint, or nothing to skip a part. Piped answers go one to a line.
    """
    from exgen.key import load_key
    from exgen.practice.terminal import check

    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    check(load_key(folder), sheet)
