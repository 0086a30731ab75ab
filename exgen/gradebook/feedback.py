"""A page for each student: their answers, how each was read and marked, and the working."""

from functools import lru_cache, partial

from markupsafe import Markup

from exgen.documents import layouts, markup
from exgen.gradebook.marking import FEEDBACK
from exgen.gradebook.on_paper import embedded
from exgen.gradebook.results import StudentMarks
from exgen.messages import Message, marks_text
from exgen.sets.folder import FORMAT_1_RECORD, OwnFiles
from exgen.sets.formats import Progress
from exgen.sets.key import Key
from exgen.sets.problems import Markdown

EARLIER = "marks/feedback-earlier"
SAMPLE = 300  # sheets enough to meet most of the wording, so that pandoc seldom starts again


def write_pages(
    key: Key, students: list[StudentMarks], written: OwnFiles, progress: Progress
) -> None:
    problems = {(sheet.id, p.number): p for sheet in key.sheets for p in sheet.problems}

    @lru_cache(maxsize=1000)  # a class may share a few sheets
    def laid_out(sheet: str, number: int) -> list[Markup]:
        """The question and the working."""
        both = layouts.render("gradebook/problem.html", problem=problems[sheet, number])
        return list(map(Markup, both.split("<!-- working -->")))

    html = _converted(key, students)
    render = partial(
        layouts.render,
        title=key.title,
        laid_out=laid_out,
        html=html,
        marks=marks_text,
        embedded=partial(embedded, written.folder),
    )
    (written.folder / FEEDBACK).mkdir(parents=True, exist_ok=True)
    remove_pages(written, keep={student.feedback for student in students})
    stage = str(Message("gradebook.writing_feedback"))
    for done, student in enumerate(students, 1):
        page = render("gradebook/feedback.html", student=student)
        written.write(student.feedback, page.encode(), durable=False)
        progress(stage, done, len(students))


def remove_pages(written: OwnFiles, keep: set[str]) -> None:
    """Delete the untouched pages of earlier markings, but for those about to be written again."""
    folder, recorded = written.folder, written.within(FEEDBACK)
    written.remove(name for name in recorded if name not in keep)
    if (folder / FORMAT_1_RECORD).exists() and not recorded and not (folder / EARLIER).exists():
        # Format 1 kept no record of its pages, so nothing tells whether one has been edited.
        pages = [path for path in map(folder.joinpath, keep) if path.exists()]
        if pages:
            (folder / EARLIER).mkdir()
            written.notes.append(Message("gradebook.earlier_feedback", folder=folder / EARLIER))
        for page in pages:
            page.rename(folder / EARLIER / page.name)


def _converted(key: Key, students: list[StudentMarks]) -> dict[Markdown, Markup]:
    sample = [problem for sheet in key.sheets[:SAMPLE] for problem in sheet.problems]
    texts = {text for p in sample for text in markup.texts_in(p.question + p.solution)}
    for answer in (answer for student in students for answer in student.answers):
        texts.update((answer.part.ask, *answer.part.options))
        if answer.result:
            texts.add(answer.result.say)
    return {text: Markup(markup.inline(to)) for text, to in markup.convert(texts, "html").items()}
