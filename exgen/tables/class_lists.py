"""Class lists, and the columns of any table that say who a student is."""

import re
from pathlib import Path

from anyascii import anyascii

from exgen.errors import ExgenError
from exgen.files import read_bytes
from exgen.sets.key import Student
from exgen.tables.spreadsheets import MAX_MEGABYTES, Row, tabs_in

TITLE_ROWS = 30  # how far down the headings may be
MAX_NAME = 200

# Tried in order against a heading's `words`.
ROLES = {
    "other": r".*\b(parent|guardian|teacher|tutor|father|mother|course|phone"
    r"|sheet|points|feedback)\b.*"
    r"|(name of )?(the )?(school|college|class|subject|group|team)( name)?",
    "id": r".*\b(id|e ?mail|user ?name|login|matrikelnummer|courriel|correo)\b.*"
    r"|(student|pupil|roll|candidate|adm(ission)?|enrol+ment|registration|reg|id) ?(id|number|no)"
    r"|roll|section|upn|sid|uid|orgdefinedid",
    "first": r"(.* )?(first|given|fore) ?names?|first|vorname|prenom|voornaam|imie|imya",
    "middle": r"(.* )?middle ?names?",
    "last": r"(.* )?(last|family|sur) ?names?|last|nachname|nom de famille|apellidos?( \w+)?"
    r"|(primer|segundo) apellido|cognome|sobrenome|achternaam|nazwisko|familiya",
    "name": r"(.*\b(your|enter|type) |(student|pupil|learner|candidate)( ?s)? ?)?"
    r"(full ?|display )?names? ?[12]?"
    r"|name (of|and) .*|naam"
    r"|(nom|nombre|nome)( completo?| (et|y|e) .*)?|fio|xingming|shiming|mingqian|ileum",
    # A name or an id, as the cell shows.
    "either": r"(student|pupil|learner|candidate)s?|eleve|alumno|schuler",
}
NOT_STUDENTS = {"points possible", "student test", "test student", "total", "totals", "average"}
ID_LIKE = re.compile(r"\S*[@0-9]\S*")


def words(text: str) -> str:
    """Text without its case, accents or punctuation, for comparing."""
    return " ".join(re.findall("[a-z0-9]+", anyascii(text).lower()))


class People:
    """The columns, under these headings, that name and identify a student."""

    def __init__(self, headings: list[str]) -> None:
        self.headings = headings
        self.columns: dict[str, list[int]] = {role: [] for role in ROLES}
        for column, heading in enumerate(headings):
            plain = words(re.sub(r"(?<=.)\(.*", "", heading[:100].replace("#", " no")))
            if role := next((role for role in ROLES if re.fullmatch(ROLES[role], plain)), None):
                self.columns[role].append(column)
        del self.columns["other"]
        self.count = sum(map(len, self.columns.values()))

    def student(self, cells: list[str]) -> Student:
        def filled(role: str) -> dict[str, str]:
            columns = (n for n in self.columns[role] if n < len(cells) and cells[n])
            return {self.headings[n]: cells[n] for n in columns}

        either = filled("either")
        numbers = {heading: text for heading, text in either.items() if ID_LIKE.fullmatch(text)}
        names = [*filled("name").values(), *(either[h] for h in either if h not in numbers), ""]
        first, middle = (next(iter(filled(role).values()), "") for role in ("first", "middle"))
        name, last = names[0], " ".join(dict.fromkeys(filled("last").values()))
        # Beside only one of "First name" and "Surname", "Name" is the other, or the whole name.
        if first and last:
            name = ""
        elif name and set(words(first + last).split()) < set(words(name).split()):
            first = middle = last = ""
        pieces = (first, middle, name) if first and name else (first, name, middle, last)
        known = numbers | filled("id")
        # Some programs save a column of whole numbers as 20270.0.
        ids = {name: re.sub(r"^([0-9]+)\.0$", r"\1", text) for name, text in known.items()}
        return Student(" ".join(filter(None, pieces)), ids)


def read_roster(path: Path) -> list[Student]:
    """The students in a spreadsheet or in a plain list of names, in order."""
    return roster_in(read_bytes(Path(path), MAX_MEGABYTES), str(path))


def roster_in(content: bytes, source: str = "The class list") -> list[Student]:
    """As `read_roster`, for an upload or for pasted text in UTF-8."""
    tabs = [tab for tab in tabs_in(content, source) if tab]
    headed = [found for found in map(_under_headings, tabs) if found is not None]
    if len(headed) > 1:
        raise ExgenError(f"{source} has names on {len(headed)} tabs. Save the one class by itself.")
    if headed:
        listed = headed[0]
    else:
        # In a typed list, the comma of "Doe, Jane" belongs to the name.
        joint = ", " if b", " in content and not content.startswith(b"PK\x03") else " "
        listed = _unheaded(max(tabs, key=len, default=[]), joint)
    students = []
    for line, student in listed.items():
        name = student.name or next(iter(student.ids.values()), "")
        if len(name) > MAX_NAME:
            raise ExgenError(f"{source}, line {line}: a name may have {MAX_NAME} characters.")
        if name and words(name) not in NOT_STUDENTS:
            students.append(Student(name, student.ids))
    if not students:
        raise ExgenError(f"{source} lists no students. Put their names in a column headed Name.")
    return students


def _under_headings(rows: list[Row]) -> dict[int, Student] | None:
    def strength(row: Row) -> tuple[int, int]:
        count = People(row.cells).count
        return count, count and sum(map(bool, row.cells))

    top = max(rows[:TITLE_ROWS], key=strength)
    people = People(top.cells)
    if not people.count:
        return None
    below = (row for row in rows if row.line > top.line and row.cells != top.cells)
    return {row.line: people.student(_rejoined(row.cells, people)) for row in below}


def _rejoined(cells: list[str], people: People) -> list[str]:
    """The row with "Doe, Jane" as one cell again, if it was typed without quotation marks."""
    extra = len(cells) - len(people.headings)
    columns = people.columns["name"] or people.columns["either"]
    if extra <= 0 or not cells[-1] or not columns:
        return cells
    start = columns[0]
    end = start + extra + 1
    return [*cells[:start], ", ".join(cells[start:end]), *cells[end:]]


def _unheaded(rows: list[Row], joint: str) -> dict[int, Student]:
    students = {}
    for line, cells in rows:
        cells = [re.sub(r"^([0-9]+[.)]|[-*•]) ", "", cell) for cell in cells if cell]
        ids = {("Email" if "@" in c else "ID"): c for c in cells if ID_LIKE.fullmatch(c)}
        students[line] = Student(joint.join(c for c in cells if not ID_LIKE.fullmatch(c)), ids)
    return students
