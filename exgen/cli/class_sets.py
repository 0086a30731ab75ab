"""What `make` and `export` share: their options, the progress bar and the closing summary."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, echo

from exgen.output import FORMATS, Progress, quietly

if TYPE_CHECKING:
    from exgen.api import ClassSet

Formats = Annotated[
    list[str] | None,
    Option("--format", "-f", metavar="F,F", help=f"Any of {', '.join(FORMATS)}."),
]
Paper = Annotated[str | None, Option(metavar="SIZE", help="a4 or letter.")]
TwoSided = Annotated[
    bool, Option("--two-sided", help="Add blank pages so that each sheet starts a new leaf.")
]
Separate = Annotated[
    bool, Option("--separate", help="Also write one PDF or HTML handout for each student.")
]
PracticeUrl = Annotated[
    str, Option(metavar="ADDRESS", help="Where you will post the practice page; prints QR codes.")
]
Layouts = Annotated[
    Path | None, Option(metavar="DIR", help="A folder of layouts to use instead of exgen's.")
]

_PURPOSES = {
    "handouts": "for the students",
    "solutions": "answers and working; keep from the students",
    "key": "needed for marking; keep it safe",
    "responses": "the grid for the students' answers",
    "practice": "for practice only; it holds the answers",
    "lms": "to import into your LMS",
}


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
    groups: dict[str, list[str]] = {}
    for path in made.files:
        inner = path.relative_to(made.folder)
        groups.setdefault(inner.parts[0].partition(".")[0], []).append(str(inner))
    for group, names in groups.items():
        more = f" and {len(names) - 5} more" if len(names) > 5 else ""
        echo(f"  {', '.join(names[:5])}{more}\n      {_PURPOSES.get(group, '')}")
    for note in made.notes:
        echo(f"\n{note}")
