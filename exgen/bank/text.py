"""A bank's Markdown, split into prose, maths and the <<slots>> in each."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from exgen.bank.schema import Figure
from exgen.bank.source import Written
from exgen.errors import ExgenError
from exgen.markup_check import MATHS

MAX_LENGTH = 50_000  # with every piece included
MAX_DEPTH = 10

SLOT = re.compile(r"<<\s*((?:(?!<<|>>).)+?)\s*>>", re.DOTALL)


class Run(NamedTuple):
    """A stretch of prose or maths: its literal text alternates with its slots' formulas."""

    dollars: str  # "", "$" or "$$"
    chunks: tuple[str, ...]


def included(text: str, pieces: Mapping[Written, Written | Figure], depth: int = 0) -> str:
    """The text with every piece of text that it names written out."""
    length = len(text)

    def piece(slot: re.Match[str]) -> str:
        nonlocal length
        found = pieces.get(Written(slot[1]))
        if not isinstance(found, str):
            return slot[0]
        if depth > MAX_DEPTH:
            raise found.place.error(f"'{slot[1]}' includes itself. Remove <<{slot[1]}>> from it.")
        inner = included(found, pieces, depth + 1)
        length += len(inner) + 1
        if length > MAX_LENGTH:
            raise ExgenError(f"With its pieces this is over {MAX_LENGTH:,} characters long.")
        return inner

    if length > MAX_LENGTH:
        raise ExgenError(f"This is over {MAX_LENGTH:,} characters long.")
    return SLOT.sub(piece, text)


def paragraphs(text: str) -> list[str]:
    return [paragraph.strip() for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]


@lru_cache(maxsize=4096)
def runs(paragraph: str) -> tuple[Run, ...]:
    found, prose, end = [], "", 0
    for match in MATHS.finditer(paragraph):
        prose += paragraph[end : match.start()]
        end = match.end()
        if maths := match["display"] or match["inline"]:
            found += [_run("", prose), _run("$$" if match["display"] else "$", maths)]
            prose = ""
        else:
            # A lone dollar is escaped, so that no value put beside it can turn it into maths.
            prose += r"\$" if match[0] == "$" else match[0]
    return (*found, _run("", prose + paragraph[end:]))


def _run(dollars: str, text: str) -> Run:
    chunks = SLOT.split(text)
    if any("<<" in literal for literal in chunks[::2]):
        raise ExgenError("A << has no >> to close it.")
    return Run(dollars, tuple(chunks))
