"""A page for each student: their answers, how each was read and marked, and the working."""

import re
from collections import Counter
from functools import lru_cache, partial
from pathlib import Path

from anyascii import anyascii
from markupsafe import Markup

from exgen.documents import layouts, markup
from exgen.errors import ExgenError
from exgen.gradebook.marks import StudentMarks, number
from exgen.sets.formats import Progress
from exgen.sets.key import Key
from exgen.sets.problems import Markdown

FOLDER = "marks/feedback"
PAGES = "*[A-Z][0-9][A-Z]?-??*.html"  # those named for a sheet; any other is the teacher's
SAMPLE = 300  # sheets enough to meet most of the wording, so that pandoc seldom starts again


def write(folder: Path, key: Key, students: list[StudentMarks], progress: Progress) -> None:
    """Replace the pages of any earlier grading, and give each student the path of theirs."""
    sheets = {sheet.id: sheet for sheet in key.sheets}

    @lru_cache(maxsize=1000)  # a class may share a few sheets
    def laid_out(sheet: str, number: int) -> list[Markup]:
        """The question and the working."""
        both = layouts.render("gradebook/problem.html", problem=sheets[sheet].problems[number - 1])
        return list(map(Markup, both.split("<!-- working -->")))

    html = _converted(key, students)
    render = partial(layouts.render, title=key.title, laid_out=laid_out, html=html, number=number)
    _name_pages(students)
    try:
        (folder / FOLDER).mkdir(parents=True, exist_ok=True)
        earlier = {f"{FOLDER}/{path.name}" for path in (folder / FOLDER).glob(PAGES)}
        for stale in earlier - {student.feedback for student in students}:
            (folder / stale).unlink()
        for done, student in enumerate(students, 1):
            page = render("gradebook/feedback.html", student=student)
            # In place, as a page can be made again and replacing thousands of files is slow.
            with (folder / student.feedback).open(
                "r+b" if student.feedback in earlier else "wb"
            ) as file:
                file.write(page.encode())
                file.truncate()
            progress("Writing feedback", done, len(students))
    except OSError as error:
        raise ExgenError(f"Cannot write in {folder / FOLDER}: {error.strerror}.") from error


def _converted(key: Key, students: list[StudentMarks]) -> dict[Markdown, Markup]:
    sample = [problem for sheet in key.sheets[:SAMPLE] for problem in sheet.problems]
    texts = {text for p in sample for text in markup.texts_in(p.question + p.solution)}
    for answer in (answer for student in students for answer in student.answers):
        texts.update((answer.part.ask, *answer.part.options))
        if answer.result:
            texts.add(answer.result.say)
    return {text: Markup(markup.inline(to)) for text, to in markup.convert(texts, "html").items()}


def _name_pages(students: list[StudentMarks]) -> None:
    uses: Counter[str] = Counter()
    for student in students:
        words = re.findall("[A-Za-z0-9]+", anyascii(student.name[:100])[:60])
        stem = "-".join([*words, student.problems[0].sheet.id])
        uses[stem.lower()] += 1  # some disks ignore case
        use = uses[stem.lower()]
        student.feedback = f"{FOLDER}/{stem}{f'_{use}' if use > 1 else ''}.html"
