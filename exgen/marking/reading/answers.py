"""A typed number, line or point to the values that it may mean, and telling a blank."""

import re

from exgen.expressions.syntax import FormulaError
from exgen.marking.reading.asides import without_asides
from exgen.marking.reading.asked import Asked
from exgen.marking.reading.characters import plain
from exgen.marking.reading.doubts import Interpretation, every_reading
from exgen.marking.reading.lexicon import phrases
from exgen.marking.reading.lines import read_line
from exgen.marking.reading.numbers import read_number
from exgen.marking.reading.points import read_point
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.tokens import tokenize
from exgen.marking.reading.units import without_currency

MAX_CHARACTERS = 300
MAX_STEPS = 12
MAX_TOKENS = 100

_GRAMMARS = {"number": read_number, "line": read_line, "point": read_point}
_STEPS = ("=", "=>", ";", "\n", ",")
_NO_MEANING = " \t\r\n\xa0.!_-‐‑‒–—―−…()"  # but not ?, which a typist may put for "illegible"
_IN_WORDS = re.compile(r"(?:[^\W\d]|[ '’,./?!-]){2,60}")
_PART_LABEL = re.compile(
    r"(?:\(?(?:[0-9]{0,2}[a-h]|i+)\)|[0-9]{1,2}[a-h][:.] |q[0-9]+[a-h]?[:.)]) ?(?=.)", re.IGNORECASE
)
# A spreadsheet makes a date of 3/5.
_DATE = re.compile(r"\b(?:\d\d?([/.-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d)\b")


def is_blank(typed: str) -> bool:
    """Whether this is nothing, or only says that there is no answer: "-", "not attempted"."""
    words = typed.strip(_NO_MEANING).strip()
    if not _IN_WORDS.fullmatch(words):
        return not words
    tokens = tokenize(words.replace("’", "'"), phrases("blanks"))
    is_all_known = all(token.roles or token.kind != "word" for token in tokens)
    return is_all_known and any("blank" in token.roles for token in tokens)


def read(typed: str, asked: Asked) -> list[Reading]:
    """Every honest reading, the likeliest first. Raises Unreadable if that one cannot be read."""
    text = plain(typed)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("reading.too_long")
    if _DATE.search(text):
        raise Unreadable("reading.date")
    label = _PART_LABEL.match(text)
    whole = tokenize(text[label.end() :] if label else text, phrases("numbers"))
    if len(whole) > MAX_TOKENS:
        raise Unreadable("reading.too_long")
    if sum(token.kind in _STEPS for token in whole) > MAX_STEPS:
        raise Unreadable("reading.too_many_steps")
    tokens, direction = without_asides(without_currency(whole, asked))
    try:
        readings = every_reading(_GRAMMARS[asked.kind], tokens, Interpretation(asked, whole))
    except FormulaError as error:
        raise Unreadable(error.message) from None
    if any(number.value.p * direction < 0 for number in readings[0].numbers[-1:]):
        raise Unreadable("reading.direction")
    return readings
