"""What a student typed to the values that it may mean. Nothing here knows the right answer.

`characters` and `latex` give plain text, and `tokens` cuts it up by the `lexicon`. `asides` drops
what leaves the value alone. `numbers`, `lines`, `points`, `verdicts` and `choices` are grammars.
"""

from exgen.marking.reading.answers import is_blank, read
from exgen.marking.reading.asked import Asked, asked_by
from exgen.marking.reading.choices import read_choice
from exgen.marking.reading.results import Flaw, Reading, Unreadable
from exgen.marking.reading.roots import key_number
from exgen.marking.reading.typed_numbers import TypedNumber
from exgen.marking.reading.verdicts import read_verdict

__all__ = [
    "Asked",
    "Flaw",
    "Reading",
    "TypedNumber",
    "Unreadable",
    "asked_by",
    "is_blank",
    "key_number",
    "read",
    "read_choice",
    "read_verdict",
]
