"""Refusing a question whose own words would stand over the headings of any story at random."""

import re

from exgen.bank.loading.schema import FigureFields
from exgen.bank.loading.slots import SLOT, included
from exgen.bank.loading.stories import WORDS
from exgen.bank.loading.template import Template
from exgen.errors import ExgenError

SHORTEST_STORY = 10  # in bytes of letters, since a letter says more in Chinese than in English


def refuse_stray_headings(template: Template) -> None:
    """Refuse a question that shows a story's headings, while its own words ignore that story."""
    question = template.file.question
    letters = re.sub(r"[\W\d]", "", SLOT.sub("", question))
    if len(template.stories) < 2 or len(letters.encode()) < SHORTEST_STORY:
        return
    for plan in template.plans("standard"):
        own = included(question, template.file.pieces | plan.case.rest)
        slots = set(SLOT.findall(included(question, plan.pieces)))
        if "story" in slots or not WORDS.isdisjoint(SLOT.findall(own)):
            continue
        figures = (plan.pieces.get(slot) for slot in slots)
        if slots & WORDS or any(isinstance(f, FigureFields) and _is_headed(f) for f in figures):
            raise ExgenError("bank.stray_headings", place=question.place)


def _is_headed(figure: FigureFields) -> bool:
    """Whether its headings or axes come from the story."""
    if figure.plot:
        return not (figure.plot.across and figure.plot.up)
    return not WORDS.isdisjoint(SLOT.findall(" ".join(figure.rows | figure.columns)))
