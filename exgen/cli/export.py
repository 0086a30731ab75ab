from pathlib import Path
from typing import Any

import click

from exgen.cli.shared import folder_argument, output_options, progress_bar, summarise


@click.command("export")
@folder_argument
@output_options(needs_format=True)
def command(folder: Path, formats: tuple[str, ...], **choices: Any) -> None:
    """Write the same sheets in more formats.

    DIR is the folder that `exgen make` wrote.
    """
    from exgen.api.making import export

    with progress_bar() as progress:
        made = export(folder, ",".join(formats), progress=progress, **choices)
    summarise(made)
