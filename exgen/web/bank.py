"""The problems on offer: the teacher's templates, the built-in ones, and an earlier set's."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from werkzeug.exceptions import NotFound

from exgen import ExgenError, Message, api
from exgen.web.replies import worded
from exgen.web.state import state

MINE = "mine/"
FROM_SET = "set/"  # and its name, a slash and a place in its recipe
FROM_WORKSHEET = "worksheet/"  # and its id, a slash and a place in its recipe
SAVED = "saved/"  # and a name: the id of a worksheet of the teacher's own
TOPICS = {
    "mine": Message("write.topic_mine"),
    "table": Message("write.topic_table"),
    "coefficients": Message("write.topic_coefficients"),
    "summaries": Message("write.topic_summaries"),
    "two-lines": Message("write.topic_two_lines"),
    "correlation": Message("write.topic_correlation"),
    "scatter": Message("write.topic_scatter"),
    "least-squares": Message("write.topic_least_squares"),
    "fit": Message("write.topic_fit"),
    "trends": Message("write.topic_trends"),
    "meaning": Message("write.topic_meaning"),
}


class Offer(NamedTuple):
    id: str
    title: str
    topic: str
    source: api.Source  # never text from a request, since a source may be any path
    choices: tuple[Message, ...] = ()  # that an earlier set made for it


class Start(NamedTuple):
    name: str
    title: str
    source: api.Source


def offers() -> dict[str, Offer]:
    """By id, in the order of TOPICS."""
    paths, order = state().workspace.templates(), list(TOPICS)
    own = [Offer(MINE + name, _own_title(name, path), "mine", path) for name, path in paths.items()]
    found = own + [Offer(t.id, t.title, t.topic, t.id) for t in api.list_templates()]
    found.sort(key=lambda offer: order.index(offer.topic) if offer.topic in order else len(order))
    return {offer.id: offer for offer in found}


def _own_title(name: str, path: Path) -> str:
    """With its file's name, since a copy may still have the title of the template it came from."""
    title = api.template_title(path)
    return str(Message("write.own_title", title=title, name=name)) if title else name


def starts() -> dict[str, Start]:
    """The ready worksheets and the saved ones, by id."""
    ready, saved = api.ready_worksheets(), state().workspace.worksheets()
    found = {id: Start(_start_name(id, title), title, id) for id, title in ready.items()}
    return found | {SAVED + id: Start(_start_name(id), id, path) for id, path in saved.items()}


def _start_name(id: str, title: str = "") -> str:
    """The course, for a title such as "B.Com: correlation"; or else the id as words."""
    course, colon, _ = title.partition(":")
    return course if colon else id.replace("-", " ").capitalize()


def offers_in(set_name: str) -> dict[str, Offer]:
    """Each item of a set's recipe, by id, as a single problem with all its choices."""
    recipe = api.load_key(state().workspace.set_folder(set_name)).recipe
    return items_of(recipe, FROM_SET + set_name, set_name) if recipe else {}


def items_of(recipe: api.Recipe, start: str, name: str) -> dict[str, Offer]:
    """Each id is `start`, a slash and the item's place. Make has a level of its own."""
    found = {}
    for place, item in enumerate(recipe.items):
        id, single = f"{start}/{place}", replace(item, count=1)
        choices = [m for m in single.described() if m.code != "sets.item_level"]
        found[id] = Offer(id, item.title, "", single, (Message("app.as_in", set=name), *choices))
    return found


def offers_for(ids: Iterable[str]) -> dict[str, Offer]:
    """The templates, and the problems of any set or worksheet that one of the ids is from."""
    found = offers()
    for start in {id.rpartition("/")[0] for id in ids}:
        with suppress(NotFound, KeyError, ExgenError):  # then its problems are said to be gone
            if start.startswith(FROM_SET):
                found |= offers_in(start.removeprefix(FROM_SET))
            elif start.startswith(FROM_WORKSHEET):
                own = starts()[start.removeprefix(FROM_WORKSHEET)]
                found |= items_of(api.read_worksheet(own.source).recipe, start, own.name)
    return found


def by_topic() -> dict[str, list[Offer]]:
    groups = groupby(offers().values(), lambda offer: offer.topic)
    return {str(TOPICS.get(topic, topic.capitalize())): list(group) for topic, group in groups}


def example(offer: Offer, notation: str) -> object:
    """A new question, or the words that say why there is none."""
    try:
        return api.draw_example(offer.source, notation).question
    except ExgenError as error:
        return worded(error.message)
