"""The gradebook: a row for each student, laid out for an LMS to import."""

from hashlib import sha256
from pathlib import Path

from exgen.files import keep_earlier, write_bytes
from exgen.gradebook.marks import StudentMarks, number
from exgen.gradebook.review import Review, Subject
from exgen.sets.key import Key, Student
from exgen.tables.spreadsheets import Cell, as_csv, as_xlsx

TOTALS = ["Total", "Out of", "Status"]
RECORD = "marks/.written"  # the checksums of the files as exgen left them


def files(
    key: Key, students: list[StudentMarks], missing: list[tuple[Student, str]]
) -> dict[str, bytes]:
    """A total stays empty until it is final, so that an LMS imports no mark that is too low."""
    labels = [part.label for part in key.sheets[0].parts]
    everyone = [*(student.ids for student in students), *(student.ids for student, _ in missing)]
    ids = list(dict.fromkeys(heading for each in everyone for heading in each))

    def who(student: Student | StudentMarks, sheet: str) -> list[Cell]:
        return [student.name, *(student.ids.get(heading, "") for heading in ids), sheet]

    rows: list[list[Cell]] = [["Student name", *ids, "Sheet", *labels, *TOTALS]]
    for student in students:
        parts: dict[str, Cell] = {
            answer.part.label: "pending" if answer.marks is None else number(answer.marks)
            for answer in student.answers
        }
        total: Cell = number(student.marks)
        status = "marked"
        if student.pending:
            total, status = "", f"pending: {total} so far, {number(student.pending)} to review"
        marks = [parts.get(label, "") for label in labels]
        rows.append([*who(student, student.sheet), *marks, total, number(student.out_of), status])
    rows += [[*who(*absent), *[""] * (len(labels) + 2), "missing"] for absent in missing]
    return {"marks/gradebook.csv": as_csv(rows), "marks/gradebook.xlsx": as_xlsx(rows, "Gradebook")}


def keep_edited(folder: Path, names: dict[str, bytes], review: Review) -> None:
    """A teacher may have typed marks straight into a gradebook, which is about to be replaced."""
    written = (folder / RECORD).read_bytes().split() if (folder / RECORD).exists() else []
    for path in filter(Path.exists, (folder / name for name in names)):
        if _checksum(path.read_bytes()) not in written:
            keep_earlier(path)
    for copy in sorted(folder.glob("marks/gradebook-earlier-*")):
        problem = (
            f"The gradebook had been edited, and that one is kept as marks/{copy.name}. "
            "Only a mark given in this list counts when the class is marked again."
        )
        review.notice(Subject("", "", "edited", copy.name), "", problem)


def record(folder: Path, files: dict[str, bytes]) -> None:
    write_bytes(folder / RECORD, b"\n".join(map(_checksum, files.values())))


def _checksum(content: bytes) -> bytes:
    return sha256(content).hexdigest().encode()
