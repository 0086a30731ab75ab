"""What every output format takes and gives.

A format is a module with one function, `render(key: Key, options: Options) -> Output`, and a line
in FORMATS.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Progress = Callable[[str, int, int], None]  # what is under way, how much is done, out of


def quietly(stage: str, done: int, total: int) -> None:
    """The Progress that shows nothing."""


@dataclass(frozen=True)
class Options:
    two_sided: bool = False  # pad each sheet to an even number of pages
    separate: bool = False  # also write one handout file for each sheet
    practice_url: str = ""  # where the practice page will be posted, for the QR codes
    layouts: Path | None = None  # a folder whose layouts take the place of the built-in ones


@dataclass
class Output:
    files: dict[str, bytes]  # by path within the class set's folder, with forward slashes
    notes: list[str] = field(default_factory=list)  # for the closing summary


class Format(NamedTuple):
    module: str
    description: str


FORMATS = {
    "pdf": Format("exgen.documents.pdf", "PDF, ready to print"),
    "html": Format("exgen.documents.html", "Web page that works offline"),
    "latex": Format("exgen.documents.latex", "LaTeX, to edit"),
    "docx": Format("exgen.documents.docx", "Word, to edit"),
    "moodle": Format("exgen.lms.moodle", "Moodle XML"),
    "canvas": Format("exgen.lms.canvas", "Canvas quiz"),
    "qti": Format("exgen.lms.qti", "QTI 2.1 package"),
    "blackboard": Format("exgen.lms.blackboard", "Blackboard pools"),
    "practice": Format("exgen.practice.page", "Practice page that checks answers"),
    "scorm": Format("exgen.practice.scorm", "Practice page as SCORM 1.2"),
}
