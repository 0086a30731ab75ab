"""The templates on offer: the teacher's own and the built-in ones."""

from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from exgen import ExgenError, Message, api
from exgen.web.replies import reworded
from exgen.web.state import desk

MINE = "mine/"
TOPICS = {
    "mine": Message("write.topic_mine"),
    "table": Message("write.topic_table"),
    "coefficients": Message("write.topic_coefficients"),
    "summaries": Message("write.topic_summaries"),
    "two-lines": Message("write.topic_two_lines"),
    "scatter": Message("write.topic_scatter"),
    "least-squares": Message("write.topic_least_squares"),
    "meaning": Message("write.topic_meaning"),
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
    return {str(TOPICS.get(topic, topic.capitalize())): list(group) for topic, group in groups}


def example(offer: Offer, notation: str) -> object:
    """A new question, or the words that say why there is none."""
    try:
        return api.draw_example(offer.source, notation).question
    except ExgenError as error:
        return reworded(error.message)
