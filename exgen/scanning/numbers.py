"""Reading the number in one box."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from exgen.scanning.likelihoods import plainest, readings
from exgen.scanning.model import Recogniser
from exgen.scanning.readings import UNREAD, Flaw
from exgen.scanning.writing import DIGIT, Writing

NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(/[0-9]+)?")
MOST_CHARACTERS = 14
LEAST_LIKELY = 0.15  # of the best reading, by the model alone
TOUCHING = 0.3  # the weight of a reading with more characters than are seen apart
OTHER_SHAPES = 0.02  # and of one whose digits, point and sign are not those seen
MAY_BE_LOST = 0.005  # the chance of a mark that the model cannot see


class BoxReading(NamedTuple):
    chances: dict[str, float]  # by text, the likeliest first; "" for an empty box
    flaw: Flaw | None = None


def number_in(writing: Writing, model: Recogniser | None, expected: Iterable[str]) -> BoxReading:
    """`expected` are weighed like any other reading, so that none is overlooked."""
    if not writing.characters:
        return BoxReading({UNREAD if writing.flaw else "": 1}, writing.flaw)
    if not model or len(writing.characters) > MOST_CHARACTERS:
        return BoxReading({UNREAD: 1}, writing.flaw or ("unsure" if model else "no_model"))
    shapes, views = writing.shapes, [model.chances(writing.as_written())]
    # Characters that touch cannot be set apart.
    do_touch = len(plainest(views[0])) > len(shapes)
    views.append(model.chances(writing.as_written(0.35) if do_touch else writing.tidied()))
    found = {t: p for t, p in readings(views, expected).items() if NUMBER.fullmatch(t)}
    weights = {text: chance * _fit(text, shapes) for text, chance in found.items()}
    if (total := sum(weights.values())) < 1e-4:
        return BoxReading({UNREAD: 1}, writing.flaw or "unsure")
    best = max(weights, key=weights.__getitem__)
    chances = {text: weight / total for text, weight in weights.items()}
    hidden = _with_lost_marks(best)
    if writing.may_have_struck_digit:
        hidden += [best[:at] + best[at + 1 :] for at in range(len(best) - 1) if best[at].isdigit()]
    for text in filter(NUMBER.fullmatch, hidden):
        chances[text] = min(max(chances.get(text, 0), MAY_BE_LOST), chances[best] / 2)
    is_clear = found[best] > LEAST_LIKELY and _fit(best, shapes) > OTHER_SHAPES
    ranked = dict(sorted(chances.items(), key=lambda pair: -pair[1]))
    return BoxReading(ranked, writing.flaw or (None if is_clear else "unsure"))


def _fit(text: str, shapes: str) -> float:
    """How well a reading agrees with the digits, point and sign that are seen."""
    own = re.sub("[0-9+/]", DIGIT, text)
    if own == shapes:
        return 1
    rest = iter(own)
    may_touch = len(own) <= len(shapes) + 2 and all(shape in rest for shape in shapes)
    return TOUCHING if may_touch else OTHER_SHAPES


def _with_lost_marks(text: str) -> list[str]:
    """A comma for thousands looks like a point, and a point may be lost in a digit or the frame."""
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", text):
        return [text.replace(".", "")]
    if re.fullmatch("[-+]?[0-9]+", text):
        return [f"{text[:at]}.{text[at:]}" for at in range(len(text)) if text[at].isdigit()]
    return []
