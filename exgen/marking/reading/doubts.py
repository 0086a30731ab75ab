"""Answers that honest students write with more than one meaning.

The grammar reads an answer with every usual meaning first, and notes each doubt that it meets. It
then reads it again for each doubt, taking the other meaning of that one alone.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from exgen.marking.reading.asked import Asked
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.tokens import Tokens
from exgen.messages import Message

DISAGREE = Message("reading.steps_disagree")


@dataclass(slots=True)
class Interpretation:
    """One pass of the grammar over an answer."""

    asked: Asked
    whole: Tokens  # the answer, for the clues that one part of it gives to another
    unusual: str = ""  # the doubt whose other meaning this pass takes
    met: list[str] = field(default_factory=list)
    question: Message | None = None  # what to ask if this pass would earn more than another

    def takes_other(self, doubt: str, ask: Message | None, either_way: bool = False) -> bool:
        """Whether to take the unusual meaning here. `ask` is None if that is as safe as the usual.

        With `either_way`, the usual meaning is no safer than the other.
        """
        if doubt not in self.met:
            self.met.append(doubt)
        if either_way or doubt == self.unusual:
            self.question = self.question or ask
        return doubt == self.unusual


Grammar = Callable[[Tokens, Interpretation], list[Reading]]


def every_reading(grammar: Grammar, tokens: Tokens, usual: Interpretation) -> list[Reading]:
    """The likeliest first. Raises Unreadable if that one cannot be read."""
    readings = _readings(grammar, tokens, usual)
    for doubt in usual.met:
        other = Interpretation(usual.asked, usual.whole, doubt)
        try:
            found = _readings(grammar, tokens, other)
        except Unreadable:
            continue
        if set(other.met) <= set(usual.met):  # a meaning that raises new doubts is far-fetched
            readings += found
    sound = [reading for reading in readings if reading.doubt != DISAGREE]
    if sound and any(token.kind == "=" for token in tokens):
        return sound  # working that holds together shows which meaning was intended
    return sound + [reading for reading in readings if reading.doubt == DISAGREE]


def _readings(grammar: Grammar, tokens: Tokens, how: Interpretation) -> list[Reading]:
    found = grammar(tokens, how)
    if not how.question:
        return found
    return [reading._replace(doubt=reading.doubt or how.question) for reading in found]
