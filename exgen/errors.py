"""The one error users see."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from exgen.messages import Message, Place


class ExgenError(ValueError):
    """Something the user can put right. Its message says what, where, and how.

    It is made from a Message, or from the code, place and arguments of one.
    """

    def __init__(self, code: str | Message, /, **arguments: Any) -> None:
        self.message = code if isinstance(code, Message) else Message(code, **arguments)
        super().__init__(self.message)


class at:
    """Under `with at(place):`, an error that has no place yet is given this one."""

    def __init__(self, place: Place) -> None:
        self.place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, ExgenError) and not error.message.place:
            raise ExgenError(error.message.at(self.place)) from None


def system_error(error: OSError) -> Message:
    """What the system refused, where exgen has nothing to add."""
    path = Path(str(error.filename)) if error.filename else Message("general.a_file")
    return Message("general.system_error", path=path, reason=error.strerror)


def suggestion(wrong: str, known: Iterable[str]) -> Message:
    """A sentence offering the nearest known word, or all of them when they are few."""
    words = {word.lower(): word for word in known}
    if close := get_close_matches(wrong.lower(), words, n=1):
        return Message("general.did_you_mean", word=words[close[0]])
    if 0 < len(words) <= 20:
        return Message("general.choose_from", words=list(words.values()))
    return Message("general.check_spelling")


def one_of(word: str, known: Iterable[str], code: str) -> Any:
    """The known word, in any case. `code` is the error's, and takes `word` and `hint`."""
    if word.strip().lower() not in known:
        raise ExgenError(code, word=word, hint=suggestion(word, known))
    return word.strip().lower()
