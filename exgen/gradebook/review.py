"""The review list: what needs the teacher, and what the teacher decided.

marks/review.xlsx is both the list and the only store of decisions. Grading reads it before it
writes it, and writes back every decision, whether or not it still applies.
"""

import hashlib
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from exgen.errors import ExgenError
from exgen.files import keep_earlier, write_bytes
from exgen.tables.spreadsheets import as_xlsx, clean, read_tabs

FILE = "marks/review.xlsx"
HEADINGS = ("student", "sheet", "part", "answer", "mark", "read as", "comment")
MAX_OPEN = 20_000  # undecided rows written, so that the file stays within the readers' limits
MAX_SHOWN = 200


class Subject(NamedTuple):
    """What a decision is about. It applies only while all four are the same."""

    student: str
    sheet: str
    part: str  # a label such as "1a", or a word such as "sheet" for more than one answer
    answer: str  # as `shown` gives it


class Decision(NamedTuple):
    mark: str = ""
    read_as: str = ""  # an answer retyped, a sheet id, a name, "ok" or "ignore"
    comment: str = ""  # for the student's feedback page


UNDECIDED = Decision()


@dataclass(slots=True)
class Item:
    subject: Subject
    place: str
    problem: str
    decision: Decision = UNDECIDED
    settled: bool = False

    @property
    def quote(self) -> str:
        """The answer in question, unless the item is about a whole row."""
        _, _, part, answer = self.subject
        return f"{part}: {answer}" if part[:1].isdigit() or part == "unused" else ""


def shown(text: str) -> str:
    """Text short enough for a cell, yet different for different texts."""
    if len(text) <= MAX_SHOWN:
        return clean(text) or "(blank)"
    digest = hashlib.sha256(text.encode()).hexdigest()[:8]
    return clean(f"{text[:MAX_SHOWN]}… ({digest})")


def mark_in(text: str, out_of: Fraction) -> Fraction | None:
    """A mark that the teacher typed. No fractions: 2/3 might mean 2 out of 3."""
    if not re.fullmatch(r"[0-9]{0,6}[.,]?[0-9]{1,6}", text):
        return None
    mark = Fraction(text.replace(",", "."))
    return mark if mark <= out_of else None


class Review:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.saved = _read(self.path) if self.path.exists() else {}
        self.decisions = {s: item.decision for s, item in self.saved.items() if any(item.decision)}
        self.items: dict[Subject, Item] = {}

    def decision(self, subject: Subject) -> Decision:
        return self.decisions.get(subject, UNDECIDED)

    def add(self, subject: Subject, place: str, problem: str, settled: bool = False) -> None:
        earlier = self.items.get(subject)
        if earlier and not earlier.settled and place not in earlier.place:
            place = f"{earlier.place}; {place}"[:MAX_SHOWN]
        self.items[subject] = Item(subject, place, problem, self.decision(subject), settled)

    def notice(self, subject: Subject, place: str, problem: str) -> bool:
        """List something that the teacher may accept as it is, and say whether they have."""
        accepted = self.decision(subject).read_as.lower() == "ok"
        self.add(subject, place, f"{problem} To accept this, type ok under 'read as'.", accepted)
        return accepted

    def close(self) -> list[Item]:
        """Save the list and return it, open items first, and first of those the ones in a file."""
        for subject, decision in self.decisions.items():
            if subject in self.items:
                continue
            if decision.read_as.lower() == "ok" and not decision.mark:
                self.add(subject, "", "This no longer arises.", settled=True)
            else:
                problem = (
                    "Not applied: no student in these responses has this sheet, part and answer. "
                    "To withdraw it, empty what you typed; then decide on their present answer."
                )
                self.add(subject, "", problem)
        items = sorted(self.items.values(), key=lambda item: (item.settled, not item.place))
        _write(self.path, items)
        return items


def override(
    folder: str | Path,
    subject: Subject,
    mark: str | int | float = "",
    read_as: str = "",
    comment: str = "",
) -> None:
    """Record a decision for the next `grade`, in place of any earlier one; with none, withdraw it.

    Every review item and every marked answer has a `subject`.
    """
    if not (Path(folder) / "key.json").exists():
        raise ExgenError(f"{folder} holds no class set.")
    review, subject = Review(Path(folder)), Subject(*map(clean, subject))
    item = review.saved.setdefault(subject, Item(subject, "", ""))
    item.decision = Decision(*map(clean, (str(mark), read_as, comment)))
    _write(review.path, list(review.saved.values()))


def _read(path: Path) -> dict[Subject, Item]:
    rows = next(iter(read_tabs(path)), [])
    headed = ([cell.lower() for cell in row.cells] for row in rows)
    start, top = next(((n, h) for n, h in enumerate(headed, 1) if {*HEADINGS} <= {*h}), (0, []))
    if not top:
        raise ExgenError(
            f"{path} has lost its headings ({', '.join(HEADINGS)}). "
            "Put them back, or delete the file and with it your decisions."
        )
    columns = [top.index(name) if name in top else None for name in (*HEADINGS, "where", "check")]
    items: dict[Subject, Item] = {}
    for row in rows[start:]:
        cells = list(map(row.cell, columns))
        item = Item(Subject(*cells[:4]), cells[7], cells[8], Decision(*cells[4:7]))
        if any(item.decision) or item.subject not in items:
            items[item.subject] = item
    return items


def _holds_more(path: Path, headings: tuple[str, ...]) -> bool:
    """Whether the teacher has added a tab, a column or a title, which would not be written back."""
    tabs = [tab for tab in read_tabs(path) if tab]
    if len(tabs) != 1 or [cell.lower() for cell in tabs[0][0].cells] != list(headings):
        return bool(tabs)
    return any(any(row.cells[len(headings) :]) for row in tabs[0])


def _write(path: Path, items: list[Item]) -> None:
    rows = [(*HEADINGS[:4], "check", *HEADINGS[4:], "settled", "where")]
    for item in items:
        if any(item.decision) or len(rows) <= MAX_OPEN:
            settled = "yes" if item.settled else ""
            rows.append((*item.subject, item.problem, *item.decision, settled, item.place))
    if path.exists() and _holds_more(path, rows[0]):
        keep_earlier(path)
    write_bytes(path, as_xlsx(rows, "Review", min_width=12))
