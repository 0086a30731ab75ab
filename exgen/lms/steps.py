"""What a teacher is told about every LMS. Nothing here works out a box, so it is quick."""

from collections.abc import Callable

from exgen.lms.questions import is_answered
from exgen.messages import Message
from exgen.sets.key import Key
from exgen.sets.problems import Part


def common_steps(key: Key, lms: str, if_changed: Message | None = None) -> list[Message]:
    """What no LMS can do with this set, and what to do if it has changed since it was made."""
    steps = []
    if labels := labels_of(key, lambda part: part.by_hand):
        steps.append(Message("lms.by_hand", lms=lms, labels=labels))
    if labels := labels_of(key, lambda part: is_judged(part) and _may_follow(part)):
        steps.append(Message("lms.follow_through", lms=lms, labels=labels))
    dropped = (n for n, problem in key.outline().items() if _is_dropped(problem.parts))
    if numbers := list(dropped):
        steps.append(Message("lms.left_out", lms=lms, labels=numbers))
    if len({tuple(problem.number for problem in sheet.problems) for sheet in key.sheets}) > 1:
        steps.append(Message("lms.every_problem", lms=lms))
    if key.history:
        steps.append(if_changed or Message("lms.import_again", lms=lms))
    return steps


def each_box_alone(key: Key, lms: str) -> list[Message]:
    """For an LMS that cannot mark two boxes together."""
    labels = labels_of(key, lambda part: is_judged(part) and len(part.exact) > 1)
    return [Message("lms.each_box_alone", lms=lms, labels=labels)] if labels else []


def text_box_steps(key: Key, lms: str) -> list[Message]:
    """For an LMS whose boxes compare letters, and not numbers."""
    steps = [Message("lms.equal_shares", lms=lms), *each_box_alone(key, lms)]
    if labels := labels_of(key, is_given):
        steps.append(Message("lms.everyone_types", lms=lms, labels=labels))
    return steps


def labels_of(key: Key, applies: Callable[[Part], bool]) -> list[str]:
    """The labels, in order, of the parts that are still worth marks and that this applies to."""
    parts = (part for sheet in key.sheets for part in sheet.parts)
    found = {part.label for part in parts if part.standing != "dropped" and applies(part)}
    return [label for label in key.outline_parts() if label in found]


def is_judged(part: Part) -> bool:
    return part.standing == "marked"


def is_given(part: Part) -> bool:
    """Whether the LMS is to give everyone its marks."""
    return part.standing == "everyone" and is_answered(part)


def _may_follow(part: Part) -> bool:
    """Whether it names an earlier part, or is a line that may share a slip with one."""
    return part.follows is not None or (len(part.exact) > 1 and part.label[-1] > "a")


def _is_dropped(parts: tuple[Part, ...]) -> bool:
    return any(part.standing == "dropped" for part in parts) and not any(map(is_answered, parts))
