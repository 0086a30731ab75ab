"""Answers that may have strayed from their own box into a neighbouring part's."""

from exgen.scanning import settling
from exgen.scanning.settling import PossibleAnswers
from exgen.sets.printed_pages import PrintedPage, Rect
from exgen.sets.problems import Problem

REACH = 20  # points between two boxes, across which writing for one may land in the other


def with_strays_flagged(
    read: dict[str, PossibleAnswers], problems: tuple[Problem, ...], printed: PrintedPage
) -> dict[str, PossibleAnswers]:
    """Doubt an empty box together with any answer next to it that is not plainly right.

    That answer may be the empty box's, with its own pushed on in turn, so the doubt spreads.
    """
    problem_of = {part.label: problem for problem in problems for part in problem.parts}

    def may_be_anothers(label: str) -> bool:
        text, flaw = read[label].text, read[label].flaw
        return bool(text and (flaw or not settling.is_right(problem_of[label], label, text)))

    waiting = [n for n, one in read.items() if not one.text or one.flaw in ("outside", "half_done")]
    doubted: set[str] = set()
    while waiting:
        label = waiting.pop()
        if found := set(filter(may_be_anothers, _next_to(label, printed) & read.keys())):
            waiting += found - doubted
            doubted |= {label, *found}
    return read | {n: read[n]._replace(flaw=read[n].flaw or "astray") for n in doubted}


def _next_to(label: str, printed: PrintedPage) -> set[str]:
    own = [box.rect for box in printed.boxes if box.part == label]
    near = {box.part for box in printed.boxes for rect in own if _gap(box.rect, rect) < REACH}
    return near - {label}


def _gap(one: Rect, other: Rect) -> float:
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])
