"""The line that heads a question in an LMS, by which its downloads name a version."""

import re

from exgen.messages import Message
from exgen.sets.sheet_ids import ALPHABET, DIGITS, LETTERS

# A sheet id, a few words in any language, and a whole number that is no part of a sum.
_HEADING = re.compile(
    rf"(?<![A-Za-z0-9])([{LETTERS}][{DIGITS}][{LETTERS}][{ALPHABET}]-[{ALPHABET}]{{2}})"
    r"(?![A-Za-z0-9])[^0-9=+*^\n]{1,30}(?<![-−])([0-9]{1,5})(?![A-Za-z0-9]|[.,/][0-9])"
    r"(?P<ends_line>\s\s|\n|$)?"
)


def heading(sheet_id: str, problem: int) -> str:
    """In any wording, the id must come first and the number after it."""
    return str(Message("lms.heading", sheet=sheet_id, problem=problem))


def sheet_and_problem(text: str) -> tuple[str, int] | None:
    """The sheet id and the problem number that a question's text is headed with, if it is."""
    # The teacher's instructions come first, and may mention an id in passing.
    found = min(_HEADING.finditer(text), key=lambda each: each["ends_line"] is None, default=None)
    return (found[1], int(found[2])) if found else None
