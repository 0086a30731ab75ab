"""The review list as a form: like items in groups, and the edits that it posts."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from flask import request
from msgspec.structs import replace

from exgen import api
from exgen.web.replies import decoded, encoded

CHOICE = "choice"  # the name of every button; its value is its edits
Column = Literal["mark", "read_as", "comment"]


class LikeItems(NamedTuple):
    items: list[api.ReviewItem]
    choices: list[api.Choice]  # each settles them all


def on_paper(marks: api.ClassMarks) -> tuple[int, int, list[api.ReviewItem]]:
    """How many answers and names wait on the screens for scanned paper, and the other items."""
    scanned = {student.attempt.id for student in marks if student.attempt.pages}
    answers = [i for i in marks.review if i.answer and i.subject.attempt in scanned]
    names = [item for item in marks.review if item.message.code == "paper.whose"]
    elsewhere = set(map(id, answers + names))
    return len(answers), len(names), [item for item in marks.review if id(item) not in elsewhere]


def grouped(items: Iterable[api.ReviewItem]) -> list[LikeItems]:
    groups: dict[object, list[api.ReviewItem]] = {}
    for item in items:
        # One letter means different things on sheets whose options differ.
        options = item.answer.part.options if item.answer else ()
        groups.setdefault((item.likeness, options), []).append(item)
    return [LikeItems(like, _shared_choices(like)) for like in groups.values()]


def _shared_choices(items: list[api.ReviewItem]) -> list[api.Choice]:
    shared = []
    for label in (choice.label for choice in items[0].choices):
        same = [choice for item in items for choice in item.choices if choice.label == label]
        if len(same) == len(items):
            shared.append(api.Choice(label, tuple(edit for one in same for edit in one.edits)))
    return shared


def buttons(item: api.ReviewItem) -> tuple[list[api.Choice | None], list[api.Choice]]:
    """The choice under each of the item's rivals, and the others. No two do the same."""
    works = [(rival.marks.sheet, rival.marks.attempt.answers) for rival in item.rivals]
    if all(work == works[0] for work in works):
        return [None] * len(works), list(item.choices)
    under = [rival.choice for rival in item.rivals]
    done = {edit for choice in under if choice for edit in choice.edits}
    return under, [choice for choice in item.choices if not done.issuperset(choice.edits)]


def field(subjects: Sequence[api.Subject], column: Column) -> str:
    """The name of a box that fills one column of the decision on each subject."""
    return encoded([subjects, column])


def posted_edits() -> dict[api.Edit, str]:
    """Each with the field that it came from. A button that was pressed has the last word."""
    edits = {}
    for name in (name for name in request.form if name != CHOICE):
        subjects, column = decoded(name, tuple[list[api.Subject], Column])
        for subject in subjects:
            edits[replace(api.Edit(subject), **{column: request.form[name]})] = name
    for choice in request.form.getlist(CHOICE):
        edits |= dict.fromkeys(decoded(choice, list[api.Edit]), "")
    return edits
