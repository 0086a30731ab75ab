"""Reading the number in one box."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from exgen.scanning.likelihoods import readings
from exgen.scanning.model import Recogniser
from exgen.scanning.readings import UNREAD, Flaw
from exgen.scanning.writing import DIGIT, Writing

NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(/[0-9]+)?")
MOST_CHARACTERS = 14
LEAST_LIKELY = 0.15  # of the best reading, by the model alone
TOUCHING = 0.3  # the weight of a reading with more characters than are seen apart
OTHER_SHAPES = 0.02  # and of one whose digits, point and sign are not those seen
MAY_BE_LOST = 0.005  # the chance of a mark that the model cannot see
LEAST_RIVALLED = 0.005  # of a reading that may have lost such a mark


class BoxReading(NamedTuple):
    chances: dict[str, float]  # by text, the likeliest first; "" for an empty box
    flaw: Flaw | None = None


def number_in(
    writing: Writing, model: Recogniser | None, expected: Iterable[str], is_slope: bool
) -> BoxReading:
    """`expected` are weighed like any other reading, so that none is overlooked."""
    if not writing.characters or writing.flaw == "stacked":  # the model reads only one line
        return BoxReading({UNREAD if writing.flaw else "": 1}, writing.flaw)
    if not model or len(writing.characters) > MOST_CHARACTERS:
        return BoxReading({UNREAD: 1}, writing.flaw or ("unsure" if model else "no_model"))
    shapes, read = writing.shapes, readings(model.chances(writing.cut_out()), expected)
    found = {text: chance for text, chance in read.items() if NUMBER.fullmatch(text)}
    weights = {text: chance * _fit(text, shapes) for text, chance in found.items()}
    if (total := sum(weights.values())) < 1e-4:
        return BoxReading({UNREAD: 1}, writing.flaw or "unsure")
    best = max(weights, key=weights.__getitem__)
    chances = {text: weight / total for text, weight in weights.items()}
    for seen, chance in [pair for pair in chances.items() if pair[1] > LEAST_RIVALLED]:
        least = MAY_BE_LOST * chance / chances[best]
        for text in filter(NUMBER.fullmatch, _unseen_rivals(seen, writing, is_slope)):
            chances[text] = max(chances.get(text, 0), min(least, chances[best] / 2))
    is_clear = found[best] > LEAST_LIKELY and _fit(best, shapes) > OTHER_SHAPES
    ranked = dict(sorted(chances.items(), key=lambda pair: -pair[1]))
    return BoxReading(ranked, writing.flaw or (None if is_clear else "unsure"))


def may_have_lost_point(text: str, answer: float) -> bool:
    """Whether it is a whole number far above the answer. A lost point often spoils a digit too."""
    digits = text.lstrip("+-")
    return digits.isdigit() and int(digits) > 9 * max(1, abs(answer))


def _fit(text: str, shapes: str) -> float:
    """How well a reading agrees with the digits, point and sign that are seen."""
    own = re.sub("[0-9+/]", DIGIT, text)
    if own == shapes:
        return 1
    rest = iter(own)
    may_touch = len(own) <= len(shapes) + 2 and all(shape in rest for shape in shapes)
    return TOUCHING if may_touch else OTHER_SHAPES


def _unseen_rivals(text: str, writing: Writing, is_slope: bool) -> Iterator[str]:
    """What else may have been meant, however sure the model is."""
    digits = [at for at, symbol in enumerate(text) if symbol.isdigit()]
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", text):  # a comma for thousands
        yield text.replace(".", "")
    if "." not in text:  # a point lost in a digit or the frame; a fraction's stroke read as 1
        yield from (f"{text[:at]}.{text[at:]}" for at in digits)
        yield from (f"{text[:at]}/{text[at + 1 :]}" for at in digits if text[at] == "1")
    if is_slope and text[-1] in "249":  # its letter, written in the box
        yield text[:-1]
    if writing.may_have_struck_digit:
        yield from (text[:at] + text[at + 1 :] for at in digits[:-1])
