"""Reading a pair of numbers, in order or by name."""

import re

from exgen.marking.reading.asked import Asked
from exgen.marking.reading.phrases import is_label, unwrapped
from exgen.marking.reading.read_number import chain
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.working import DISAGREE, Reading, conclusion

# The first that is present parts the coordinates, so a comma does only when nothing else does.
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r"[;|\n]",
        r",? (?:and|&) ",
        r", ",
        r"(?<=[0-9)])[ ,]+(?=[^\W\d][^0-9=]*=)",
        r",",
        r"(?<=[0-9]) (?=[0-9])(?!.*/)",
    )
]
_NAME = re.compile(r"([^0-9=(\[<]+?)(?:= ?|(?=[(\[<][^()]*[0-9]))")
_AXIS = re.compile(r"(?<![^\W_])(?:mean|avg|mu|μ|m)?([xy])(?:bar|mean|0)?(?![^\W_])", re.IGNORECASE)
_TWO = "Give two numbers, as in (3, 4.5)."


def with_coordinates_apart(text: str) -> str:
    """Put ; between the coordinates, so that any comma left belongs to a numeral."""
    text = text.lstrip("=> ")
    while (name := _NAME.match(text)) and is_label(name[1]) and len(_AXIS.findall(name[1])) != 1:
        if [axis.lower() for axis in _AXIS.findall(name[1])][:1] == ["y"]:
            raise Unreadable("Give X first, then Y.")
        text = text[name.end() :]
    # (x, y) = (6, 8) is x = 6 and y = 8.
    pairs = [_parted(unwrapped(pair)) for pair in re.split(r"(?<=\)) ?= ?(?=\()", text)]
    return ";".join("=".join(steps) for steps in zip(*pairs, strict=True))


def _parted(pair: str) -> list[str]:
    for separator in _SEPARATORS:
        if len(pieces := separator.split(pair)) > 1:
            break
    if len(pieces) != 2 or any(";" in piece for piece in pieces):
        raise Unreadable(_TWO)
    return [piece.strip(" ,") for piece in pieces]


def read_point(text: str, asked: Asked) -> list[Reading]:
    (x, x_axis), (y, y_axis) = (_coordinate(piece, asked) for piece in text.split(";"))
    if x_axis == y_axis != "":
        raise Unreadable("Give one value for X and one for Y.")
    if x_axis == "y" or y_axis == "x":
        x, y = y, x
    flaw = x.flaw or y.flaw
    return [Reading(f"({x.shown}, {y.shown})", () if flaw else x.numbers + y.numbers, flaw)]


def _coordinate(text: str, asked: Asked) -> tuple[Reading, str]:
    """Its value, and the axis that its label names."""
    label, steps = chain(text, asked)
    reading, *rivals = conclusion([steps], asked.places)
    if rivals:
        raise Unreadable(DISAGREE)
    axes = _AXIS.findall(label)
    if label and len(axes) != 1:
        raise Unreadable(_TWO)
    return reading, "".join(axes)
