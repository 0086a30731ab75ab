from typing import Any

import click

from exgen.cli.shared import output_options, progress_bar, summarise


@click.command("make")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--versions", metavar="N", type=int, help="How many sheets (30).")
@click.option("--roster", metavar="FILE", help="A class list: one named sheet for each student.")
@click.option("--seed", metavar="S", help="The same seed gives the same sheets.")
@click.option("--out", metavar="DIR", help="Where to write (a new folder, class-set).")
@click.option("--title", help="Printed on every sheet.")
@click.option("--instructions", help="Printed under the title.")
@click.option("--level", help="easy, standard, hard or realistic.")
@click.option("--notation", help="chapter, chapter-b1, ib or us.")
@output_options(needs_format=False)
def command(sources: tuple[str, ...], formats: tuple[str, ...], **choices: Any) -> None:
    """Make worksheets, solutions and a key for a class.

    A SOURCE is a template id (see `exgen list`), a template file, a folder or a worksheet file.
    With none, each sheet has four standard problems. The formats are pdf, html and latex unless
    you name others.
    """
    from exgen.api.making import DEFAULT_FORMATS, make

    with progress_bar() as progress:
        names = ",".join(formats or DEFAULT_FORMATS)
        made = make(*sources, formats=names, progress=progress, **choices)
    summarise(made)
    paths = (str(path) for path in (made.folder, made.folder / "responses.xlsx"))
    quoted = " ".join(f'"{path}"' if " " in path else path for path in paths)
    click.echo(f"\nTo mark the class, fill in the grid and run:\n  exgen grade {quoted}")
