"""What the app remembers while it runs. All that must last is in the workspace."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from threading import Lock

from flask import current_app

from exgen import Message
from exgen.web.workspace import Workspace


@dataclass
class State:
    workspace: Workspace
    draft: Mapping[str, str] = field(default_factory=dict)  # the Make form, as it was left
    notices: list[Message] = field(default_factory=list)  # for the top of the next page
    progress: dict[str, tuple[str, int, int]] = field(default_factory=dict)  # by ticket
    # Held from checking a template's file until it is written. A set has a lock of its own.
    lock: Lock = field(default_factory=Lock)


def state() -> State:
    found: State = current_app.extensions["state"]
    return found
