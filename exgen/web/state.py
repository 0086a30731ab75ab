"""What the app remembers while it runs. All that must last is on the shelf."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from threading import Lock

from flask import current_app

from exgen.gradebook.grading import ClassMarks
from exgen.web.workspace import Shelf, Stamp


@dataclass
class Desk:
    shelf: Shelf
    draft: Mapping[str, str] = field(default_factory=dict)  # the Make form, as it was left
    notices: list[str] = field(default_factory=list)  # for the top of the next page
    progress: dict[str, tuple[str, int, int]] = field(default_factory=dict)  # by ticket
    # By set: its latest marking, and the state of its files just afterwards.
    marked: dict[str, tuple[list[Stamp], ClassMarks]] = field(default_factory=dict)
    # Held from reading a teacher's file until it is written back.
    pen: Lock = field(default_factory=Lock)


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found
