"""Whose attempt each one is, which sheets it answers, and who handed nothing in."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from exgen.gradebook.review import MAX_SHOWN, Review, Subject, shown
from exgen.responses.attempts import Attempt
from exgen.sets.key import Key, Sheet, Student
from exgen.sets.sheet_ids import bare

SAME_NAME = 0.85  # how alike a typed name must be to the one printed on its sheet
SHARED_IDS = ("section",)


@dataclass(slots=True)
class Entry:
    """An attempt, with its student and its sheets looked up."""

    attempt: Attempt
    student: Student
    sheets: dict[int, Sheet | None]  # by the index of each problem set; None for an unknown id
    own: Sheet | None  # the sheet issued to this student, if the set was made from a class list

    @property
    def sheet(self) -> str:
        ids = (found.id if found else self.attempt.sheets[n] for n, found in self.sheets.items())
        return " ".join(dict.fromkeys(ids))


def name_key(name: str) -> str:
    """The same for "Müller, Zoë" and "zoe muller"."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name)).casefold()
    return " ".join(sorted(re.sub("[,.-]", " ", plain).split()))


def ids_of(student: Student) -> list[str]:
    own = (text for heading, text in student.ids.items() if heading.lower() not in SHARED_IDS)
    return sorted(text.casefold() for text in own)


def called(student: Student) -> str:
    """The name and, to tell namesakes apart, an id."""
    name = " ".join([student.name, *(f"({text})" for text in ids_of(student)[:1])]).strip()
    return name and shown(name)


def about(attempt: Attempt, matter: str) -> Subject:
    """The subject of a decision on a whole attempt: its "sheet", "name", "row" or "repeat"."""
    answers = " | ".join(attempt.answers.values()) if any(attempt.answers.values()) else ""
    return Subject(called(attempt.student), shown(attempt.sheet), matter, shown(answers))


class Register:
    def __init__(self, key: Key, review: Review) -> None:
        self.key, self.review = key, review
        self.sheets = {bare(sheet.id): sheet for sheet in key.sheets}
        self.listed: dict[str, list[Sheet]] = defaultdict(list)  # by name and by each id
        for sheet in key.sheets:
            if sheet.student:
                for text in {name_key(sheet.student.name), *ids_of(sheet.student)}:
                    self.listed[text].append(sheet)

    def call(self, attempts: list[Attempt]) -> tuple[list[Entry], list[tuple[Student, str]]]:
        """One entry for each student who handed in; and the others, with their sheet ids."""
        groups: dict[Hashable, list[Entry]] = defaultdict(list)
        for attempt in attempts:
            if attempt.handed_in and not self._is_ignored(attempt):
                entry = self._entry(attempt)
                groups[_identity(entry)].append(entry)
        entries = list(map(self._latest, groups.values()))
        self._notice_namesakes(entries)
        return entries, self._missing(entries, attempts)

    def _is_ignored(self, attempt: Attempt) -> bool:
        if not self.review.decisions:
            return False
        for subject in (about(attempt, matter) for matter in ("row", "repeat", "sheet", "name")):
            if self.review.decision(subject).read_as.lower() == "ignore":
                self.review.add(subject, attempt.place, "Left out of the marks.", settled=True)
                return True
        return False

    def _entry(self, attempt: Attempt) -> Entry:
        subject = about(attempt, "sheet")
        sheets = {n: self.sheets.get(bare(typed)) for n, typed in attempt.sheets.items()}
        if chosen := self.sheets.get(bare(self.review.decision(subject).read_as)):
            unknown = [n for n in sheets if not sheets[n]]
            sheets |= dict.fromkeys(unknown or sheets, chosen)
            self.review.add(subject, attempt.place, f"Marked as sheet {chosen.id}.", settled=True)
        own = self._own_sheet(attempt, sheets)
        if own and not attempt.sheet and not chosen:
            sheets = dict.fromkeys(sheets, own)
        if not all(sheets.values()):
            near = own or self._near(attempt.sheet)
            problem = (
                f"This class set has no such sheet.{f' Is it {near.id}?' if near else ''} "
                "Under 'read as', type the right id, or ignore."
            )
            self.review.add(subject, attempt.place, problem)
        return Entry(attempt, own.student if own and own.student else attempt.student, sheets, own)

    def _own_sheet(self, attempt: Attempt, sheets: dict[int, Sheet | None]) -> Sheet | None:
        if not self.listed:
            return None
        subject, student = about(attempt, "name"), attempt.student
        answered = None if attempt.drawn else next(iter(sheets.values()), None)
        said = self.review.decision(subject).read_as
        chosen = self.listed.get(said.casefold()) or self.listed.get(name_key(said), [])
        if len(chosen) == 1:
            self.review.add(subject, attempt.place, "Matched to the class list.", settled=True)
            return chosen[0]
        matches = [self.listed.get(text, []) for text in (*ids_of(student), name_key(student.name))]
        own = next((found[0] for found in matches if len(found) == 1), None)
        if answered and answered.student:
            if own is answered or (not own and _alike(student.name, answered.student.name)):
                return answered
            if own:
                problem = f"This sheet was issued to {answered.student.name}."
                self.review.notice(subject, attempt.place, problem)
        if not own and any(sheets.values()):
            problem = (
                "This is not one student on the class list. "
                "Under 'read as', type their name or id as it is there."
            )
            self.review.notice(subject, attempt.place, problem)
        return own

    def _near(self, typed: str) -> Sheet | None:
        """A sheet whose id is one slip of the finger away."""
        return next(filter(None, map(self._slips.get, _shortened(bare(typed)[:10]))), None)

    @cached_property
    def _slips(self) -> dict[str, Sheet]:
        return {short: sheet for id, sheet in self.sheets.items() for short in _shortened(id)}

    def _latest(self, entries: list[Entry]) -> Entry:
        """Of one student's attempts, the last that holds an answer."""
        filled = (entry for entry in entries[::-1] if any(entry.attempt.answers.values()))
        latest = next(filled, entries[-1])
        counted = about(latest.attempt, "repeat")
        if len(entries) > 1:
            others = "; ".join(e.attempt.place for e in entries if e is not latest)[:MAX_SHOWN]
            problem = f"This student handed in more than once. This one counts, not: {others}."
            if any(about(entry.attempt, "repeat") != counted for entry in entries):
                problem += " To count the one before it, type ignore under 'read as'."
            self.review.notice(counted, latest.attempt.place, problem)
        return latest

    def _notice_namesakes(self, entries: list[Entry]) -> None:
        seen: dict[tuple[str, str], Entry] = {}
        for entry in entries:
            if entry.own or entry.student.ids:
                continue
            name = name_key(entry.student.name)
            first = seen.setdefault((name, "" if name else entry.sheet), entry)
            if first is not entry:
                problem = (
                    f"The same {'name' if name else 'sheet'} is at {first.attempt.place}. Both are "
                    "marked. If this is no other student, type ignore under 'read as'."
                )
                self.review.notice(about(entry.attempt, "row"), entry.attempt.place, problem)

    def _missing(self, entries: list[Entry], attempts: list[Attempt]) -> list[tuple[Student, str]]:
        if self.listed:
            present = {entry.own.id for entry in entries if entry.own}
            missing = [
                (s.student, s.id) for s in self.key.sheets if s.student and s.id not in present
            ]
        else:
            present = {name_key(entry.student.name) for entry in entries} | {""}
            blank = {(a.student.name, a.sheet): a.student for a in attempts if not a.handed_in}
            missing = [
                (who, id) for (name, id), who in blank.items() if name_key(name) not in present
            ]
            self._notice_unused(entries, {bare(sheet) for _, sheet in missing})
        for student, sheet in missing:
            subject = Subject(called(student), shown(sheet), "row", shown(""))
            self.review.notice(subject, "", "No answers from this student, who has no mark.")
        return missing

    def _notice_unused(self, entries: list[Entry], named: set[str]) -> None:
        if any(entry.attempt.drawn for entry in entries):
            return
        used = named | {bare(entry.sheet) for entry in entries}
        if unused := [sheet.id for id, sheet in self.sheets.items() if id not in used]:
            problem = (
                f"Nobody answered {len(unused)} of the sheets: spare copies, or absent students."
            )
            self.review.notice(Subject("", "", "unused", shown(" ".join(unused))), "", problem)


def _identity(entry: Entry) -> Hashable:
    if entry.own:
        return entry.own.id
    name = name_key(entry.student.name)
    if ids := ids_of(entry.student):
        return name, *ids
    return (name, entry.sheet) if name else id(entry)


def _alike(typed: str, printed: str) -> bool:
    """Whether the typed name is the printed one, part of it or a slip for it. No name is."""
    one, other = name_key(typed), name_key(printed)
    if set(one.split()) <= set(other.split()) or set(other.split()) <= set(one.split()):
        return True
    return SequenceMatcher(None, one[:MAX_SHOWN], other).ratio() >= SAME_NAME


def _shortened(id: str) -> Iterator[str]:
    yield id
    yield from (id[:n] + id[n + 1 :] for n in range(len(id)))
