"""Bringing a format-1 key up to date as it is opened. Its file is left as it is."""

import hashlib
import re

import msgspec
from msgspec.structs import replace

from exgen.sets.key import FORMAT, Key
from exgen.sets.problems import Calculation, Part, Problem, Vocabulary
from exgen.sets.vocabulary import coefficient_letters, texts_of, vocabulary_of

# How format 1 named the variables of a problem with no table.
_NAMES = re.compile(r"Let \$[Xx]\$ be the (.+?) and \$[Yy]\$ the (.+?)\.")
_NUMBERS = re.compile(r"(?<![_0-9])(?!000)[0-9][0-9.]*")  # but not b_1 or $000


def upgraded(key: Key) -> Key:
    return _completed(replace(key, format=FORMAT, id=_id_of(key)))


def _completed(key: Key) -> Key:
    letters = _letters_of(key)
    known: dict[str, Vocabulary | None] = {}  # most problems differ in their numbers alone

    def completed(problem: Problem) -> Problem:
        text = texts_of(problem.question)
        asks = "".join([f"\n{part.id} {part.ask} {part.prompt}" for part in problem.parts])
        if (wording := _NUMBERS.sub("0", text + asks)) not in known:
            names = _NAMES.search(text)
            story = {"X": (names[1], ""), "Y": (names[2], "")} if names else {}
            known[wording] = vocabulary_of(problem.question, problem.parts, letters, story, {})
        return replace(problem, parts=_with_givens(problem), vocabulary=known[wording])

    sheets = (replace(s, problems=tuple(map(completed, s.problems))) for s in key.sheets)
    return replace(key, sheets=tuple(sheets))


def _with_givens(problem: Problem) -> tuple[Part, ...]:
    """It stored no formulas, but marking knows the topic's own answers by their values."""
    steps = {name: v if isinstance(v, str) else tuple(v) for name, v in problem.given.items()}
    calculation = Calculation(steps=steps)
    return tuple(replace(p, calculation=calculation) if p.is_numeric else p for p in problem.parts)


def _letters_of(key: Key) -> dict[str, str]:
    """The notation was not stored, but its model answers and its symbols show it."""
    is_numbered = b"b_1" in msgspec.json.encode(key.sheets[0].problems)
    letters = {"b_1": "b_{yx}", "b_2": "b_{xy}"} if is_numbered else {}
    for part in (part for sheet in key.sheets for part in sheet.parts if part.kind == "line"):
        if " + " in part.answer or " - " in part.answer:
            return letters | coefficient_letters(slope_first=part.answer[-1].isdigit())
    return letters


def _id_of(key: Key) -> str:
    """The name that format 1 worked out afresh each time, which its LMS exports carry."""
    issued = [(s.id, [(p.template, p.given, p.question) for p in s.problems]) for s in key.sheets]
    return hashlib.sha256(msgspec.json.encode([key.title, issued])).hexdigest()[:12]
