"""PDFs to hand back: a student's pages with their marks, and working for what they missed."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from exgen.documents import layouts, markup, pdf, romanising, typesetting
from exgen.gradebook.on_paper import picture_in
from exgen.gradebook.results import MarkedProblem, StudentMarks
from exgen.messages import Message, marks_text
from exgen.sets.folder import OwnFiles
from exgen.sets.formats import Progress
from exgen.sets.key import Key
from exgen.sets.printing import load_printing
from exgen.sets.students import roll_number

EACH = "marks/returned"
RETURNED = f"{EACH}.pdf"
AT_ONCE = 20  # students whose pages Typst holds in memory


def write_pdfs(
    key: Key, students: list[StudentMarks], written: OwnFiles, progress: Progress
) -> None:
    printing, stage = load_printing(written.folder), str(Message("paper.writing_returned"))
    markup.convert([text for student in students for text in _texts(student)], "typst")

    def typeset(student: StudentMarks) -> tuple[bytes, set[str]]:
        pages = [p for p in student.attempt.pages if picture_in(written.folder, p.picture)]
        source = layouts.render(
            "gradebook/returned.typ",
            title=key.title,
            paper=printing.paper or key.paper,
            student=student,
            roll=roll_number(student.student),
            pages=pages,
            missed=_missed(student),
            marks=marks_text,
        )
        return typesetting.pdf(source, tagged=True, root=written.folder.resolve())

    made: dict[str, bytes] = {}
    respelt: set[str] = set()
    with ThreadPoolExecutor(2) as pool:
        for start in range(0, len(students), AT_ONCE):
            some = students[start : start + AT_ONCE]
            for student, (content, words) in zip(some, pool.map(typeset, some), strict=True):
                made[f"{EACH}/{PurePosixPath(student.feedback).stem}.pdf"] = content
                respelt |= words
                progress(stage, len(made), len(students))
            typesetting.forget()
    written.remove(name for name in written.within(EACH) if name not in made)
    for name, content in made.items():
        written.write(name, content, durable=False)
    # Printed on both sides, no leaf may hold two students' marks.
    written.write(RETURNED, pdf.joined(list(made.values()), key.title, printing.two_sided))
    if respelt:
        written.notes.append(Message("documents.respelt_in_pdf", words=romanising.changes(respelt)))


def remove_pdfs(written: OwnFiles) -> None:
    """Once the marks have changed, so that old ones are not handed back."""
    written.remove([RETURNED, *written.within(EACH)])


def _missed(student: StudentMarks) -> list[MarkedProblem]:
    def is_missed(problem: MarkedProblem) -> bool:
        return any(one.marks is not None and one.marks < one.out_of for one in problem.answers)

    return list(filter(is_missed, student.problems))


def _texts(student: StudentMarks) -> list[str]:
    texts = [answer.result.say for answer in student.answers if answer.result]
    for _, problem, _ in student.problems:
        texts += markup.texts_in(problem.question + problem.solution)
        texts += (text for part in problem.parts for text in (part.ask, *part.options))
    return texts
