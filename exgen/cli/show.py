from pathlib import Path

import click
from click import echo

import exgen
from exgen import Message, marks_text
from exgen.cli.shared import folder_argument, quoted


@click.command("show")
@folder_argument
def command(folder: Path) -> None:
    """Show what a set was made from, its history and its import steps.

    DIR is the folder that `exgen make` wrote.
    """
    details = exgen.show(folder)
    key = details.key
    lines = [key.title, str(Message("commands.sheets_in", count=len(key.sheets), folder=folder))]
    lines += ["", *_recipe(details), "", *worths(details), *history(details)]
    lines += ["", str(Message("commands.formats", formats=list(details.files) or ["-"]))]
    lines += [f"  {choice}" for choice in details.printing.described(key.paper)]
    lines += [f"\n{step}" for steps in details.steps.values() for step in steps]
    if key.recipe:
        lines += ["", str(Message("commands.start_from", folder=quoted(folder)))]
    echo("\n".join(lines))


def _recipe(details: "exgen.SetDetails") -> list[str]:
    key = details.key
    if not key.recipe:
        templates = [problem.template for problem in key.outline().values()]
        return [str(Message("commands.no_recipe", templates=templates))]
    lines = [str(Message("commands.made_from", notation=key.recipe.notation, seed=key.seed))]
    for item in key.recipe.items:
        lines.append(f"  {item.template}: {item.title} ({'; '.join(map(str, item.described()))})")
    return lines


def worths(details: "exgen.SetDetails") -> list[str]:
    """What each part is worth now."""
    parts = details.key.outline_parts().values()
    each = []
    for part in parts:
        worth: object = marks_text(part.out_of)
        if part.standing == "dropped":
            worth = Message("commands.is_dropped")
        elif part.standing == "everyone":
            worth = Message("commands.is_for_everyone", marks=part.out_of)
        each.append(f"{part.label} ({worth})")
    return [str(Message("commands.worths", parts=each, total=sum(part.out_of for part in parts)))]


def history(details: "exgen.SetDetails") -> list[str]:
    lines = []
    for when, message, is_undone, _ in details.history:
        step = Message("commands.was_undone", step=message) if is_undone else message
        lines.append(f"  {when:%Y-%m-%d %H:%M}  {step}")
    return [str(Message("commands.history")), *lines] if lines else []
