"""The key: everything that was issued, frozen. Outputs and marking read nothing else.

Numbers are exact strings ("-13/20", "sqrt(15)/5"). A field marked Markdown holds Markdown with
TeX maths between dollars; every other string is plain text, which an output must escape.
"""

import hashlib
from pathlib import Path
from typing import Literal

import msgspec

from exgen.errors import ExgenError
from exgen.files import read_bytes, write_bytes

FORMAT = 1
MAX_MEGABYTES = 500
STORED_PLACES = 8  # of each value in `Part.on_the_way`

Markdown = str
Paper = Literal["a4", "letter"]
Kind = Literal["number", "line", "point", "verdict", "choice", "drawing"]

# By kind: (number,); (intercept, slope); (x, y); ("possible",) or ("impossible",); ("B",), the
# letter of an option; and () for a drawing, which the teacher marks by hand.
Exact = tuple[str, ...]


class Record(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Base of everything stored in a key."""


class Text(Record, frozen=True, tag="text"):
    """One paragraph, list or displayed formula."""

    markdown: Markdown


class Table(Record, frozen=True, tag="table"):
    """Series of numbers, each under its heading, or beside it when the table runs `across`.

    Cells and totals are plain text, ready to print: "−2.5", "4/7", "?".
    """

    headings: tuple[Markdown, ...]
    series: tuple[tuple[str, ...], ...]
    totals: tuple[str, ...] = ()
    across: bool = False


class PlotLine(Record, frozen=True):
    """The line through two points."""

    label: str
    start: tuple[float, float]
    end: tuple[float, float]


class Plot(Record, frozen=True, tag="plot"):
    """A scatter diagram; with no points and no lines, a grid to draw on. It decides no mark."""

    description: str
    x_label: str
    y_label: str
    x_ticks: tuple[float, ...]  # evenly spaced; the first and last are the ends of the axis
    y_ticks: tuple[float, ...]
    points: tuple[tuple[float, float], ...] = ()
    lines: tuple[PlotLine, ...] = ()
    ring: tuple[float, float] | None = None  # a point to draw attention to, such as the means


Block = Text | Table | Plot


class Mistake(Record, frozen=True):
    """A wrong answer with a known cause. A line is solved for the part's dependent variable."""

    id: str
    exact: Exact
    say: Markdown
    marks: str = "0"


class Follows(Record, frozen=True):
    """How an answer follows from the student's own answers to earlier parts of the problem."""

    formula: str  # names the earlier parts by id
    parts: tuple[str, ...]
    values: dict[str, str]  # every other name in the formula, itself as a formula


class Part(Record, frozen=True):
    id: str
    label: str  # "1a"; a problem's only part is just "1"
    marks: str
    answer: str  # the model answer, as a student would type it
    kind: Kind
    exact: Exact
    ask: Markdown = ""
    prompt: Markdown = ""  # printed before the answer line: "$r =$". Empty if it would be a clue
    places: int = 2
    variables: tuple[str, str] = ("Y", "X")  # a line's dependent and independent variable
    options: tuple[Markdown, ...] = ()  # of a choice, lettered from A
    on_the_way: tuple[Exact, ...] = ()  # what the right method gives from rounded steps
    follows: Follows | None = None
    within: tuple[str, str] | None = None  # a number outside these bounds is impossible
    mistakes: tuple[Mistake, ...] = ()
    hint: Markdown = ""
    space: int = 3  # lines to leave for working


class Problem(Record, frozen=True):
    template: str
    title: str  # for teachers: it may name the method, so handouts leave it out
    given: dict[str, str | list[str]]
    question: tuple[Block, ...]
    parts: tuple[Part, ...]
    solution: tuple[Block, ...]


class Student(Record, frozen=True):
    name: str
    ids: dict[str, str] = {}  # the roster's identifying columns, by heading


class Sheet(Record, frozen=True):
    """One version. All sheets of a key have the same templates in the same order."""

    id: str
    problems: tuple[Problem, ...]
    student: Student | None = None

    @property
    def parts(self) -> list[Part]:
        return [part for problem in self.problems for part in problem.parts]


class Key(Record, frozen=True):
    format: int
    title: str
    seed: str
    sheets: tuple[Sheet, ...]
    instructions: Markdown = ""
    paper: Paper = "a4"

    def fingerprint(self) -> str:
        """A name for this key alone. It reads the whole key, so call it once."""
        issued = [
            (s.id, [(p.template, p.given, p.question) for p in s.problems]) for s in self.sheets
        ]
        return hashlib.sha256(msgspec.json.encode([self.title, issued])).hexdigest()[:12]


class _Stamp(msgspec.Struct):
    format: int


def load_key(folder: Path) -> Key:
    """The key of the class set in `folder`."""
    from exgen.key_checks import faults

    path = folder / "key.json"
    if not path.exists():
        raise ExgenError(f"{folder} holds no key.json. Give the folder that `exgen make` wrote.")
    content = read_bytes(path, MAX_MEGABYTES)
    try:
        if msgspec.json.decode(content, type=_Stamp).format > FORMAT:
            raise ExgenError(f"{path} comes from a newer exgen. Upgrade exgen to open it.")
        key = msgspec.json.decode(content, type=Key)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ExgenError(f"{path} is damaged ({error}). Restore it from a copy.") from error
    if fault := next(faults(key), None):
        raise ExgenError(f"{path} is damaged ({fault}). Restore it from a copy.")
    return key


def save_key(key: Key, folder: Path) -> None:
    """Write the key, unless the folder already holds one."""
    path = folder / "key.json"
    if not path.exists():
        write_bytes(path, msgspec.json.encode(key))
    elif load_key(folder) != key:
        raise ExgenError(
            f"{folder} holds the key of another class set, and a key is never overwritten. "
            "Choose another folder, or use `exgen export` for more formats of that set."
        )
