"""What must hold of a stored key besides its types, so that damage is told and not marked by."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from exgen.sets.key import Key
from exgen.sets.problems import Block, Exact, Part, Plot, Problem, Table

_ID = re.compile(r"[A-Z0-9]{4}-[A-Z0-9]{2}")
_LABEL = re.compile(r"[0-9]{1,4}[a-z]?")
_MARKS = re.compile(r"[0-9]{1,4}(\.[0-9]{1,4})?")
_NUMBER = re.compile(
    r"-?[0-9]{1,700}(\.[0-9]{1,99}|/[1-9][0-9]{0,700})?|(?=.*sqrt)[-+*/() 0-9sqrt]+"
)
_COUNT = {"number": 1, "line": 2, "point": 2, "drawing": 0}


def faults(key: Key) -> Iterator[str]:
    if key.format < 1 or not key.sheets:
        yield "it has no format or no sheets"
        return
    if len({sheet.id for sheet in key.sheets}) < len(key.sheets):
        yield "two sheets have the same id"
    layout = [[(part.label, part.kind) for part in p.parts] for p in key.sheets[0].problems]
    labels = [label for parts in layout for label, _ in parts]
    if not (layout and all(layout)) or len(set(labels)) < len(labels):
        yield "its parts are missing or repeated"
    for sheet in key.sheets:
        own = [[(part.label, part.kind) for part in p.parts] for p in sheet.problems]
        if not _ID.fullmatch(sheet.id) or own != layout:
            yield f"sheet {sheet.id[:10]} is unlike the others"
        for number, problem in enumerate(sheet.problems, 1):
            if not _is_sound(problem):
                yield f"sheet {sheet.id}, problem {number}"


def _is_sound(problem: Problem) -> bool:
    blocks = (*problem.question, *problem.solution)
    earlier: set[str] = set()
    for part in problem.parts:
        if part.id in earlier or (part.follows and not earlier.issuperset(part.follows.parts)):
            return False
        earlier.add(part.id)
    return all(map(_is_sound_part, problem.parts)) and all(map(_is_sound_block, blocks))


def _is_sound_part(part: Part) -> bool:
    answers = [part.exact, *part.on_the_way, *(mistake.exact for mistake in part.mistakes)]
    marks = {part.marks, *(mistake.marks for mistake in part.mistakes)}
    return bool(
        _LABEL.fullmatch(part.label)
        and all(map(_MARKS.fullmatch, marks))
        and 0 < float(part.marks) == max(map(float, marks))
        and 0 <= part.places <= 30
        and 0 <= part.space <= 30
        and part.variables in (("Y", "X"), ("X", "Y"), ("y", "x"), ("x", "y"))
        and len(part.options) <= 26
        and all(_fits(part, answer) for answer in answers)
        and all(map(_is_number, part.within or ()))
    )


def _fits(part: Part, answer: Exact) -> bool:
    if part.kind == "verdict":
        return answer in (("possible",), ("impossible",))
    if part.kind == "choice":
        return answer in [(chr(ord("A") + index),) for index in range(len(part.options))]
    return len(answer) == _COUNT[part.kind] and all(map(_is_number, answer))


@lru_cache(maxsize=1 << 16)
def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def _is_sound_block(block: Block) -> bool:
    if isinstance(block, Table):
        same_length = len({len(series) for series in block.series}) == 1 and all(block.series)
        columns = len(block.headings)
        return same_length and len(block.series) == columns and len(block.totals) in (0, columns)
    if isinstance(block, Plot):
        axes = (block.x_ticks, block.y_ticks)
        return all(2 <= len(t) <= 99 and 0 < t[-1] - t[0] < math.inf for t in axes)
    return True
