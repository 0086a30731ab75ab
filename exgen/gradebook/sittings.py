"""Which of a student's attempts at an LMS's quiz counts: the highest, the first or the last."""

from fractions import Fraction
from typing import Literal

from exgen.gradebook.decisions import COMBINE, OK, about
from exgen.gradebook.marks import held
from exgen.gradebook.register import Script
from exgen.gradebook.repeats import MOST_COMPARED, Marker, counted, places, rivals_of
from exgen.gradebook.results import StudentMarks
from exgen.gradebook.review_list import ReviewList, leave_out, word_choice
from exgen.messages import Message
from exgen.responses.attempts import Started
from exgen.responses.moodle_dates import can_be_ordered
from exgen.sets.problems import Part

AttemptRule = Literal["highest", "first", "last"]
ATTEMPT_RULES: dict[AttemptRule, Message] = {
    "highest": Message("gradebook.highest_counts"),
    "first": Message("gradebook.first_counts"),
    "last": Message("gradebook.last_counts"),
}
DEFAULT_RULE: AttemptRule = "highest"


def counted_by_rule(
    group: list[Script], mark: Marker, parts: dict[str, Part], review: ReviewList, rule: AttemptRule
) -> tuple[Script, StudentMarks]:
    """The rule picks one of the LMS's attempts, which then meets any handed in some other way."""
    # Two downloads of one quiz hold many of the same attempts.
    once = {
        (_started(s), s.sheet, *s.attempt.answers.items()): s for s in group if s.attempt.sitting
    }
    sat = sorted(once.values(), key=_started)
    if not sat:
        return counted(group, mark, parts, review)
    subject = about(sat[-1].attempt, "repeat")
    is_decided = review.decision(subject).word in (OK, COMBINE)
    chosen = sat[-1] if is_decided or len(sat) == 1 else _chosen(sat, mark, review, rule)

    # It stands where the LMS's attempts end, among the files in the order given.
    end = max(place for place, script in enumerate(group) if script.attempt.sitting)
    others = [script for script in group[:end] if not script.attempt.sitting]
    script, student = counted(
        [*others, *(sat if is_decided else [chosen]), *group[end + 1 :]], mark, parts, review
    )
    subject = about(chosen.attempt, "repeat")
    if is_decided or len(sat) == 1 or script is not chosen or subject.identity in review.items:
        return script, student

    rivals = rivals_of([mark(one) for one in sat[-MOST_COMPARED:]])
    if rule != "highest" and not can_be_ordered(list(map(_started, sat))):
        message = Message("review.order_unknown", rule=ATTEMPT_RULES[rule], others=places(sat[:-1]))
        subject, place = about(sat[-1].attempt, "repeat"), sat[-1].attempt.place
        choices = word_choice(Message("review.count_this"), subject, OK), leave_out(subject)
        review.ask(subject, place, message, choices=choices, rivals=rivals)
        return script, held(student)
    left = places([one for one in sat if one is not chosen])
    message = Message("review.by_rule", rule=ATTEMPT_RULES[rule], others=left)
    review.ask(subject, chosen.attempt.place, message, settled=True, rivals=rivals)
    return script, student


def _started(script: Script) -> Started:
    assert script.attempt.sitting
    return script.attempt.sitting.started


def _chosen(sat: list[Script], mark: Marker, review: ReviewList, rule: AttemptRule) -> Script:
    """The highest is the one that may yet be, so no total is final while another could beat it."""

    def promise(script: Script) -> tuple[Fraction, bool]:
        student, attempt = mark(script), script.attempt
        if attempt.doubt and review.decision(about(attempt, "row")).word != OK:
            student = held(student)
        return (student.marks + student.pending) / (student.out_of or 1), not student.pending

    return max(sat, key=promise) if rule == "highest" else sat[0 if rule == "first" else -1]
