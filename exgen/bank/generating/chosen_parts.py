"""Asking only some of a template's parts: their new letters, and the working that goes with them.

A solution is divided by the labels **(a)**, **(b)** and so on. What comes before the first belongs
to every part.
"""

import re
from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from msgspec.structs import replace

from exgen.bank.generating.filling import Filler
from exgen.bank.loading.picks import Pick
from exgen.bank.loading.schema import FigureFields, PartFields
from exgen.bank.loading.slots import SLOT, included, paragraphs
from exgen.bank.loading.yaml_text import Written
from exgen.expressions.printing import as_formula
from exgen.expressions.scope import Scope
from exgen.expressions.syntax import names_in, parse
from exgen.expressions.values import Line
from exgen.sets.problems import Follows, Part

Parts = Mapping[Written, PartFields]

_LABEL = re.compile(r"\*\*(\([a-z]\)(?:(?:,| and) \([a-z]\))*)\*\* ?")
_LETTER = re.compile(r"\(([a-z])\)")


def only(parts: Sequence[Part], pick: Pick, number: int, scope: Scope) -> tuple[Part, ...]:
    """The parts asked, lettered afresh and with the space chosen for them."""
    letters = _letters_of(pick.asked)
    return tuple(
        replace(
            part,
            label=f"{number}{letters[part.id]}",
            follows=_follows(part, pick.asked, scope),
            space=pick.space.get(part.id, part.space),
        )
        for part in parts
        if part.id in letters
    )


def _follows(part: Part, asked: Sequence[str], scope: Scope) -> Follows | None:
    """Nothing follows through from a part that is left out."""
    if not part.follows or not (kept := tuple(id for id in part.follows.parts if id in asked)):
        return None
    others = {id: as_formula(scope[id]) for id in part.follows.parts if id not in asked}
    return replace(part.follows, parts=kept, values=part.follows.values | others)


def _letters_of(asked: Sequence[str]) -> dict[str, str]:
    """Each part's letter. A problem's only part has none."""
    return dict(zip(asked, ascii_lowercase if len(asked) > 1 else [""], strict=False))


def working_for(solution: Written, parts: Parts, asked: Sequence[str], filler: Filler) -> Written:
    """The solution of the parts asked, with any other part that they rest on as a plain step."""
    if len(asked) == len(parts):
        return solution
    names, letters = dict(zip(ascii_lowercase, parts, strict=False)), _letters_of(asked)
    shown = _with_steps(parts, asked)
    text, *rest = _LABEL.split(solution)
    for label, section in zip(rest[::2], rest[1::2], strict=True):
        own = [names.get(letter, "") for letter in _LETTER.findall(label)]
        if shown.isdisjoint(own):
            text += "\n\n"
        else:
            label = ", ".join(f"({letters[name]})" for name in own if letters.get(name))
            text += f"**{label}** {section}" if label else section
    unasked = [
        filler.value(part.answer, Line)
        for name, part in parts.items()
        if part.shape.is_equation and name not in shown
    ]
    kept = (each for each in paragraphs(text) if not _plots_any(each, unasked, filler))
    return solution.saying("\n\n".join(kept))


def _with_steps(parts: Parts, asked: Sequence[str]) -> set[str]:
    """The parts asked, and the earlier ones whose working theirs goes on from."""
    shown = set(asked)
    for name, part in reversed(list(parts.items())):
        if name in shown:
            shown.update(part.needs, part.uses)
            if part.shape.is_formula:
                shown |= names_in(parse(part.answer))
    return shown


def _plots_any(paragraph: str, lines: list[Line], filler: Filler) -> bool:
    names = SLOT.findall(included(paragraph, filler.pieces))
    figures = (filler.pieces.get(name) for name in names)
    plots = (each.plot for each in figures if isinstance(each, FigureFields) and each.plot)
    return any(filler.value(f, Line) in lines for plot in plots for f in plot.lines.values())
