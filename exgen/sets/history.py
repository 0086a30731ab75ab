"""A set's history, for a teacher to read."""

from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from exgen.messages import Message, first_few
from exgen.sets.amendments import undone
from exgen.sets.key import Addition, Amendment, Key


class Event(NamedTuple):
    when: datetime
    message: Message
    is_undone: bool = False
    undo: str = ""  # the part for which an undo would take back just this


def described(key: Key) -> list[Event]:
    """Oldest first."""
    names = {sheet.id: sheet.student.name if sheet.student else sheet.id for sheet in key.sheets}
    taken_back = undone(key)
    last = {
        event.part: place
        for place, event in enumerate(key.history)
        if isinstance(event, Amendment)
        and event.change != "undo"
        and place not in taken_back.values()
    }
    events = []
    for place, event in enumerate(key.history):
        when = datetime.fromisoformat(event.when)
        if isinstance(event, Addition):
            shown = first_few([names[id] for id in event.sheets])
            events.append(Event(when, Message("sets.added", count=len(event.sheets), names=shown)))
        elif place in taken_back:
            events.append(
                Event(when, Message("sets.undone", step=events[taken_back[place]].message))
            )
        else:
            undo = event.part if last.get(event.part) == place else ""
            events.append(Event(when, _amendment(event), place in taken_back.values(), undo))
    return events


def _amendment(step: Amendment) -> Message:
    if step.change == "marks":
        return Message("sets.reweighted", part=step.part, marks=Fraction(step.marks))
    if step.change == "drop":
        return Message("sets.dropped", part=step.part)
    return Message("sets.given_to_everyone", part=step.part)
