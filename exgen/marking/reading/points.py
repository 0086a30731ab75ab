"""Reading a pair of numbers, in order or by name."""

import re
from collections.abc import Iterator

from exgen.marking.reading.doubts import Interpretation
from exgen.marking.reading.labels import is_label, names_another, variables_in
from exgen.marking.reading.lexicon import phrases
from exgen.marking.reading.numbers import chain_of, mislabelled
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.tokens import (
    Tokens,
    kinds,
    last_bracket,
    sign_token,
    spelled,
    split,
    tokenize,
    unwrapped,
)
from exgen.marking.reading.variables import with_names_as_letters
from exgen.marking.reading.working import conclusion, is_pause, is_preamble, joins_fraction, sides

_EQUALS = ("=", ":")
_SPACE_BETWEEN = re.compile(r"(?<=[0-9]) (?=[0-9])(?!.*/)")  # but not that of 2 1/2


def read_point(tokens: Tokens, how: Interpretation) -> list[Reading]:
    tokens = with_names_as_letters(tokens, how.asked)
    *earlier, last = split(tokens, lambda at: tokens[at].kind == "=>")
    claims = [claim for claim in earlier if claim and not is_preamble(claim)]
    return conclusion([[_point(claim, how)] for claim in (*claims, last)], how.asked)


def _point(tokens: Tokens, how: Interpretation) -> Reading:
    whole, tokens = tokens, _without_heading(tokens)
    heading = [token for token in whole[: len(whole) - len(tokens)] if token.kind not in _EQUALS]
    # (x, y) = (6, 8) is x = 6 and y = 8.
    steps = sides(tokens)
    pairs = map(_parted, steps if all(last_bracket(step) == 0 for step in steps) else [tokens])
    first, second = (
        [token for step in coordinate for token in (sign_token("="), *step)]
        for coordinate in zip(*pairs, strict=True)
    )
    (x, x_axis), (y, y_axis) = _coordinate(first, how), _coordinate(second, how)
    if x_axis == y_axis != "":
        raise Unreadable("reading.one_of_each")
    if x_axis == "y" or y_axis == "x":
        x, y = y, x
    flaw, numbers = x.flaw or y.flaw, x.numbers + y.numbers
    ask = x.mislabelled or y.mislabelled
    point = Reading(f"({x.shown}, {y.shown})", () if flaw else numbers, flaw, mislabelled=ask)
    return mislabelled(point, heading) if names_another(heading, how.asked) else point


def _without_heading(tokens: Tokens) -> Tokens:
    """Without words such as "The means are", which name the pair and not one of its numbers."""
    while True:
        while tokens and tokens[0].kind in _EQUALS:
            tokens = tokens[1:]
        ends = (at for at in range(len(tokens)) if _ends_heading(tokens, at))
        heading = tokens[: next(ends, 0)]
        variables = variables_in(heading)
        if not is_label(heading) or len(variables) == 1 or last_bracket(heading) == 0:
            return tokens
        if variables.startswith("y"):
            raise Unreadable("reading.x_first")
        tokens = tokens[len(heading) :]


def _ends_heading(tokens: Tokens, at: int) -> bool:
    """Whether this is an equals sign, or a bracket with a number in it."""
    if tokens[at].kind not in ("(", "[", "<"):
        return tokens[at].kind in _EQUALS
    inner = kinds(tokens[at + 1 :])
    return "numeral" in inner[: inner.index(")") if ")" in inner else None]


def _parted(pair: Tokens) -> list[Tokens]:
    is_angled = kinds([*pair[:1], *pair[-1:]]) == ["<", ">"]
    partings = _partings(pair[1:-1] if is_angled else unwrapped(pair))
    pieces = next((pieces for pieces in partings if len(pieces) > 1), [])
    if len(pieces) != 2:
        raise Unreadable("reading.two_numbers")
    return [piece[:-1] if kinds(piece[-1:]) == [","] else piece for piece in pieces]


def _partings(pair: Tokens) -> Iterator[list[Tokens]]:
    """The first of these that parts anything decides, so a comma in a numeral seldom does."""
    yield split(pair, lambda at: pair[at].kind in (";", "|", "\n"))
    yield split(pair, lambda at: pair[at].kind == "and" and not joins_fraction(pair, at))
    yield split(pair, lambda at: pair[at].kind == "," and is_pause(pair, at))
    for at in range(1, len(pair)):  # x = 6 y = 8
        if pair[at].spaced and pair[at].kind == "word" and pair[at - 1].kind in ("numeral", ")"):
            label, *rest = sides(pair[at:])
            if rest and is_label(label):
                yield [pair[:at], pair[at:]]
    # The tokenizer took 6,8 or 100 200 for one numeral, so each half needs a fresh look.
    text = spelled(pair)
    for halves in (text.split(","), _SPACE_BETWEEN.split(text)):
        yield [tokenize(half.strip(), phrases("numbers")) for half in halves]


def _coordinate(tokens: Tokens, how: Interpretation) -> tuple[Reading, str]:
    """Its value, and the variable that its label names."""
    label, steps = chain_of(tokens, how)
    reading, *rivals = conclusion([steps], how.asked)
    if rivals:
        raise Unreadable("reading.steps_disagree")
    variable = variables_in(label)
    if label and len(variable) != 1:
        raise Unreadable("reading.two_numbers")
    return mislabelled(reading, label) if names_another(label, how.asked) else reading, variable
