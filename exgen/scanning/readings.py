"""What was read from a scanned file. The set keeps it, so that no file is read twice."""

from typing import Literal

from msgspec import Struct

# Why an answer on paper goes to the teacher.
Flaw = Literal[
    "no_model",
    "unseen",
    "faint",
    "overruns",
    "stacked",
    "crossed_out",
    "outside",
    "astray",
    "two_ticks",
    "half_done",
    "unsure",
    "follows",
]
# Why a page of a scan cannot be marked.
Fault = Literal["damaged", "no_codes", "few_codes", "foreign"]

UNREAD = "?"  # stands for writing of which there is no reading
MISSING = "(no page)"  # stands for the answers on a page that was not scanned


class PartReading(Struct, omit_defaults=True):
    text: str  # as it would be typed
    picture: str  # its path in the set's folder
    top: float  # of its boxes, in points down the page
    flaw: Flaw | None = None


class PageReading(Struct, omit_defaults=True):
    number: int  # in the scanned file, from 1
    picture: str  # its path in the set's folder; none for a page that is damaged
    fault: Fault | None = None
    code: str = ""  # a `PrintedPage.code`
    sheet: str = ""
    size: tuple[float, float] = (0, 0)  # as printed, in points
    parts: dict[str, PartReading] = {}  # by label
    name: str = ""  # the picture of a name that was written on it
    extents: list[int] = []  # of the ink in each box, by which a second scan of it is known


class FileReading(Struct):
    pages: list[PageReading]  # but for the blank ones
    count: int  # of all its pages
    had_model: bool
