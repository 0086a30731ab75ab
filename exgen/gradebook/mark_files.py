"""A file of final marks for each LMS's gradebook, in the layout that its importer reads.

An empty cell erases a mark there, so a student without a final total has no row at all.
"""

import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from exgen.gradebook.results import MarkFile, StudentMarks
from exgen.messages import Message, first_few, marks_number, marks_text
from exgen.sets.key import Key
from exgen.sets.students import alike, id_key
from exgen.tables.people import words
from exgen.tables.rows import FORMULA
from exgen.tables.spreadsheets import Cell, as_csv

MOODLE, CANVAS, BLACKBOARD, BRIGHTSPACE = MARK_FILES = tuple(
    f"marks/for-{lms}.csv" for lms in ("moodle", "canvas", "blackboard", "brightspace")
)
MOODLE_MOST = Fraction(100)  # its importer makes a new column out of this, and takes no more

# Each kind of id, by the `words` of the headings under which class lists have it.
_KINDS = {
    "Username": r"user ?name|(sis )?login( id)?",
    "ID number": r"id ?number",
    "SIS User ID": r"sis user id",
    "OrgDefinedId": r"org ?defined ?id",
    "ID": r"id",
}
EMAIL = "Email address"
IN_DOWNLOAD = "in the download"  # under a heading of Moodle's, in some language


class _Final(NamedTuple):
    name: str
    ids: dict[str, str]  # by kind
    share: Fraction  # of the marks that they could earn


class _Marks(NamedTuple):
    """What the files are made from."""

    finals: list[_Final]
    shared: set[tuple[str, str]]  # each kind and id that several students have
    column: str
    out_of: Fraction

    def having(self, *kinds: str) -> list[_Final]:
        """Those whom one of these ids identifies, and none mistakes for another."""
        return [
            one
            for one in self.finals
            if (ids := {(kind, id_key(one.ids[kind])) for kind in kinds if kind in one.ids})
            and ids.isdisjoint(self.shared)
        ]

    def file(
        self, name: str, lms: str, listed: list[_Final], content: bytes, step: Message
    ) -> MarkFile | None:
        present = set(map(id, listed))
        names = [one.name for one in self.finals if id(one) not in present]
        shown = first_few(names)
        left_out = Message("gradebook.not_identified", count=len(names), names=shown, lms=lms)
        return (
            MarkFile(name, lms, content, [step, left_out] if names else [step]) if listed else None
        )


def mark_files(key: Key, students: list[StudentMarks]) -> list[MarkFile]:
    """For each LMS that would know at least one student who has a final total."""
    ids = [_ids(student) for student in students]
    uses = Counter((kind, id_key(id)) for own in ids for kind, id in own.items())
    finals = [
        _Final(student.name, own, student.marks / student.out_of)
        for student, own in zip(students, ids, strict=True)
        if student.out_of and not student.pending
    ]
    out_of = max((student.out_of for student in students), default=Fraction(0))
    marks = _Marks(finals, {id for id in uses if uses[id] > 1}, _column(key), out_of)
    files = (_moodle(marks, students), _canvas(marks), _blackboard(marks), _brightspace(marks))
    return list(filter(None, files))


def _ids(student: StudentMarks) -> dict[str, str]:
    """From the class list and, better still, from the LMS itself."""
    attempt, found = student.attempt, {}
    from_lms = attempt.student.ids if attempt.sitting else {}
    if not alike(attempt.student.name, student.name) and attempt.student.ids != student.ids:
        from_lms = {}  # the teacher has said that it is somebody else's work
    for heading, id in (student.ids | from_lms).items():
        kind = next((k for k, name in _KINDS.items() if re.fullmatch(name, words(heading))), "")
        if FORMULA.match(id.removeprefix("#")):
            continue  # it would be written with an apostrophe, and an unknown id stops an import
        if kind or "@" in id or heading in from_lms:
            found[kind or (EMAIL if "@" in id else IN_DOWNLOAD)] = id.removeprefix("#")
    # A school's own number could be another student's in Canvas, whose lists have sections.
    if "section" not in map(words, student.ids) and "SIS User ID" not in found:
        found.pop("ID", None)
    return found


def _column(key: Key) -> str:
    """The set's id keeps it from replacing the marks of another set with the same title."""
    # Brightspace refuses these signs, and Canvas drops a column called like one of its totals.
    title = " ".join(re.sub(r'[/"*<>+=|,%\[\]@]', " ", key.title[:100]).split()).lstrip("- ")
    title = re.sub(r"(Current|Final|Override) (Score|Points|Grade)", lambda m: m[0].lower(), title)
    return str(Message("gradebook.column", title=title, set=key.id[-6:]))


def _moodle(marks: _Marks, students: list[StudentMarks]) -> MarkFile | None:
    """Out of the quiz's maximum, to go in its column; or else out of a new column's."""
    sittings = filter(None, (student.attempt.sitting for student in students))
    maxima = {sitting.quiz_out_of for sitting in sittings}
    quiz = Fraction(maxima.pop() or 0) if len(maxima) == 1 else Fraction(0)
    out_of = min(quiz or MOODLE_MOST, MOODLE_MOST)
    kind = max((EMAIL, "Username", "ID number", IN_DOWNLOAD), key=lambda k: len(marks.having(k)))
    listed, heading = marks.having(kind), kind
    if kind == IN_DOWNLOAD:
        id = listed[0].ids[kind]
        heading = next(h for s in students for h, own in s.attempt.student.ids.items() if own == id)
    column = str(Message("gradebook.column_out_of", column=marks.column, out_of=out_of))
    rows = [[one.ids[kind], one.name, marks_number(one.share * out_of)] for one in listed]
    step = Message("gradebook.into_moodle", file=MOODLE, id=heading)
    if quiz > MOODLE_MOST:
        step = Message("gradebook.into_long_moodle_quiz", file=MOODLE, id=heading, out_of=quiz)
    elif quiz:
        step = Message("gradebook.into_moodle_quiz", file=MOODLE, id=heading, out_of=out_of)
    return marks.file(MOODLE, "Moodle", listed, as_csv([[heading, "Name", column], *rows]), step)


def _canvas(marks: _Marks) -> MarkFile | None:
    kinds = ("ID", "SIS User ID", "Username")
    listed = marks.having(*kinds)
    rows: list[list[Cell]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", marks.column],
        ["Points Possible", "", "", "", "", marks_number(marks.out_of)],
    ]
    for name, ids, share in listed:
        rows.append(
            [name, *(ids.get(k, "") for k in kinds), "", marks_number(share * marks.out_of)]
        )
    step = Message("gradebook.into_canvas", file=CANVAS)
    return marks.file(CANVAS, "Canvas", listed, as_csv(rows), step)


def _blackboard(marks: _Marks) -> MarkFile | None:
    listed = marks.having("Username")
    rows: list[list[Cell]] = [
        ["Username", f"{marks.column} [Total Pts: {marks_text(marks.out_of)} Score]"],
        *([one.ids["Username"], marks_number(one.share * marks.out_of)] for one in listed),
    ]
    step = Message("gradebook.into_blackboard", file=BLACKBOARD, out_of=marks.out_of)
    return marks.file(BLACKBOARD, "Blackboard", listed, as_csv(rows, all_quoted=True), step)


def _brightspace(marks: _Marks) -> MarkFile | None:
    kind = max(("OrgDefinedId", "Username"), key=lambda kind: len(marks.having(kind)))
    listed = marks.having(kind)
    column = f"{marks.column} Points Grade <Numeric MaxPoints:{marks_text(marks.out_of)}>"
    rows: list[list[Cell]] = [
        [kind, column, "End-of-Line Indicator"],
        *([f"#{one.ids[kind]}", marks_number(one.share * marks.out_of), "#"] for one in listed),
    ]
    step = Message("gradebook.into_brightspace", file=BRIGHTSPACE, out_of=marks.out_of)
    return marks.file(BRIGHTSPACE, "Brightspace", listed, as_csv(rows), step)
