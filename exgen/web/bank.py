"""The templates on offer: the teacher's own and the built-in ones."""

from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from exgen import api
from exgen.bank.generating.problems import draw
from exgen.bank.loading.shared import notation_called
from exgen.bank.loading.worksheet import read_worksheet
from exgen.documents.handouts import Question, question_of, usual_places
from exgen.errors import ExgenError
from exgen.sets.key import Sheet
from exgen.sets.problems import Problem
from exgen.web.replies import reworded
from exgen.web.state import desk

MINE = "mine/"
TOPICS = {
    "mine": "My templates",
    "table": "From a table",
    "coefficients": "Regression coefficients",
    "summaries": "From sums and summaries",
    "two-lines": "From the two lines",
    "scatter": "Scatter diagrams",
    "least-squares": "Least squares",
    "meaning": "Meaning and interpretation",
}


class Offer(NamedTuple):
    id: str
    title: str
    topic: str
    source: str | Path  # never text from a request, since a source may be any path


def offers() -> dict[str, Offer]:
    """By id, in the order of TOPICS."""
    paths, order = desk().shelf.templates(), list(TOPICS)
    own = [Offer(MINE + name, name, "mine", path) for name, path in paths.items()]
    found = own + [Offer(t.id, t.title, t.topic, t.id) for t in api.list_templates()]
    found.sort(key=lambda offer: order.index(offer.topic) if offer.topic in order else len(order))
    return {offer.id: offer for offer in found}


def by_topic() -> dict[str, list[Offer]]:
    groups = groupby(offers().values(), lambda offer: offer.topic)
    return {TOPICS.get(topic, topic.capitalize()): list(group) for topic, group in groups}


def example(offer: Offer, notation: str) -> Question | str:
    """A new question, or why there is none."""
    try:
        pick = read_worksheet(offer.source).picks[0]
        return as_asked(draw(pick, Random(), notation_called(notation)))
    except ExgenError as error:
        return reworded(error)


def as_asked(problem: Problem) -> Question:
    return question_of(problem, 1, usual_places(Sheet("", (problem,))))
