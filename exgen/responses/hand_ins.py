"""The answers files that the HTML handout saves, as attempts."""

from pathlib import Path
from typing import Literal

import msgspec

from exgen.errors import ExgenError
from exgen.files import read_bytes
from exgen.gradebook.review import Review, Subject
from exgen.responses.attempts import Attempt
from exgen.sets.key import Key, Student
from exgen.tables.spreadsheets import clean

MAX_MEGABYTES = 1
SYSTEM_FILES = ("Thumbs.db", "desktop.ini")


class HandIn(msgspec.Struct):
    exgen_answers: Literal[1]
    sheet: str
    answers: dict[str, str]
    name: str = ""


def read(path: Path, key: Key, review: Review) -> list[Attempt]:
    """One file, or all within a folder, oldest first. One that is unreadable goes to review."""
    files = [path]
    if not path.exists():
        raise ExgenError(f"There is no file {path}.")
    if path.is_dir():
        files = [file for file in path.rglob("[!.]*") if file.is_file()]
        if not any(file.suffix.lower() == ".json" for file in files):
            raise ExgenError(f"{path} holds no answers files, such as answers-K7QM-3F.json.")
    attempts = []
    for file in sorted(files, key=lambda file: (file.stat().st_mtime, file)):
        if file.name in SYSTEM_FILES:
            continue
        place = clean(file.relative_to(path.parent).as_posix())
        try:
            content = read_bytes(file, MAX_MEGABYTES).decode("utf-8-sig")
            attempts.append(_attempt(msgspec.json.decode(content, type=HandIn), place, key))
        except (ValueError, msgspec.DecodeError, RecursionError):
            problem = "This is not an answers file as the handout saves it, or it is over 1 MB."
            review.notice(Subject("", "", "file", place), place, problem)
    return attempts


def _attempt(saved: HandIn, place: str, key: Key) -> Attempt:
    sheet = key.sheets[0]
    answers = {
        part.label: clean(saved.answers.get(part.label, ""))
        for part in sheet.parts
        if part.kind != "drawing"
    }
    sheets = dict.fromkeys(range(len(sheet.problems)), clean(saved.sheet))
    attempt = Attempt(place, Student(clean(saved.name)), sheets, answers)
    if saved.answers.keys() - {part.label for part in sheet.parts}:
        attempt.doubt = "This file answers parts that the worksheet does not have."
    return attempt
