"""The answers files that the HTML handout saves, as attempts."""

from pathlib import Path
from typing import Literal

import msgspec

from exgen.errors import ExgenError
from exgen.files import read_bytes
from exgen.messages import Message, Place
from exgen.responses.attempts import Attempt, FileNotice, Responses
from exgen.sets.key import Key, Student
from exgen.sets.problems import Part
from exgen.tables.rows import clean

MAX_MEGABYTES = 1
SYSTEM_FILES = ("Thumbs.db", "desktop.ini")


class HandIn(msgspec.Struct):
    exgen_answers: Literal[1]
    sheet: str
    answers: dict[str, str]
    name: str = ""


def read(path: Path, key: Key) -> Responses:
    """One file, or all within a folder, oldest first. One that is unreadable gets a notice."""
    files = [path]
    if not path.exists():
        raise ExgenError("responses.no_file", path=path)
    if path.is_dir():
        files = [file for file in path.rglob("[!.]*") if file.is_file()]
        if not any(file.suffix.lower() == ".json" for file in files):
            raise ExgenError("responses.no_answers_files", path=path)
    found, parts = Responses(), key.outline_parts()
    for file in sorted(files, key=lambda file: (file.stat().st_mtime, file)):
        if file.name in SYSTEM_FILES:
            continue
        name = clean(file.relative_to(path.parent).as_posix())
        try:
            content = read_bytes(file, MAX_MEGABYTES).decode("utf-8-sig")
            found.attempts.append(_attempt(msgspec.json.decode(content, type=HandIn), name, parts))
        except (ValueError, msgspec.DecodeError, RecursionError):
            message = Message("responses.not_an_answers_file", megabytes=MAX_MEGABYTES)
            found.notices.append(FileNotice(name, message))
    return found


def _attempt(saved: HandIn, name: str, parts: dict[str, Part]) -> Attempt:
    answers = {
        label: clean(saved.answers.get(label, "")) for label in parts if not parts[label].by_hand
    }
    attempt = Attempt(Place(name), Student(clean(saved.name)), clean(saved.sheet), answers)
    if saved.answers.keys() - parts.keys():
        attempt.doubt = Message("responses.extra_parts")
    return attempt
