"""The recipe of a set from exgen 0.1, whose key does not hold one."""

from collections.abc import Sequence

from msgspec.structs import replace

from exgen.bank.generating.sheets import draw_sheets
from exgen.bank.loading.shared import notations
from exgen.bank.loading.worksheet import Source, read_worksheet
from exgen.errors import ExgenError
from exgen.messages import Message
from exgen.sets.key import Key, Sheet
from exgen.sets.recipe import Recipe


def recipe_for(
    key: Key, sources: tuple[Source, ...], level: str | None, notation: str | None
) -> Recipe:
    """The recipe of a format-1 set, from a worksheet that is checked against its sheets."""
    outline = key.outline().values()
    if not sources:
        raise ExgenError("changing.needs_worksheet", templates=[p.template for p in outline])

    def shape(sheet: Sheet) -> list[Message]:
        return [
            Message("changing.problem", template=p.template, marks=[q.out_of for q in p.parts])
            for p in sheet.problems
        ]

    def wording(sheets: Sequence[Sheet]) -> set[str]:
        parts = (part for sheet in sheets for part in sheet.parts)
        return {
            text for part in parts for text in (part.prompt, part.ask, part.hint, *part.variables)
        }

    # Unless the teacher says, the notation is the one whose sheets are worded most like these.
    recipe = read_worksheet(*sources, level=level, notation=notation).recipe
    tried = [recipe, *(replace(recipe, notation=str(n)) for n in ([] if notation else notations()))]
    trials = [list(draw_sheets(one, key.seed, [None] * 3)) for one in tried]
    own, new = shape(Sheet("", tuple(outline))), shape(trials[0][0])
    if own != new:
        raise ExgenError("changing.other_worksheet", own=own, new=new)
    known = wording(key.sheets)
    return tried[trials.index(min(trials, key=lambda sheets: len(wording(sheets) - known)))]
