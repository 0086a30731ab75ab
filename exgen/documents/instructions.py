"""A teacher's instructions as Markdown that prints as it was typed."""

import re

from exgen.documents.escaping import MATHS
from exgen.sets.problems import Markdown

_FACTOR = "A-Za-z0-9Α-ω²³"
_PIECES = re.compile(
    rf"{MATHS.pattern}|`[^`]+`"  # which stay as they are
    r"|(?P<ending>(?<=\S)[ \t]*\n(?![ \t]*\n))"
    rf"|(?P<signs>(?<=[{_FACTOR})\]%])\*+(?=[{_FACTOR}(\[√]|[-−.][0-9])|\[)",
    re.DOTALL,
)


def as_typed(instructions: Markdown) -> Markdown:
    """Each line stays a line, and the stars of 2*3*4 are not emphasis.

    No bracket opens a link, either: pandoc is very slow to find that out for itself.
    """

    def kept(piece: re.Match[str]) -> str:
        if piece["signs"]:
            return "".join(f"\\{sign}" for sign in piece["signs"])
        return "  \n" if piece["ending"] else piece[0]

    return _PIECES.sub(kept, "\n".join(instructions.splitlines()))
