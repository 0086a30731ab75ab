"""An answer with working shown: its statements, their steps, and the conclusion it commits to."""

from itertools import combinations

from exgen.expressions.printing import decimal, exact_text, opening_digits
from exgen.expressions.values import Number, as_rational, ends_within
from exgen.marking.reading.asked import Asked
from exgen.marking.reading.doubts import DISAGREE
from exgen.marking.reading.labels import is_label, quantity_of
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.tokens import Token, Tokens, kinds, last_bracket, sign_token, split
from exgen.marking.reading.typed_numbers import MAX_DIGITS
from exgen.sets.accuracy import Accuracy

_BREAKS = {"=>", ";", "or", "and", ",", "\n", ".", "word"}


def shown(number: Number) -> str:
    if ends_within(number, MAX_DIGITS):
        return decimal(number, MAX_DIGITS)
    return exact_text(number) if as_rational(number).q < 10**4 else opening_digits(number)


def statements(tokens: Tokens) -> list[Tokens]:
    """The separate claims in some working: "r² = 0.36, so r = 0.6" makes two."""
    tokens = _with_breaks(tokens)
    *earlier, last = split(tokens, lambda at: tokens[at].kind in _BREAKS and _breaks(tokens, at))
    if not last:
        raise Unreadable("reading.stops_too_soon")
    return [*filter(None, earlier), last]


def _with_breaks(tokens: Tokens) -> Tokens:
    """With the semicolon that is understood in "a = 2 b = 3" and in "Y = 2 + 3X (r = 0.9)"."""
    broken = list(tokens[:2])
    for at in range(2, len(tokens)):
        if kinds(tokens[at + 1 : at + 2]) in (["="], [":"]) and _names_value(tokens[at]):
            if tokens[at - 1].kind == "numeral" and tokens[at].spaced:
                broken.append(sign_token(";"))
            elif tokens[at - 1].spaced and last_bracket(tokens) == at - 1:
                return [*broken[:-1], sign_token(";"), *tokens[at:-1]]
        broken.append(tokens[at])
    return broken


def _names_value(token: Token) -> bool:
    name = quantity_of(token).name
    return bool(name) and name != "estimate"


def _breaks(tokens: Tokens, at: int) -> bool:
    before, after = kinds(tokens[at - 1 : at]), tokens[at + 1 : at + 4]
    match tokens[at].kind:
        case ",":
            return is_pause(tokens, at)
        case ".":
            return bool(after) and after[0].spaced and after[0].is_spelled
        case "\n":
            return before != ["="] and kinds(after[:1]) != ["="]
        case "and":
            return not joins_fraction(tokens, at)
        case "word":
            return "reason" in tokens[at].roles
    return True


def is_pause(tokens: Tokens, at: int) -> bool:
    """Whether this comma is punctuation. That of ",35" may be a decimal point."""
    return all(t.spaced or t.kind not in ("numeral", "(") for t in tokens[at + 1 : at + 2])


def joins_fraction(tokens: Tokens, at: int) -> bool:
    """Whether this is the "and" of 2 and 1/2."""
    around = tokens[at - 1 : at + 4]
    is_shaped = kinds(around) == ["numeral", "and", "numeral", "/", "numeral"]
    return is_shaped and around[0].text.isdecimal() and len(around[2].text + around[4].text) == 2


def sides(statement: Tokens) -> list[Tokens]:
    """What stands between the equals signs. Only the last may be empty."""
    tokens = [token for token in statement if token.kind != "\n"]

    def is_equals(at: int) -> bool:
        if tokens[at].kind == ":":  # but not that of 3:5
            return at > 0 and (tokens[at - 1].kind != "numeral" or is_label(tokens[:at]))
        return tokens[at].kind == "="

    *earlier, last = split(tokens, is_equals)
    return [*filter(None, earlier), last]


def is_preamble(tokens: Tokens) -> bool:
    """Words, or a formula in letters. "y = x" is neither: it is an answer."""
    return is_label(tokens) and any(
        token.is_spelled and token.key not in ("x", "y") and token.kind not in ("X", "Y", "=")
        for token in tokens
    )


def conclusion(chains: list[list[Reading]], asked: Asked) -> list[Reading]:
    """The last step if it follows from the others. If not, any step may be the answer meant."""
    for first, second in combinations((chain[-1] for chain in chains), 2):
        if not agree(first, second, asked):
            raise Unreadable("reading.two_answers")
    steps = [step for chain in chains for step in chain]
    if all(_follows(earlier, later, asked) for earlier, later in combinations(steps, 2)):
        return steps[-1:]
    return [step._replace(doubt=DISAGREE) for step in reversed(steps)]


def agree(first: Reading, second: Reading, asked: Asked) -> bool:
    return _follows(first, second, asked) or _follows(second, first, asked)


def _follows(earlier: Reading, later: Reading, asked: Asked) -> bool:
    """Whether the later is the earlier, exactly or rounded as asked."""
    if earlier.flaw or later.flaw:
        return earlier.flaw == later.flaw
    accuracy = Accuracy(asked.figures or asked.places, significant=bool(asked.figures))
    return all(
        own.stands_for(exact.value, accuracy)
        for exact, own in zip(earlier.numbers, later.numbers, strict=True)
    )
