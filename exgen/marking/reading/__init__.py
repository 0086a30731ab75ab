"""What a student typed to the values that it may mean. Nothing here knows the right answer."""

from exgen.marking.reading.answers import is_blank, read
from exgen.marking.reading.arithmetic import key_number
from exgen.marking.reading.asked import Asked, asked_by
from exgen.marking.reading.read_words import read_choice, read_verdict
from exgen.marking.reading.results import Flaw, Reading, Unreadable
from exgen.marking.reading.typed_numbers import TypedNumber, stand_for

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
    "stand_for",
]
