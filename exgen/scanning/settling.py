"""Which readings can stand without the teacher: those whose marks are sure, if not every digit.

The judge says what each possible reading earns, for its own part and for those that follow from it.
"""

from fractions import Fraction
from typing import NamedTuple

from exgen.marking.judging.judge import judge_problem
from exgen.scanning.readings import Flaw
from exgen.sets.problems import Problem

# How likely it may be that the ink earns other marks than we give. A student is far likelier to
# write the right answer than any one wrong one, so a reading that earns more needs less.
MAY_EARN_MORE = 3e-5
MAY_EARN_LESS = 0.4
MOST_RIVALS = 60


class PossibleAnswers(NamedTuple):
    """What one part's boxes may say."""

    chances: dict[str, float]  # by the answer as it would be typed, the likeliest first
    flaw: Flaw | None

    @property
    def text(self) -> str:
        return next(iter(self.chances))


def flaws(problem: Problem, read: dict[str, PossibleAnswers]) -> dict[str, Flaw]:
    """By label, why parts must go to the teacher. Parts that were not read are on another page."""
    typed = {label: answers.text for label, answers in read.items()}
    # A part that earns all its marks alone can neither gain nor lose by following another.
    needy = {
        part.label
        for part in problem.parts
        if typed.get(part.label) != ""
        and not is_right(problem, part.label, typed.get(part.label, ""))
    }
    sources = {
        part.label: [p.label for p in problem.parts if part.follows and p.id in part.follows.parts]
        for part in problem.parts
    }
    found: dict[str, Flaw] = {}
    for label, answers in read.items():
        followers = [one for one in needy if label in sources[one]]
        at_stake = [label, *(one for one in followers if one in read)]
        needed = {n: typed.get(n, "") for one in at_stake for n in (one, *sources[one])}
        if answers.flaw:
            found[label] = answers.flaw
        elif label in needy and not read.keys() >= set(followers):
            found[label] = "follows"
        elif not _is_sure(problem, needed, at_stake, answers, not needy.isdisjoint(at_stake)):
            found[label] = "unsure"
    for label in (label for label in read if label in needy):
        if any(one in found or one not in read for one in sources[label]):
            found.setdefault(label, "follows")
    return found


def is_right(problem: Problem, label: str, text: str) -> bool:
    """Whether it earns all of the part's marks, whatever the other parts say."""
    out_of = next(part.out_of for part in problem.parts if part.label == label)
    return _marks(problem, {label: text})[label] >= out_of


def _is_sure(
    problem: Problem,
    typed: dict[str, str],
    at_stake: list[str],
    answers: PossibleAnswers,
    can_gain: bool,
) -> bool:
    """Whether other readings of the first part `at_stake` are unlikely to change any's marks."""
    given, rivals = _marks(problem, typed), list(answers.chances.items())[1:]
    more, less, unjudged = 0.0, 0.0, sum(chance for _, chance in rivals)
    for text, chance in rivals[:MOST_RIVALS]:
        if less + unjudged < MAY_EARN_LESS and (more + unjudged) * can_gain < MAY_EARN_MORE:
            return True
        other = _marks(problem, typed | {at_stake[0]: text})
        more += chance * any(other[one] > given[one] for one in at_stake)
        less += chance * any(other[one] < given[one] for one in at_stake)
        unjudged -= chance
        if more > MAY_EARN_MORE or less > MAY_EARN_LESS:
            return False
    return less + unjudged < MAY_EARN_LESS


def _marks(problem: Problem, typed: dict[str, str]) -> dict[str, Fraction]:
    results = zip(problem.parts, judge_problem(problem, typed), strict=True)
    return {part.label: result.marks for part, result in results}
