"""The gradebook: a row for each student, laid out for an LMS to import."""

from exgen.gradebook.marks import StudentMarks, number
from exgen.key import Key, Student
from exgen.spreadsheets import Cell, as_csv, as_xlsx


def files(
    key: Key, students: list[StudentMarks], missing: list[tuple[Student, str]]
) -> dict[str, bytes]:
    """A total stays empty until it is final, so that an LMS imports no mark that is too low."""
    labels = [part.label for part in key.sheets[0].parts]
    everyone = [*(student.ids for student in students), *(student.ids for student, _ in missing)]
    ids = list(dict.fromkeys(heading for each in everyone for heading in each))

    def who(student: Student | StudentMarks, sheet: str) -> list[Cell]:
        return [student.name, *(student.ids.get(heading, "") for heading in ids), sheet]

    rows: list[list[Cell]] = [["Student name", *ids, "Sheet", *labels, "Total", "Out of", "Status"]]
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
