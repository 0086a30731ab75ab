"""A page for each student: their answers, how each was read and marked, and the working."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from pathlib import Path

from anyascii import anyascii
from markupsafe import Markup

from exgen.documents import layouts, markup
from exgen.errors import ExgenError
from exgen.gradebook.marks import StudentMarks, number
from exgen.key import Key

FOLDER = "marks/feedback"
SAMPLE = 50  # sheets enough to hold most of the wording, so that pandoc seldom starts again


def write(
    folder: Path, key: Key, students: list[StudentMarks], progress: Callable[[str, int, int], None]
) -> None:
    """Replace the pages of any earlier grading, and give each student the path of theirs."""
    sheets = {sheet.id: sheet for sheet in key.sheets}

    @lru_cache(maxsize=1000)  # a class may share a few sheets
    def laid_out(sheet: str, number: int) -> list[Markup]:
        problem = sheets[sheet].problems[number - 1]
        return [
            Markup(layouts.render("gradebook/blocks.html", content=blocks))
            for blocks in (problem.question, problem.solution)
        ]

    sample = [problem for sheet in key.sheets[:SAMPLE] for problem in sheet.problems]
    texts = {text for p in sample for text in markup.texts_in(p.question + p.solution)}
    for answer in (answer for student in students for answer in student.answers):
        texts.update((answer.part.ask, *answer.part.options))
        texts.add(answer.result.say if answer.result else "")
    converted = markup.convert(texts, "html")
    html = {text: Markup(markup.inline(converted[text])) for text in texts}

    _name_pages(students)
    try:
        (folder / FOLDER).mkdir(parents=True, exist_ok=True)
        for stale in (folder / FOLDER).glob("*.html"):
            stale.unlink()
        for done, student in enumerate(students, 1):
            page = layouts.render(
                "gradebook/feedback.html",
                title=key.title,
                student=student,
                laid_out=laid_out,
                html=html,
                number=number,
            )
            # Not write_bytes: a page can be made again, and waiting for the disk each time is slow.
            (folder / student.feedback).write_bytes(page.encode())
            progress("Writing feedback", done, len(students))
    except OSError as error:
        raise ExgenError(f"Cannot write in {folder / FOLDER}: {error.strerror}.") from error


def _name_pages(students: list[StudentMarks]) -> None:
    uses: dict[str, count[int]] = {}
    for student in students:
        words = re.findall("[A-Za-z0-9]+", anyascii(student.name[:100])[:60])
        stem = "-".join([*words, student.problems[0].sheet.id])
        use = next(uses.setdefault(stem.lower(), count(1)))  # some disks ignore case
        student.feedback = f"{FOLDER}/{stem}{f'_{use}' if use > 1 else ''}.html"
