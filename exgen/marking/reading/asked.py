"""What a reader may know of the question. It never includes the right answer."""

from typing import NamedTuple

from exgen.sets.problems import Part, Problem, Vocabulary, Wording
from exgen.sets.vocabulary import name_of_answer


class Asked(NamedTuple):
    kind: str  # "number", "line" or "point"
    places: int = 2  # the decimals asked for
    dependent: str = "Y"  # of a line: "Y" or "X"
    figures: int = 0  # the significant figures asked for, if it is those and not decimals
    is_prompted: bool = False  # whether the sheet prints the start of the answer: "X ="
    wording: Wording = Wording()
    vocabulary: Vocabulary | None = None  # without it, any ordinary unit is taken


def asked_by(part: Part, problem: Problem | None = None) -> Asked:
    """What the part asks. Without its problem, only ordinary units and names are known."""
    vocabulary = problem.vocabulary if problem else None
    wording = vocabulary.parts.get(part.id) if vocabulary else None
    return Asked(
        part.kind,
        part.places,
        "X" if part.variables[0].upper() == "X" else "Y",
        part.figures,
        bool(part.prompt),
        wording or Wording(name_of_answer(part)),
        vocabulary,
    )
