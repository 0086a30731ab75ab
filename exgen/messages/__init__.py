"""Everything that exgen tells a person is a Message: a code, its arguments and perhaps a place.

The words are in english/, where the code "sets.no_key" is the entry `no_key` of sets.toml. Code
that must act on a message looks at its code, arguments or place, and never at its words.

An entry is a format string. Beyond what `str.format` does, a list is joined with commas, a Fraction
is shown as marks, a Message is worded in its turn, and `{count:sheet|sheets}` picks a word by a
number. An entry may instead be a table of two such strings, `text` and `app`, where the app must
not speak of commands.
"""

import os
import tomllib
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple


class Place(NamedTuple):
    """Where in a user's file something is."""

    file: str
    line: int = 0
    field: str = ""

    def __str__(self) -> str:
        return _Wording(None).place(self)


@dataclass(init=False, slots=True)
class Message:
    code: str
    arguments: dict[str, Any]
    place: Place | None

    def __init__(self, code: str, /, *, place: Place | None = None, **arguments: Any) -> None:
        self.code, self.arguments, self.place = code, arguments, place

    def __str__(self) -> str:
        return _Wording(None).message(self)

    def at(self, place: Place | None) -> "Message":
        """The same message about another place, or about none."""
        return Message(self.code, place=place, **self.arguments)

    def in_app(self, folder: Path) -> str:
        """The words for the app, which gives paths from its own folder."""
        return _Wording(folder).message(self)


def marks_text(marks: Fraction) -> str:
    """Marks as they are shown everywhere: 3, 1.5, 0.67."""
    return str(marks_number(marks))


def marks_number(marks: Fraction) -> int | float:
    """The same figure, for JSON or a spreadsheet. A half goes up, as schools teach."""
    hundredths = (200 * marks.numerator + marks.denominator) // (2 * marks.denominator)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def first_few(names: list[str], most: int = 10) -> list[str]:
    """As many as a message has room for, and a sign that there are more."""
    return names[:most] + ["…"] * (len(names) > most)


@cache  # a class's marking asks for thousands of sentences
def entries(area: str) -> dict[str, str | dict[str, str]]:
    """The words of one area's messages, by name."""
    return tomllib.loads(files(__name__).joinpath(f"english/{area}.toml").read_text("utf-8"))


class _Wording(Formatter):
    def __init__(self, app_folder: Path | None) -> None:
        self.app_folder = app_folder

    def message(self, message: Message) -> str:
        area, _, name = message.code.partition(".")
        entry = entries(area)[name]
        if isinstance(entry, dict):
            entry = entry["app" if self.app_folder else "text"]
        words = self.vformat(entry, (), message.arguments) if "{" in entry else entry
        return f"{self.place(message.place)}: {words}" if message.place else words

    def place(self, place: Place) -> str:
        line = place.line and Message("general.line", number=place.line)
        return ", ".join(map(str, filter(None, (self.path(place.file), line, place.field))))

    def path(self, path: str | Path) -> str:
        return str(path).removeprefix(f"{self.app_folder}{os.sep}" if self.app_folder else "")

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return one if value == 1 else many
        match value:
            case Message():
                return self.message(value)
            case Place():
                return self.place(value)
            case Path():
                return self.path(value)
            case Fraction():
                return marks_text(value)
            case list() | tuple():
                return ", ".join(self.format_field(each, format_spec) for each in value)
        return format(value, format_spec)
