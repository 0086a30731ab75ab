"""Finding a question whose own words would stand over the headings of any story at random."""

import re

from exgen.bank.loading.schema import FigureFields
from exgen.bank.loading.slots import SLOT, included
from exgen.bank.loading.stories import WORDS
from exgen.bank.loading.template import Template
from exgen.messages import Message

FEWEST_WORDS = 3  # fewer cannot tell a story


def stray_headings(template: Template) -> list[Message]:
    """A fault if the question shows a story's headings, but its own words ignore that story."""
    question = template.file.question
    is_own = len(re.findall(r"[^\W\d]{2,}", SLOT.sub("", question))) >= FEWEST_WORDS
    if len(template.stories) < 2 or not is_own:
        return []
    for plan in template.plans("standard"):
        own = included(question, template.file.pieces | plan.case.rest)
        slots = set(SLOT.findall(included(question, plan.pieces)))
        if "story" in slots or not WORDS.isdisjoint(SLOT.findall(own)):
            continue
        figures = (plan.pieces.get(slot) for slot in slots)
        if slots & WORDS or any(isinstance(f, FigureFields) and _is_headed(f) for f in figures):
            return [Message("lint.stray_headings", place=question.place)]
    return []


def _is_headed(figure: FigureFields) -> bool:
    """Whether its headings or axes come from the story."""
    if figure.plot:
        return not (figure.plot.across and figure.plot.up)
    return not WORDS.isdisjoint(SLOT.findall(" ".join(figure.rows | figure.columns)))
