"""A problem as a key stores it: its question, its parts with their answers, and its working.

Numbers are exact strings ("-13/20", "sqrt(15)/5"). A field marked Markdown holds Markdown with
TeX maths between dollars; every other string is plain text, which an output must escape.
"""

from fractions import Fraction
from string import ascii_lowercase
from typing import Literal

import msgspec

STORED_PLACES = 8  # of each value in `Part.on_the_way`

Markdown = str
Kind = Literal["number", "line", "point", "verdict", "choice", "drawing"]

# A dropped part is worth nothing, and every student earns all the marks of one given to everyone.
Standing = Literal["marked", "dropped", "everyone"]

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

    # These two are never stored. `amendments.amended` sets them.
    standing: Standing = "marked"
    issued_marks: str = ""  # what `marks` was before any amendment changed it

    @property
    def out_of(self) -> Fraction:
        return Fraction(self.marks)

    @property
    def issued_out_of(self) -> Fraction:
        """The marks that were printed when the sheet was made."""
        return Fraction(self.issued_marks or self.marks)

    @property
    def by_hand(self) -> bool:
        """Whether only the teacher can mark it."""
        return self.kind == "drawing"

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("number", "line", "point")


class Problem(Record, frozen=True):
    template: str
    title: str  # for teachers: it may name the method, so handouts leave it out
    given: dict[str, str | list[str]]
    question: tuple[Block, ...]
    parts: tuple[Part, ...]
    solution: tuple[Block, ...]

    @property
    def number(self) -> int:
        """As it is printed, which need not be its place on the sheet."""
        return int(self.parts[0].label.rstrip(ascii_lowercase))
