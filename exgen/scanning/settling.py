"""Which readings can stand without the teacher: those whose marks are sure, if not every digit.

The judge says what each possible reading earns, for its own part and for those that follow from it.
"""

from typing import NamedTuple

from exgen.marking.judging.judge import Result, judge_problem
from exgen.scanning.readings import Flaw
from exgen.sets.problems import Problem

# How likely it may be that the ink earns other marks than we give. A student is far likelier to
# write the right answer than any one wrong one, so a reading that earns more needs less.
MAY_EARN_MORE = 2e-5
MAY_EARN_LESS = 0.3
MOST_RIVALS = 60


class PossibleAnswers(NamedTuple):
    """What one part's boxes may say."""

    chances: dict[str, float]  # by the answer as it would be typed, the likeliest first
    flaw: Flaw | None

    @property
    def text(self) -> str:
        return next(iter(self.chances))


def flaws(problem: Problem, guesses: dict[str, PossibleAnswers]) -> dict[str, Flaw]:
    """By label, why parts must go to the teacher. Parts with no guess are on another page."""
    typed = {label: guess.text for label, guess in guesses.items()}
    labels = [part.label for part in problem.parts]

    def judged(answers: dict[str, str]) -> dict[str, Result]:
        return dict(zip(labels, judge_problem(problem, answers), strict=True))

    results = judged(typed)
    found: dict[str, Flaw] = {}
    for label, guess in guesses.items():
        if guess.flaw:
            found[label] = guess.flaw
            continue
        followers = [part.label for part in problem.parts if label in _sources(problem, part.label)]
        # Only an answer that is not right by the key itself can gain or lose by following.
        at_stake = [label, *(one for one in followers if not _is_right(results[one]))]
        if any(one not in guesses for one in at_stake) and not _is_right(results[label]):
            found[label] = "follows"
            continue
        needed = {
            n: typed[n] for one in at_stake for n in (one, *_sources(problem, one)) if n in typed
        }
        can_gain = any(
            results[one].marks < results[one].out_of for one in at_stake if needed.get(one)
        )
        more = less = 0.0
        rivals = list(guess.chances.items())[1:]
        unjudged = sum(chance for _, chance in rivals)
        for text, chance in rivals[:MOST_RIVALS]:
            is_sure = less + unjudged < MAY_EARN_LESS and (
                not can_gain or more + unjudged < MAY_EARN_MORE
            )
            if is_sure or more > MAY_EARN_MORE or less > MAY_EARN_LESS:
                break
            other, unjudged = judged(needed | {label: text}), unjudged - chance
            changes = [other[one].marks - results[one].marks for one in at_stake]
            more += chance * (max(changes) > 0)
            less += chance * (min(changes) < 0)
        if more > MAY_EARN_MORE or less + unjudged > MAY_EARN_LESS:
            found[label] = "unsure"
    for label in (label for label in labels if typed.get(label) and label not in found):
        is_unsure = any(one in found or one not in guesses for one in _sources(problem, label))
        if is_unsure and not _is_right(results[label]):
            found[label] = "follows"
    return found


def _sources(problem: Problem, label: str) -> list[str]:
    """The labels of the parts that this one follows from."""
    follows = next(part.follows for part in problem.parts if part.label == label)
    return [part.label for part in problem.parts if follows and part.id in follows.parts]


def _is_right(result: Result) -> bool:
    return result.rule in ("exact", "rounded")
