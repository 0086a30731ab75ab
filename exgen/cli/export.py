from pathlib import Path
from typing import Annotated

from typer import Argument

from exgen.cli import class_sets


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder that `exgen make` wrote.")],
    formats: class_sets.Formats,
    paper: class_sets.Paper = None,
    two_sided: class_sets.TwoSided = False,
    separate: class_sets.Separate = False,
    practice_url: class_sets.PracticeUrl = "",
    layouts: class_sets.Layouts = None,
) -> None:
    """Write the same sheets in more formats."""
    from exgen.api import export

    with class_sets.progress_bar() as progress:
        made = export(
            folder,
            ",".join(formats or ()),
            paper=paper,
            two_sided=two_sided,
            separate=separate,
            practice_url=practice_url,
            layouts=layouts,
            progress=progress,
        )
    class_sets.summarise(made)
