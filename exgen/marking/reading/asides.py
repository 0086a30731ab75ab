"""What comes with an answer and leaves its value alone: stops, notes on accuracy, and reasons."""

from itertools import pairwise
from typing import NamedTuple

from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.tokens import Tokens, depths, kinds, last_bracket, sign_token, unwrapped

_STOPS = (".", ",", ";", "\n")
_JOINTS = (*_STOPS, "(", ")", "[", "]", "=>")
_COMPARISONS = ("<", ">", "≤", "≥")
_NOTES = ("remark", "accuracy", "nearest", "direction", "reason")


class Core(NamedTuple):
    tokens: Tokens
    direction: int  # 1 or -1 if a note said "positive" or "negative", which the value must bear out


def without_asides(tokens: Tokens) -> Core:
    if _has_dash_or_minus(tokens):
        raise Unreadable("reading.dash")
    tokens = _without_ending([t for at, t in enumerate(tokens) if not _is_abbreviating(tokens, at)])
    directions = set()
    if start := _start_of_note(tokens):
        for token in tokens[start:]:
            if "reason" in token.roles:
                break
            directions.add(int(token.roles.get("direction", 0)))
        tokens = _without_ending(tokens[:start])
    if directions >= {1, -1}:
        raise Unreadable("reading.direction")
    if (opens := last_bracket(tokens)) and tokens[opens + 1].kind in ("=", "or"):  # 3/5 (or 0.6)
        tokens = [*tokens[:opens], sign_token("="), *tokens[opens + 2 : -1]]
    return Core(unwrapped(tokens), sum(directions))


def _has_dash_or_minus(tokens: Tokens) -> bool:
    """Whether it starts as "Ans:-0.6" does."""
    if not tokens or "answer" not in tokens[0].roles:
        return False
    rest = [token for token in tokens[1:5] if token.spaced or token.kind not in (".", ":")]
    return kinds(rest[:2]) == ["-", "numeral"] and not (rest[0].spaced or rest[1].spaced)


def _is_abbreviating(tokens: Tokens, at: int) -> bool:
    """Whether this is the stop of "approx. 0.6". That of "approx.6" may be a decimal point."""
    if tokens[at].kind != "." or not at or len(tokens[at - 1].key) < 2:
        return False
    is_point = any(token.text.isdecimal() and not token.spaced for token in tokens[at + 1 : at + 2])
    return tokens[at - 1].is_spelled and not is_point


def _without_ending(tokens: Tokens) -> Tokens:
    """Without final stops and ticks, or an equation's number: "...(2)"."""
    while tokens and (tokens[-1].kind in _STOPS or "tick" in tokens[-1].roles):
        tokens = tokens[:-1]
    if kinds(tokens[-2:]) == ["/", "-"]:  # Rs. 450/-
        return tokens[:-2]
    if len(tokens) > 4 and tokens[-3].kind == "(" and tokens[-1].kind == ")":
        is_index = len(tokens[-2].text) == 1 or set(tokens[-2].key) == {"i"}
        if is_index and (tokens[-4].kind == "..." or kinds(tokens[-5:-3]) == ["-", "-"]):
            tokens, leader = tokens[:-3], tokens[-4].kind
            while tokens and tokens[-1].kind == leader:
                tokens = tokens[:-1]
    return tokens


def _start_of_note(tokens: Tokens) -> int:
    """Where a closing note such as "(2 d.p.)" or ", negative as both are" starts, or 0."""
    if not any(token.roles and token.has(*_NOTES) for token in tokens):
        return 0
    values = (at for at, t in enumerate(tokens) if t.kind == "numeral" or t.key in ("x", "y"))
    first = next(values, len(tokens))
    reasons = (at for at in range(first + 1, len(tokens)) if _is_reason(tokens[at:]))
    start = end = next(reasons, len(tokens))
    while start > first + 1 and _is_in_note(tokens, start - 1):
        start -= 1
    for at in range(start, min(end + 1, len(tokens))):
        note = tokens[at:]
        levels = list(depths([*note, sign_token("end")]))
        if min(levels) == 0 == levels[-1]:
            return at if any(token.has(*_NOTES) for token in note) else 0
    return 0


def _is_reason(tokens: Tokens) -> bool:
    """A reason holds no number that might be the answer, though it may say "b < 0" or "r² ≤ 1"."""
    return "reason" in tokens[0].roles and not any(
        token.kind == "?"
        or "scale" in token.roles
        or (
            token.kind == "numeral"
            and not (before.kind in _COMPARISONS and token.text in ("0", "1"))
        )
        for before, token in pairwise(tokens)
    )


def _is_in_note(tokens: Tokens, at: int) -> bool:
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1 : at + 2]
    if "accuracy" in token.roles:
        return at > 1 and _is_count(tokens, at - 1)
    if token.text == "-":
        return token.spaced and any(each.spaced and each.is_spelled for each in after)
    return (
        token.kind in _JOINTS
        or token.has("aside", "remark", "direction", "nearest")
        or "nearest" in before.roles
        or (_is_count(tokens, at) and any("accuracy" in each.roles for each in after))
    )


def _is_count(tokens: Tokens, at: int) -> bool:
    return "count" in tokens[at].roles or (tokens[at].text.isdecimal() and len(tokens[at].text) < 3)
