"""The columns of a table that say who a student is, and the student in each row."""

import re
from collections.abc import Collection

from anyascii import anyascii

from exgen.messages import Message
from exgen.sets.key import Student
from exgen.tables.numbers import is_number, numbers_in
from exgen.tables.reading import SAMPLE, TableReading, kind_of_cell
from exgen.tables.rows import Row
from exgen.tables.summaries import measures_named, summaries

NAMES = ("name", "first", "middle", "last", "either")  # either: a name or an id, as the cell shows
ROLES = (*NAMES, "id", "role")

# Tried in order against a heading's `words`.
_HEADINGS = {
    "other": r".*\b(parent|guardian|teacher|tutor|father|mother|course|phone|mobile|tel\w*"
    r"|sheet|points|feedback|birth|dob|zip|post(al)? ?code|comments?|notes?)\b.*"
    r"|(name of )?(the )?(school|college|class|subject|group|team)( name)?",
    "id": r".*\b(id|e ?mail|user ?name|login|matrikelnummer|courriel|correo)\b.*"
    r"|(student|pupil|roll|candidate|adm(ission)?|enrol+ment|registration|reg|id) ?(id|number|no)"
    r"|roll|section|upn|sid|uid|orgdefinedid|registration|matricul[ae]",
    "first": r"(.* )?(first|given|fore) ?names?|first|vorname|prenom|voornaam|imie|имя",
    "middle": r"(.* )?middle ?names?",
    "last": r"(.* )?(last|family|sur) ?names?|last|nachname|nom de famille|apellidos?( \w+)?"
    r"|(primer|segundo) apellido|cognome|sobrenome|achternaam|nazwisko|фамилия",
    "name": r"(.*\b(your|enter|type) |(student|pupil|learner|candidate)( ?s)? ?)?"
    r"(full ?|display |legal |official )?names? ?[12]?"
    r"|name (of|and) .*|naam"
    r"|(nom|nombre|nome)( completo?| (et|y|e) .*)?|ф\W*и\W*о\W*|姓 ?名|氏 ?名|名 ?前|이름",
    "either": r"(student|pupil|learner|candidate|participant)s?|eleve|alumno|schuler",
    "role": r"(user |course )?(roles?|rolle|rol)",
}
# Headings that are also what someone is called. One of these alone makes no row a heading.
_ALSO_NAMES = re.compile(r"sid|roll?e?|uid|first|last|imie|schuler")
_ID_LIKE = re.compile(r"\S*[@0-9]\S*")
_BULLET = re.compile(r"^([0-9]+[.)]|[-*•]) ")
_NO_NAME = re.compile(
    r"(grand |sub ?|overall |class |group )?(totals?|averages?)( students| pupils| of .*| \d.*)*"
    r"|points possible|(number|no) of .*"
    r"|\d+ (students|pupils|records)|page \d.*|(printed|exported|generated) .*\d.*"
)
_LABEL = re.compile(r"dates?|(max(imum)? )?(points|marks)|out of|weights?|(source|notes?) .*")
# A Microsoft form that needs no signing in calls everyone anonymous; the rest are failed look-ups.
_NOBODY = ("anonymous", "#N/A", "#REF!", "#VALUE!", "#NAME?")
_SAMPLE_STUDENT = ("student test", "test student")  # Canvas adds one to every course


def words(text: str) -> str:
    """Text without its case, accents or punctuation, for comparing."""
    return " ".join(re.findall("[a-z0-9]+", anyascii(text).lower()))


def role_named(heading: str) -> str:
    """The role that a heading gives its column: one of ROLES, "other" or nothing."""
    if "@" in heading and " " not in heading:
        return ""
    heading = re.sub(r"(?<=.)\(.*", "", heading[:100].replace("#", " no"))
    spellings = (words(heading), heading.lower().strip(": "))
    found = (r for r, names in _HEADINGS.items() if any(re.fullmatch(names, s) for s in spellings))
    return next(found, "")


def roles_named(headings: list[str], taken: Collection[int] = ()) -> dict[int, str]:
    """The roles of the columns that say who a student is, apart from those taken."""
    roles = {n: role_named(heading) for n, heading in enumerate(headings) if n not in taken}
    return {column: role for column, role in roles.items() if role in ROLES}


def reads_as_heading(row: Row) -> bool:
    """Whether the row names columns of people in words that no student is called."""
    cells = [cell for cell in row.filled if not re.search(r":\s*\S", cell)]  # not "Name: Class 9"
    roles = roles_named(cells)
    return (
        len(set(roles.values())) > 1
        or any(not _ALSO_NAMES.fullmatch(words(cells[n])) for n in roles)
        or any(is_called_name(cell) for cell in cells)
    )


def is_called_name(heading: str) -> bool:
    """Whether it is such as "Preferred name", which may serve where no column plainly is that."""
    return bool(re.fullmatch("[a-z ]+ names?", words(heading[:100]))) and not role_named(heading)


def _is_label_of(label: str, value: str) -> bool:
    """Whether two cells are such as "Total, 25" or "Printed by:, Ms Gill"."""
    return label.endswith(":") or (is_number(value) and bool(_NO_NAME.fullmatch(words(label))))


class People:
    """Reads the student in each row of a table, by the roles of its columns."""

    def __init__(self, table: TableReading, joint: str = " ") -> None:
        self.table, self.joint = table, joint
        self.columns = {role: table.columns(role) for role in ROLES}
        self.identifying = table.columns(*NAMES, "id")

    def student(self, row: Row) -> Student:
        headings = self.table.headings

        def filled(role: str) -> dict[int, str]:
            cells = ((n, row.cell(n)) for n in self.columns[role] if n not in row.uncalculated)
            return {n: cell for n, cell in cells if cell and cell not in _NOBODY}

        either = {n: _BULLET.sub("", cell) for n, cell in filled("either").items()}
        numbers = {n: text for n, text in either.items() if _ID_LIKE.fullmatch(text)}
        names = filled("name") | {n: text for n, text in either.items() if n not in numbers}
        # Columns with headings hold one name in different ways; those without hold its pieces.
        name = next((text for n, text in names.items() if headings[n]), "") or self.joint.join(
            _BULLET.sub("", names[n]) for n in sorted(names)
        )
        first, middle = (next(iter(filled(role).values()), "") for role in ("first", "middle"))
        last = " ".join(dict.fromkeys(filled("last").values()))
        # Beside only one of "First name" and "Surname", "Name" is the other, or the whole name.
        if first and last:
            name = ""
        elif name and set(words(first + last).split()) < set(words(name).split()):
            first = middle = last = ""
        pieces = (first, middle, name) if first and name else (first, name, middle, last)
        ids: dict[str, str] = {}
        for column, text in (numbers | filled("id")).items():
            heading = headings[column] or ("Email" if "@" in text else "ID")
            # Some programs save a column of whole numbers as 20270.0.
            text = re.sub(r"^([0-9]+)\.0$", r"\1", text)
            ids[f"{heading} {column + 1}" if heading in ids else heading] = text
        return Student(" ".join(filter(None, pieces)), ids)

    def pass_over_others(self, also_identifying: Collection[int] = ()) -> None:
        """Pass over totals, footers and the like, which lack what identifies the students."""
        used = self.table.used()
        columns = sorted([*self.identifying, *also_identifying])
        sample = [row for _, row in used[:SAMPLE]]
        fullest = max((sum(bool(row.cell(n)) for n in columns) for row in sample), default=0)
        lone = {}
        for index, (position, row) in enumerate(used):
            cells = [row.cell(n) for n in columns if row.cell(n)]
            if any(cell.endswith("_previewuser") for cell in cells) or (  # Blackboard's
                "est" in "".join(cells) and words(self.student(row).name) in _SAMPLE_STUDENT
            ):
                self.table.pass_over(position, Message("tables.sample_student"))
            elif len(cells) == 1 or (len(cells) == len(row.filled) == 2 and _is_label_of(*cells)):
                lone[index] = cells[0]
        has_colons = sum(":" in row.filled[0] for row in sample) * 2 > len(sample)
        sums = self._summaries([row for _, row in used], columns) if fullest > 1 and lone else ()
        for index, cell in lone.items():
            plain = words(cell)
            filled = used[index][1].filled
            is_note = not has_colons and ":" in cell and (len(filled) == 1 or cell.endswith(":"))
            is_label = _LABEL.fullmatch(plain) or kind_of_cell(cell) == "date"
            if index in sums:
                self.table.pass_over(used[index][0], Message("tables.summary"))
            elif _NO_NAME.fullmatch(plain) or is_note or (fullest > 1 and is_label):
                self.table.pass_over(used[index][0], Message("tables.not_a_student"))

    def _summaries(self, rows: list[Row], identifying: list[int]) -> set[int]:
        if not any(map(measures_named, rows)):
            return set()
        others = (n for n in range(len(self.table.headings)) if n not in identifying)
        columns = [numbers_in([row.cell(n) for row in rows], set()) for n in others]
        return summaries(rows, list(zip(*columns, strict=True))) if columns else set()
