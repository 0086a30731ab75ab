"""The code behind each of the output formats."""

from collections.abc import Callable
from typing import NamedTuple

from exgen.documents import docx, html, latex, pdf
from exgen.lms import blackboard, canvas, moodle, moodle_quiz, qti
from exgen.messages import Message
from exgen.practice import page, scorm
from exgen.sets.formats import Options, Output
from exgen.sets.key import Key


class Writer(NamedTuple):
    render: Callable[[Key, Options], Output]
    steps: Callable[[Key], list[Message]] = lambda key: []  # how to import it, and what is lost


WRITERS = {
    "pdf": Writer(pdf.render),
    "html": Writer(html.render),
    "latex": Writer(latex.render),
    "docx": Writer(docx.render),
    "moodle-quiz": Writer(moodle_quiz.render, moodle_quiz.steps),
    "moodle": Writer(moodle.render, moodle.steps),
    "canvas": Writer(canvas.render, canvas.steps),
    "qti": Writer(qti.render, qti.steps),
    "blackboard": Writer(blackboard.render, blackboard.steps),
    "practice": Writer(page.render),
    "scorm": Writer(scorm.render, scorm.steps),
}
