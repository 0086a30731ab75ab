"""The review list while a class is marked: the decisions so far, and the items that arise."""

from collections import defaultdict
from typing import Any

from exgen.gradebook.decisions import (
    IGNORE,
    OK,
    Decision,
    Decisions,
    Edit,
    Identity,
    Subject,
    about,
    withdrawal,
)
from exgen.gradebook.results import Choice, ReviewItem
from exgen.messages import Message, Place
from exgen.responses.attempts import Attempt


def word_choice(label: Message, subject: Subject, word: str) -> Choice:
    return Choice(label, (Edit(subject, read_as=word),), word)


def leave_out(subject: Subject) -> Choice:
    return word_choice(Message("review.leave_out"), subject, IGNORE)


class ReviewList:
    def __init__(self, decisions: Decisions) -> None:
        self.decisions = decisions
        self.items: dict[Identity, ReviewItem] = {}
        self.by_attempt: dict[str, list[Decision]] = defaultdict(list)
        for decision in decisions.values():
            self.by_attempt[decision.subject.attempt].append(decision)

    def decision(self, subject: Subject) -> Decision:
        """The decision on the subject, which is empty if there is none."""
        found = self.decisions.get(subject.identity)
        if found is None:
            return Decision(subject)
        return Decision(subject, found.mark, found.read_as, found.comment, found.out_of)

    def decision_on(self, attempt: Attempt, matter: str) -> Decision | None:
        """As `decision`, without the cost of describing an attempt that has none."""
        is_decided = (attempt.id, matter) in self.decisions
        return self.decision(about(attempt, matter)) if is_decided else None

    def ask(self, subject: Subject, place: Place | None, message: Message, **more: Any) -> None:
        """List what needs the teacher. `more` gives the item's other fields."""
        self.items[subject.identity] = ReviewItem(self.decision(subject), message, place, **more)

    def settle(self, subject: Subject, place: Place | None, message: Message, **more: Any) -> None:
        """List what came of a decision, with a way to take it back."""
        undo = Choice(Message("review.undo"), (withdrawal(subject),))
        self.ask(subject, place, message, settled=True, choices=(undo,), **more)

    def notice(
        self,
        subject: Subject,
        place: Place | None,
        message: Message,
        accept: Message,
        *others: Choice,
        **more: Any,
    ) -> bool:
        """List something that the teacher may accept as it is, and say whether they have."""
        if self.decision(subject).word == OK:
            self.settle(subject, place, Message("review.accepted", matter=message, choice=accept))
            return True
        self.ask(
            subject, place, message, choices=(word_choice(accept, subject, OK), *others), **more
        )
        return False
