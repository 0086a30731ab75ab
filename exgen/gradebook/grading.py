"""Marking a class from its key, and writing the results under marks/."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from exgen.errors import ExgenError
from exgen.files import write_bytes
from exgen.gradebook import book, feedback, report
from exgen.gradebook.lookalikes import Lookalikes
from exgen.gradebook.marks import StudentMarks, attach_added_rows, mark
from exgen.gradebook.register import Register, about
from exgen.gradebook.review import Item, Review, Subject
from exgen.responses.grids import read_attempts
from exgen.sets.formats import Progress, quietly
from exgen.sets.key_file import load_key


class NoAnswers(ExgenError):
    """Marking these would only wipe the marks that there are."""


@dataclass(frozen=True)
class ClassMarks:
    """Iterates over the students who were marked."""

    students: list[StudentMarks]
    review: list[Item]  # what still needs the teacher
    settled: list[Item]  # the teacher's decisions that were applied
    files: list[Path]  # the feedback pages are in the last, a folder

    def __iter__(self) -> Iterator[StudentMarks]:
        return iter(self.students)

    def __len__(self) -> int:
        return len(self.students)

    def __getitem__(self, index: int) -> StudentMarks:
        return self.students[index]


def grade(folder: str | Path, *responses: str | Path, progress: Progress = quietly) -> ClassMarks:
    """Mark grids, Moodle downloads, answers files or folders of those, against the set's key."""
    if not responses:
        raise ExgenError("Give the responses to mark, such as the filled-in responses.xlsx.")
    folder = Path(folder)
    key, review = load_key(folder), Review(folder)
    paths = {Path(path).resolve(): Path(path) for path in responses}.values()
    attempts = [attempt for path in paths for attempt in read_attempts(path, key, review)]
    entries, missing = Register(key, review).call(attempts)
    if not any(a.handed_in for a in attempts) and any((folder / feedback.FOLDER).glob("*.html")):
        raise NoAnswers(
            "These responses hold no answers, so the marks from before are left as they are. "
            "Give the file that you filled in."
        )
    attach_added_rows(entries, review)
    lookalikes = Lookalikes(key)
    everyone = []
    for entry in entries:
        student = mark(entry, key.sheets[0], review)
        student.fits = lookalikes.fitting(student)
        if student.fits and not entry.attempt.drawn:
            problem = (
                f"The wrong answers fit sheet {student.fits.id}. "
                "If the student had that sheet, type its id under 'read as'."
            )
            review.notice(about(entry.attempt, "sheet"), entry.attempt.place, problem)
        everyone.append(student)
        progress("Marking", len(everyone), len(entries))

    _notice_another_set(everyone, review)
    files = book.files(key, everyone, missing)
    book.keep_edited(folder, files, review)
    items = review.close()
    waiting = [item for item in items if not item.settled]
    students = [student for student in everyone if student.problems]
    feedback.write(folder, key, students, progress)
    files["marks/report.html"] = report.page(key, students, waiting).encode()
    for name, content in files.items():
        write_bytes(folder / name, content)
    book.record(folder, files)
    written = [*(folder / name for name in files), review.path, folder / feedback.FOLDER]
    return ClassMarks(students, waiting, items[len(waiting) :], written)


def _notice_another_set(students: list[StudentMarks], review: Review) -> None:
    """Sets made with one seed share their sheet ids, so only the marks can show a mix-up."""
    answers = (answer for student in students for answer in student.answers)
    worked = [a for a in answers if a.typed and a.part.kind in ("number", "line", "point")]
    if len(worked) >= 5 and not any(answer.status in ("correct", "pending") for answer in worked):
        problem = "No calculation is right. Check that these responses belong to this class set."
        review.notice(Subject("", "", "set", "all wrong"), "", problem)
