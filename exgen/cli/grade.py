import gc
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, echo

from exgen.cli.class_sets import progress_bar

if TYPE_CHECKING:
    from exgen.gradebook.grading import ClassMarks

MOST_SHOWN = 15
_PURPOSES = {
    "gradebook.csv": "to import into your LMS",
    "gradebook.xlsx": "the same, for a spreadsheet",
    "report.html": "how the class did",
    "review.xlsx": "settle or override marks here, then grade again",
    "feedback": "a page for each student",
}


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder that `exgen make` wrote.")],
    responses: Annotated[
        list[Path],
        Argument(
            metavar="RESPONSES...",
            help="Filled-in grids (CSV, TSV, xlsx, ods), Moodle Responses downloads, "
            "or folders of answers files.",
        ),
    ],
    as_json: Annotated[bool, Option("--json", help="Print each student's marks as JSON.")] = False,
) -> None:
    """Mark a class: gradebook, feedback pages, report and review list."""
    from exgen.gradebook.grading import grade

    gc.set_threshold(100_000)  # or a large key is searched for garbage again and again
    with progress_bar() as progress:
        marked = grade(folder, *responses, progress=progress)
    if as_json:
        echo(json.dumps([student.as_json() for student in marked]))
    echo("\n".join(_summary(marked)), err=as_json)


def _summary(marked: "ClassMarks") -> list[str]:
    pending = sum(bool(student.pending) for student in marked)
    lines = [
        f"Marked {len(marked)} {'student' if len(marked) == 1 else 'students'}"
        + (f", {pending} with marks pending." if pending else ".")
    ]
    width = max(len(str(path)) for path in marked.files)
    lines += [f"  {path!s:{width}}  {_PURPOSES[path.name]}" for path in marked.files]
    if marked.review:
        lines.append(f"\nTo review ({len(marked.review)}):")
    for item in marked.review[:MOST_SHOWN]:
        heading = ", ".join(filter(None, (item.place, *item.subject[:2], item.quote)))
        lines.append(f"  {heading}\n      {item.problem}")
    if len(marked.review) > MOST_SHOWN:
        lines.append(f"  and {len(marked.review) - MOST_SHOWN} more in review.xlsx")
    return lines
