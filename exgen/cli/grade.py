import json
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click import echo

from exgen.cli.shared import PATH, folder_argument, progress_bar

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


@click.command("grade")
@folder_argument
@click.argument("responses", nargs=-1, required=True, type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print each student's marks as JSON.")
def command(folder: Path, responses: tuple[Path, ...], as_json: bool) -> None:
    """Mark a class, and write its gradebook, feedback and report.

    DIR is the folder that `exgen make` wrote. RESPONSES are filled-in grids (CSV, TSV, xlsx, ods),
    Moodle Responses downloads, or folders of answers files.
    """
    from exgen.gradebook.grading import grade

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
