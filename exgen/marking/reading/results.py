"""What reading an answer gives: its readings, or the reason for sending it back."""

from typing import Literal, NamedTuple

from exgen.errors import ExgenError
from exgen.marking.reading.typed_numbers import TypedNumber
from exgen.messages import Message

Flaw = Literal["both_signs", "not_a_line", "no_dependent"]


class Unreadable(ExgenError):
    """An answer that must be typed again. Its message is plain text, and may quote the student."""


class Reading(NamedTuple):
    """One thing that an answer may honestly mean."""

    shown: str  # plain text
    numbers: tuple[TypedNumber, ...] = ()  # in the order of Part.exact; none for words or a flaw
    flaw: Flaw | None = None  # readable, but right for no question
    doubt: Message | None = None  # what to ask if this reading would earn more than another
    is_rescaled: bool = False  # in the question's thousands, say, which counts only if it is right
    mislabelled: Message | None = None  # what to ask if it is right: its label names something else
    pivot: tuple[TypedNumber, TypedNumber] | None = None  # the point of a point-slope line
    turned: tuple[TypedNumber, ...] = ()  # a line's numbers, if it was typed for the other variable
