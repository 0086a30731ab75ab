"""Telling whether two names, or two rows of different lists, are one student."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from exgen.sets.key import Student

SAME_NAME = 0.85  # how alike a name must be to pass for a slip in typing another
ROLL_HEADINGS = ("roll", r"\bno\b|num|seat|student.?id|#")  # the likelier first
MAX_ROLL = 20  # characters
SHARED_IDS = ("section",)


def name_key(name: str) -> str:
    """The same for "Müller, Zoë" and "zoe muller"."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name)).casefold()
    return " ".join(sorted(re.sub("[,.-]", " ", plain).split()))


def id_key(id: str) -> str:
    """The same for Brightspace's "#1001", for "001001" and for "1001"."""
    return re.sub("^#?(0+(?=[0-9]+$))?", "", id.casefold())


def ids_of(student: Student) -> list[str]:
    """The ids that are this student's alone, for comparing."""
    return sorted(_own_ids(student).values())


def roll_number(student: Student | None) -> str:
    """The id to print beside the name. An LMS's own ids, logins and addresses stay private."""
    ids = student.ids.items() if student else ()
    rolls = (text for words in ROLL_HEADINGS for h, text in ids if re.search(words, h.lower()))
    return next((text for text in rolls if 0 < len(text) <= MAX_ROLL and "@" not in text), "")


def _own_ids(student: Student) -> dict[str, str]:
    ids = {heading.lower(): id_key(text) for heading, text in student.ids.items()}
    return {heading: text for heading, text in ids.items() if heading not in SHARED_IDS}


def alike(typed: str, printed: str) -> bool:
    """Whether one name is the other, part of it or a slip for it. An empty name is like any."""
    one, other = name_key(typed[:200]), name_key(printed[:200])
    if set(one.split()) <= set(other.split()) or set(other.split()) <= set(one.split()):
        return True
    return SequenceMatcher(None, one, other).ratio() >= SAME_NAME


def paired(
    students: Sequence[Student], known: Sequence[Student], namesakes_in_order: bool
) -> dict[int, int]:
    """For each of `students` who is among `known`, their place there. Nobody is paired twice.

    Namesakes whom no id tells apart are paired in order, or not at all.
    """
    by_name, by_id = defaultdict(list), defaultdict(list)
    for place, student in enumerate(known):
        by_name[name_key(student.name)].append(place)
        for id in ids_of(student):
            by_id[id].append(place)
    pairs: dict[int, int] = {}
    free = set(range(len(known)))

    def pair(index: int, places: list[int]) -> None:
        if (
            index not in pairs
            and (found := next((p for p in places if p in free), None)) is not None
        ):
            pairs[index] = found
            free.remove(found)

    def holders(student: Student) -> list[int]:
        return [by_id[id][0] for id in ids_of(student) if len(by_id[id]) == 1]

    for index, student in enumerate(students):
        pair(index, [p for p in holders(student) if alike(student.name, known[p].name)])
    unpaired = defaultdict(list)
    for index, student in enumerate(students):
        if index not in pairs and student.name:
            unpaired[name_key(student.name)].append(index)
    for name, indexes in unpaired.items():
        places = [place for place in by_name[name] if place in free]
        if len(indexes) == len(places) == 1:
            if not _differ(_lasting(students[indexes[0]]), _lasting(known[places[0]])):
                pair(indexes[0], places)
        elif namesakes_in_order:
            for index in indexes:
                pair(index, [p for p in places if not _differ(students[index], known[p])])
    for index, student in enumerate(students):  # a name may change outright while its id stays
        pair(index, holders(_lasting(student)))
    return pairs


def _lasting(student: Student) -> Student:
    """Without short ids, which may be places in a list and shift when a name is inserted."""
    return Student(student.name, {h: id for h, id in student.ids.items() if len(id) > 3})


def _differ(one: Student, other: Student) -> bool:
    """Whether they have ids of the same kind, and none in common."""
    ids, others = _own_ids(one), _own_ids(other)
    return bool(ids.keys() & others.keys()) and set(ids.values()).isdisjoint(others.values())
