from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from exgen.cli import class_sets


def command(
    sources: Annotated[
        list[str] | None,
        Argument(
            metavar="[SOURCE]...",
            help="Template ids, template files, folders or worksheet files. See `exgen list`.",
        ),
    ] = None,
    versions: Annotated[int | None, Option(metavar="N", help="How many sheets (30).")] = None,
    roster: Annotated[
        Path | None, Option(metavar="FILE", help="A class list: one named sheet for each student.")
    ] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="The same seed gives the same sheets.")
    ] = None,
    formats: class_sets.Formats = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write (a new folder, class-set).")
    ] = None,
    title: Annotated[str | None, Option(help="Printed on every sheet.")] = None,
    instructions: Annotated[str | None, Option(help="Printed under the title.")] = None,
    level: Annotated[str | None, Option(help="easy, standard, hard or realistic.")] = None,
    notation: Annotated[str | None, Option(help="chapter, chapter-b1, ib or us.")] = None,
    paper: class_sets.Paper = None,
    two_sided: class_sets.TwoSided = False,
    separate: class_sets.Separate = False,
    practice_url: class_sets.PracticeUrl = "",
    layouts: class_sets.Layouts = None,
) -> None:
    """Make worksheets, solutions and a key for a class.

    With no SOURCE each sheet has four standard problems. The formats are pdf, html and latex
    unless you name others.
    """
    from exgen.api import DEFAULT_FORMATS, make

    with class_sets.progress_bar() as progress:
        made = make(
            *sources or (),
            versions=versions,
            roster=roster,
            seed=seed,
            formats=",".join(formats or DEFAULT_FORMATS),
            out=out,
            title=title,
            instructions=instructions,
            level=level,
            notation=notation,
            paper=paper,
            two_sided=two_sided,
            separate=separate,
            practice_url=practice_url,
            layouts=layouts,
            progress=progress,
        )
    class_sets.summarise(made)
    folder, grid = (
        f'"{path}"' if " " in str(path) else path
        for path in (made.folder, made.folder / "responses.xlsx")
    )
    echo(f"\nTo mark the class, fill in the grid and run:\n  exgen grade {folder} {grid}")
