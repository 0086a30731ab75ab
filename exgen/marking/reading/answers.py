"""A typed number, line or point to the values it may mean. Nothing here knows the right answer.

The stages are spelling, phrases, doubts, the reader for the kind, numerals, and then the grammar.
"""

import re

from exgen.marking.reading.asked import Asked
from exgen.marking.reading.doubts import meanings
from exgen.marking.reading.phrases import with_signs
from exgen.marking.reading.read_line import read_line, textbook_line
from exgen.marking.reading.read_number import plain_number, read_number
from exgen.marking.reading.read_point import read_point, with_coordinates_apart
from exgen.marking.reading.spelling import TOO_LONG, Unreadable, plain
from exgen.marking.reading.working import DISAGREE, Reading
from exgen.messages import Message

MAX_CHARACTERS = 300
MAX_STEPS = 12
MAX_SYMBOLS = 100  # numerals, words and signs

_READERS = {"number": read_number, "line": read_line, "point": read_point}
_SYMBOL = re.compile(r"[0-9.]+|[^\W\d]+|\S")
_STEP = re.compile(r"[=;\n]|, ")
_BEYOND_DOUBT = re.compile(r"-?(?![1-9][0-9]*\.[0-9]{3}$)[0-9]{1,3}(?:\.[0-9]{1,12})?")
_MONEY = re.compile(r"(?:[$£₹]|\bRs\.?) ?[0-9][^$]*$")  # those who write these group with commas


def is_blank(typed: str) -> bool:
    """Whether this is nothing, or only says that there is no answer."""
    return not typed.strip()


def read(typed: str, asked: Asked) -> list[Reading]:
    """Every honest reading, the likeliest first. Raises Unreadable if that one cannot be read."""
    if asked.kind == "number" and _BEYOND_DOUBT.fullmatch(typed):
        return [plain_number(typed)]
    if asked.kind == "line" and (line := textbook_line(typed, asked.dependent)):
        return [line]
    spelled = plain(typed)
    if len(spelled) > MAX_CHARACTERS or len(_SYMBOL.findall(spelled)) > MAX_SYMBOLS:
        raise Unreadable(TOO_LONG)
    text = with_signs(spelled)
    if len(_STEP.findall(text)) > MAX_STEPS:
        raise Unreadable("This has too many steps. Type just the final answer.")
    if asked.kind == "point":
        text = with_coordinates_apart(text)
    readings: list[Reading] = []
    for meaning in meanings(text, asked, money=bool(_MONEY.search(spelled))):
        try:
            found = _READERS[asked.kind](meaning.text, asked)
        except Unreadable:
            if not readings:
                raise
        else:
            readings += [
                each._replace(
                    doubt=each.doubt or (Message(meaning.doubt) if meaning.doubt else None)
                )
                for each in found
            ]
    # Working that holds together shows which meaning was intended.
    sound = [reading for reading in readings if reading.doubt != DISAGREE]
    if sound and "=" in text:
        return sound
    return sorted(readings, key=lambda reading: reading.doubt == DISAGREE)
