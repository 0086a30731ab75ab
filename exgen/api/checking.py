"""A student's own check of a sheet."""

from pathlib import Path

from exgen.practice import terminal
from exgen.sets.amendments import amended
from exgen.sets.key_file import load_key


def check_in_terminal(folder: str | Path, sheet: str) -> None:
    """Ask each part of the sheet on standard input, and mark it at once."""
    terminal.check(amended(load_key(Path(folder))), sheet)
