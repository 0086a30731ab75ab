"""The code behind each of the output formats."""

from collections.abc import Callable
from typing import NamedTuple

from exgen.documents import docx, html, latex, pdf
from exgen.lms import blackboard, canvas, moodle, qti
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
    "moodle": Writer(moodle.render),
    "canvas": Writer(canvas.render),
    "qti": Writer(qti.render),
    "blackboard": Writer(blackboard.render),
    "practice": Writer(page.render),
    "scorm": Writer(scorm.render),
}
