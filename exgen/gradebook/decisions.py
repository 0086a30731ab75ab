"""What a teacher decides about a class's answers, and what each decision is about."""

import hashlib
import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from exgen.messages import Message, marks_text
from exgen.responses.attempts import Attempt
from exgen.sets.key import Student
from exgen.sets.students import ids_of
from exgen.tables.rows import clean

MAX_SHOWN = 200
NO_TEXT = "(blank)"

# What `read_as` may hold in place of an answer, a sheet id or a name.
OK, IGNORE, ABSENT, BLANK, COMBINE = WORDS = ("ok", "ignore", "absent", "blank", "combine")

# What a subject's `part` is when it is about a whole attempt: its sheet id, its name, its row, the
# student's other attempts, or the set that it answers.
MATTERS = ("sheet", "name", "row", "repeat", "set")

Identity = tuple[str, ...]


class Subject(NamedTuple):
    """What a decision is about."""

    student: str
    sheet: str
    part: str  # a label such as "1a", one of MATTERS, or a word for a matter of the whole class
    answer: str  # as `shown` gives it
    attempt: str = ""  # its id; none for the whole class, or for a row added to review.xlsx

    @property
    def is_answer(self) -> bool:
        return self.part[:1].isdigit()

    @property
    def identity(self) -> Identity:
        """All that tells it from other subjects. The rest is there for people to read."""
        if not self.attempt:
            return self
        return (self.attempt, self.part, *((self.sheet, self.answer) if self.is_answer else ()))


class Decision(Struct, frozen=True, omit_defaults=True):
    subject: Subject
    mark: str = ""
    read_as: str = ""  # an answer retyped, a sheet id, a name, or one of WORDS
    comment: str = ""  # for the student's feedback page
    out_of: str = ""  # what the part was worth when the mark was given

    def __bool__(self) -> bool:
        return bool(self.mark or self.read_as or self.comment)

    @property
    def word(self) -> str:
        """Which of WORDS this says, if any. People type "absent" where a mark would go, too."""
        word = ABSENT if self.mark.lower() == ABSENT else self.read_as.lower()
        return word if word in WORDS else ""

    @property
    def leaves_out(self) -> bool:
        """Whether its attempt is not to be marked."""
        return self.word == ABSENT or (self.word == IGNORE and not self.subject.is_answer)

    @property
    def retyped(self) -> str:
        """The answer, sheet id or name to be read in place of the one handed in."""
        return "" if self.word else self.read_as

    def marks(self, out_of: Fraction) -> Fraction | None:
        """The mark, in proportion for a part that is now worth `out_of`; None if it is no mark."""
        worth = Fraction(self.out_of or out_of)
        mark = mark_in(self.mark, worth)
        return mark and mark * out_of / worth

    def mark_shown(self, out_of: Fraction | None) -> str:
        """The mark as it was typed, unless the part has been reweighted since."""
        if not out_of or Fraction(self.out_of or out_of) == out_of:
            return self.mark
        marks = self.marks(out_of)
        return self.mark if marks is None else marks_text(marks)

    def fault(self, out_of: Fraction) -> Message | None:
        """Why this cannot be a decision on an answer worth `out_of`, if it cannot."""
        if self.mark and self.word != ABSENT and self.marks(out_of) is None:
            return Message("review.bad_mark", mark=self.mark[:20], out_of=out_of)
        if self.word in (OK, IGNORE, COMBINE) and not self.mark:
            return Message("review.not_an_answer", word=self.word, out_of=out_of)
        return None


Decisions = dict[Identity, Decision]


class Edit(Struct, frozen=True, omit_defaults=True):
    """A change to some fields of a decision. It leaves the others, so it undoes nobody's work."""

    subject: Subject
    mark: str | None = None
    read_as: str | None = None
    comment: str | None = None
    out_of: str = ""  # of `mark`, if not what the part is worth now


def withdrawal(subject: Subject) -> Edit:
    return Edit(subject, "", "", "")


def edited(decisions: Decisions, edits: Iterable[Edit]) -> Decisions:
    after = dict(decisions)
    for edit in edits:
        old = after.pop(edit.subject.identity, Decision(edit.subject))
        new = Decision(
            edit.subject,
            old.mark if edit.mark is None else edit.mark,
            old.read_as if edit.read_as is None else edit.read_as,
            old.comment if edit.comment is None else edit.comment,
            old.out_of if edit.mark is None else edit.mark and edit.out_of,
        )
        if new:
            after[edit.subject.identity] = new
    return after


def mark_in(text: str, out_of: Fraction) -> Fraction | None:
    """A mark that the teacher typed. No fractions: 2/3 might mean 2 out of 3."""
    if not re.fullmatch(r"[0-9]{0,6}[.,]?[0-9]{1,6}", text):
        return None
    mark = Fraction(text.replace(",", "."))
    if mark == Fraction(marks_text(out_of)):  # all of a part worth 4/3 is typed as 1.33
        return out_of
    return mark if mark <= out_of else None


def shown(text: str) -> str:
    """Text short enough for a cell, yet different for different texts."""
    if len(text) <= MAX_SHOWN:
        return clean(text) or NO_TEXT
    digest = hashlib.sha256(text.encode()).hexdigest()[:8]
    return clean(f"{text[:MAX_SHOWN]}… ({digest})")


def shown_together(answers: Iterable[str]) -> str:
    texts = list(answers)
    return shown(" | ".join(texts) if any(texts) else "")


def called(student: Student) -> str:
    """The name and, to tell namesakes apart, an id."""
    name = " ".join([student.name, *(f"({text})" for text in ids_of(student)[:1])]).strip()
    return name and shown(name)


def about(attempt: Attempt, matter: str) -> Subject:
    """The subject of a decision on one of the MATTERS of an attempt."""
    answers = shown_together(attempt.answers.values())
    return Subject(called(attempt.student), shown(attempt.sheet), matter, answers, attempt.id)
