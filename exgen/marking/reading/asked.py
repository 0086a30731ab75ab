"""What a reader may know of the question. It never includes the right answer."""

from typing import NamedTuple

from exgen.sets.problems import Part, Problem, Table, Text


class Asked(NamedTuple):
    kind: str  # "number", "line" or "point"
    places: int = 2  # the decimals asked for
    dependent: str = "Y"  # of a line: "Y" or "X"
    figures: int = 0  # the significant figures asked for, if it is those and not decimals
    question: str = ""


def asked_by(part: Part, problem: Problem | None = None) -> Asked:
    """What the part asks. Without its problem, only ordinary units and names are known."""
    story = "\n".join(
        block.markdown if isinstance(block, Text) else "\n".join(block.headings)
        for block in (problem.question if problem else ())
        if isinstance(block, Text | Table)
    )
    dependent = "X" if part.variables[0].upper() == "X" else "Y"
    return Asked(part.kind, part.places, dependent, question=f"{story}\n{part.ask}\n{part.prompt}")
