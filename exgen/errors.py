"""The one error users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class ExgenError(ValueError):
    """Something the user can put right. The message says what, where, and how."""


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known word, or all of them when they are few."""
    words = {word.lower(): word for word in known}
    if close := get_close_matches(wrong.lower(), words, n=1):
        return f"Did you mean '{words[close[0]]}'?"
    if 0 < len(words) <= 20:
        return f"Choose from: {', '.join(words.values())}."
    return "Check its spelling."
