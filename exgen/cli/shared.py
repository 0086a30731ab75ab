"""What the commands share: options, the progress bar and the closing summary."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click import echo

from exgen.sets.formats import FORMATS, Progress, quietly

if TYPE_CHECKING:
    from exgen.api.making import ClassSet

PATH = click.Path(path_type=Path)
folder_argument = click.argument("folder", metavar="DIR", type=PATH)

_OUTPUT_OPTIONS = (
    click.option("--paper", metavar="SIZE", help="a4 or letter."),
    click.option("--two-sided", is_flag=True, help="Pad sheets so that each starts a new leaf."),
    click.option(
        "--separate", is_flag=True, help="Also write a PDF or HTML file for each student."
    ),
    click.option(
        "--practice-url",
        metavar="ADDRESS",
        default="",
        help="Where you will post the practice page; prints QR codes.",
    ),
    click.option("--layouts", metavar="DIR", help="A folder of layouts to use instead of exgen's."),
)

_PURPOSES = {
    "handouts": "for the students",
    "solutions": "answers and working; keep from the students",
    "key": "needed for marking; keep it safe",
    "responses": "the grid for the students' answers",
    "practice": "for practice only; it holds the answers",
    "lms": "to import into your LMS",
}


Command = Callable[..., None]


def output_options(needs_format: bool) -> Callable[[Command], Command]:
    formats = click.option(
        "--format",
        "-f",
        "formats",
        metavar="F,F",
        multiple=True,
        required=needs_format,
        help=f"Any of {', '.join(FORMATS)}.",
    )

    def with_options(command: Command) -> Command:
        for option in reversed((formats, *_OUTPUT_OPTIONS)):
            command = option(command)
        return command

    return with_options


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield quietly
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )


def summarise(made: "ClassSet") -> None:
    sheets = len(made.key.sheets)
    echo(f"{sheets} {'sheet' if sheets == 1 else 'sheets'} in {made.folder}")
    if names := [sheet.student.name for sheet in made.key.sheets if sheet.student]:
        echo(f"  for {', '.join(names[:3])}{' and others' if names[3:] else ''}")
    groups: dict[str, list[str]] = {}
    for path in made.files:
        inner = path.relative_to(made.folder)
        groups.setdefault(inner.parts[0].partition(".")[0], []).append(str(inner))
    for group, names in groups.items():
        more = f" and {len(names) - 5} more" if len(names) > 5 else ""
        echo(f"  {', '.join(names[:5])}{more}\n      {_PURPOSES.get(group, '')}")
    for note in made.notes:
        echo(f"\n{note}")
