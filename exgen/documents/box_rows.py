"""The boxes that a part is answered in on paper. They are the same whatever its answer is."""

from collections.abc import Iterator
from typing import NamedTuple

from exgen.messages import Message
from exgen.sets.printed_pages import TICK
from exgen.sets.problems import Markdown, Part


class BoxRow(NamedTuple):
    ticks: list[tuple[str, Markdown]]  # each one's field, and what is printed after it
    boxes: list[tuple[str, Markdown]]  # each one's field, and what is printed before it
    after: Markdown = ""
    caption: str = ""  # under the last box

    def texts(self) -> Iterator[Markdown]:
        yield from (text for _, text in self.ticks + self.boxes)
        yield self.after


def box_row(part: Part) -> BoxRow:
    shape = part.shape
    if part.choices:
        shown = {
            entry: entry if shape.is_lettered else text for entry, text in part.choices.items()
        }
        return BoxRow([(TICK + entry, text) for entry, text in shown.items()], [])
    if shape.is_equation:
        return _equation_row(part)
    opening, *between, closing = map(str.strip, shape.form.split("{}"))
    before = [f"{part.prompt} {opening}".strip(), *between]
    return BoxRow([], list(zip(shape.fields, before, strict=False)), closing)


def _equation_row(part: Part) -> BoxRow:
    intercept, slope = part.shape.fields
    # No plus is printed between the boxes, since half of a class would write over it.
    if part.prompt:
        boxes = [(intercept, part.prompt), (slope, "")]
        return BoxRow([], boxes, f"${part.variables[1]}$", str(Message("paper.own_sign")))
    # Choosing the line is the task, so the letters stand in a fixed order.
    ticks = [(TICK + letter.upper(), f"${letter}$") for letter in sorted(part.variables)[::-1]]
    boxes = [(intercept, "$=$"), (slope, "")]
    return BoxRow(ticks, boxes, caption=str(Message("paper.other_letter")))
