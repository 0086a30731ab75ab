"""Reading a number, with any label, working and unit.

answer    = statement {break statement}
statement = {label "="} {formula "="} {step "="} step  |  step "=" label
step      = [name] sum [unit]
"""

from itertools import pairwise
from typing import NamedTuple

from exgen.expressions.printing import decimal
from exgen.marking.reading.arithmetic import side_of
from exgen.marking.reading.doubts import DISAGREE, Interpretation
from exgen.marking.reading.labels import is_label, is_square_of, names_another, quantities_in
from exgen.marking.reading.numerals import shifted
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.tokens import Token, Tokens, kinds, last_bracket, sign_token, spelled
from exgen.marking.reading.typed_numbers import TypedNumber, as_typed
from exgen.marking.reading.units import check_unit, parted_from_unit, powers_named
from exgen.marking.reading.working import agree, conclusion, is_preamble, shown, sides, statements
from exgen.messages import Message

_ARITHMETIC = ("+", "-", "*", "·", "/", "√", "(", "^", "²")


class Chain(NamedTuple):
    """One statement."""

    label: Tokens
    steps: list[Reading]


def read_number(tokens: Tokens, how: Interpretation) -> list[Reading]:
    in_brackets = kinds(how.whole) == ["(", "numeral", ")"]  # as a spreadsheet shows a negative
    if in_brackets and how.takes_other("minus", Message("reading.in_brackets"), either_way=True):
        tokens = [sign_token("-"), *tokens]
    chains = _chains(_without_conditions(tokens), how)
    # Finding r² or b_yx on the way to r is working, not a second answer.
    answers = [chain for chain in chains if not names_another(chain.label, how.asked)]
    *earlier, last = chains if "or" in kinds(tokens) else answers or chains
    rivals = [chain.steps for chain in earlier if not is_square_of(chain.label, last.label)]
    readings = conclusion([*rivals, last.steps], how.asked)
    if names_another(last.label, how.asked):
        return [mislabelled(reading, last.label) for reading in readings]
    return readings + _in_units_of_question(readings[0], how)


def mislabelled(reading: Reading, label: Tokens) -> Reading:
    return reading._replace(mislabelled=Message("reading.mislabelled", label=spelled(label)[:40]))


def _chains(tokens: Tokens, how: Interpretation) -> list[Chain]:
    *earlier, last = statements(tokens)
    chains: list[Chain] = []
    heading: Tokens = ()  # as in "The variance, 108"
    for statement in (*earlier, last):
        if statement is not last and is_preamble(statement):
            heading = sides(statement)[0]
            continue
        try:
            label, steps = chain_of(statement, how)
        except Unreadable:
            name, *formula = sides(statement)
            if statement is last or len(formula) != 1 or not is_label(name):
                raise
            if not _is_formula(formula[0]):  # as in "Y = 5 + 3X, so Y = 35"
                raise
            continue
        chains.append(Chain(label or heading, steps))
        heading = ()
    return chains


def chain_of(statement: Tokens, how: Interpretation) -> Chain:
    *earlier, last = sides(statement)
    if len(earlier) == 1 and _is_name(last):  # 0.6 = r
        earlier, last = [last], earlier[0]
    labels: list[Tokens] = []
    while earlier and is_label(earlier[0]):
        labels.append(earlier.pop(0))
    name, last = _named(last)
    steps: list[Reading] = []
    endings = _restated(last, how)
    for step in earlier:
        try:
            steps.append(_step(_with_sign_of(endings[-1], _named(step)[1]), how))
        except Unreadable:
            if steps or not labels or not _is_formula(step):
                raise
    labels.append(name)
    label = next((each for each in labels if quantities_in(each, how.asked)), None)
    return Chain(label or next(filter(None, reversed(labels)), ()), steps + endings)


def _is_name(tokens: Tokens) -> bool:
    if len(tokens) == 1 and len(tokens[0].key) == 1:
        return tokens[0].kind == "word"
    return bool(tokens) and len(name_before(tokens)) == len(tokens)


def name_before(tokens: Tokens) -> Tokens:
    """The words of "slope 0.6". With no equals sign to end them, each must be in the lexicon."""
    for at, token in enumerate(tokens):
        is_function = token.roles.get("quantity") == "tangent"
        is_subscripted = token.key in ("byx", "bxy") or (at and token.key in ("yx", "xy"))
        if is_function or not (token.has("naming", "quantity") or is_subscripted):
            return tokens[:at]
    return tokens


def _named(step: Tokens) -> tuple[Tokens, Tokens]:
    """The name that a step starts with, and the rest."""
    name = name_before(step)
    rest = step[len(name) :]
    if not name or not rest or not rest[0].spaced:
        return (), step
    if rest[0].text == "-" and any(token.spaced for token in rest[1:2]):
        raise Unreadable("reading.dash")
    return (name, rest) if rest[0].kind not in ("+", "*", "/") or _is_signed(rest) else ((), step)


def _is_signed(tokens: Tokens) -> bool:
    return kinds(tokens[:2]) == ["+", "numeral"] and (tokens[0].is_spelled or not tokens[1].spaced)


def _is_formula(step: Tokens) -> bool:
    """Whether this is arithmetic that still has letters in it, such as 1.3 + 0.9X."""
    words = [token for token in step if token.kind == "word"]
    if not words or any(len(word.key) > 1 and "alters" in word.roles for word in words):
        return False
    return any(token.kind in _ARITHMETIC for token in step[1:])


def _with_sign_of(answer: Reading, step: Tokens) -> Tokens:
    """In ±√0.36 = 0.6, the answer has chosen the sign."""
    if answer.flaw or "±" not in kinds(step):
        return step
    sign = sign_token("-" if answer.numbers[0].value.p < 0 else "+")
    return [sign if token.kind == "±" else token for token in step]


def _restated(last: Tokens, how: Interpretation) -> list[Reading]:
    """The steps of the last side: 3/5 (0.6) is two, and 3 (10) is a product."""
    start = last_bracket(last)
    if start and last[start].spaced and last[start - 1].kind in ("numeral", "%"):
        inner = last[start + 1 : -1]
        if "numeral" in kinds(inner) and set(kinds(inner)) <= {"numeral", "-", "/", "%"}:
            steps = [_step(last[:start], how), _step(inner, how)]
            if agree(steps[0], steps[1], how.asked) or how.takes_other("restated", DISAGREE):
                return steps
    return [_step(last, how)]


def _step(step: Tokens, how: Interpretation) -> Reading:
    if not step:
        raise Unreadable("reading.number_missing")
    tokens, unit = parted_from_unit([_as_times(step, at) for at in range(len(step))])
    side = side_of(tokens, how)
    if unit:
        check_unit(unit, how.asked)
    if side.both_signs and side.value.constant != 0:
        return Reading(spelled(tokens), flaw="both_signs")
    number = as_typed(side.value.constant, side.typed, side.runs_on)
    if "√" in kinds(tokens) and not how.unusual:  # show how far the root was taken to reach
        return Reading(f"{_with_roots_bracketed(tokens)} = {_shown(number)}", (number,))
    return Reading(_shown(number), (number,))


def _as_times(tokens: Tokens, at: int) -> Token:
    """The token, or a multiplication sign if it is the x of 3 x 10."""
    if tokens[at].key == "x" and kinds(tokens[at - 1 : at]) in (["numeral"], [")"]):
        after = tokens[at + 1 : at + 3]
        is_negative = kinds(after) == ["-", "numeral"] and not after[1].spaced
        if is_negative or kinds(after[:1]) in (["numeral"], ["("], ["√"]):
            return sign_token("*")
    return tokens[at]


def _shown(number: TypedNumber) -> str:
    if not number.decimals:
        return shown(number.value)
    whole, _, decimals = decimal(number.value, number.decimals).partition(".")
    return f"{whole}.{decimals.ljust(number.decimals, '0')}"


def _with_roots_bracketed(tokens: Tokens) -> str:
    text = ""
    for before, token in pairwise([sign_token(""), *tokens]):
        if token.kind not in ("numeral", "word"):
            text += token.kind
        elif before.kind == "√":
            text += f"({token.text})"
        else:
            text += " " * (before.kind == "numeral") + token.text
    return text


def _without_conditions(tokens: Tokens) -> Tokens:
    """Without "when x = 10" or "for 10 km", which says where an estimate is made."""
    for at, token in enumerate(tokens):
        if "condition" in token.roles and (end := _end_of_condition(tokens, at)):
            is_bracketed = kinds([*tokens[at - 1 : at], *tokens[end : end + 1]]) == ["(", ")"]
            before, rest = tokens[: at - is_bracketed], tokens[end + is_bracketed :]
            before = before[:-1] if kinds(before[-1:]) == [","] else before
            rest = rest[1:] if kinds(rest[:1]) == [":"] else rest
            is_apart = before and rest and rest[0].kind != "="
            return [*before, *[sign_token(";")] * bool(is_apart), *rest]
    return tokens


def _end_of_condition(tokens: Tokens, start: int) -> int:
    is_named = kinds(tokens[start + 1 : start + 3]) == ["word", "="]
    if is_named and "quantity" in tokens[start + 1].roles:
        return 0  # "if r = 0.3" may be a second answer
    end = start + 1 + 2 * is_named
    end += kinds(tokens[end : end + 1]) == ["-"]
    if kinds(tokens[end : end + 1]) != ["numeral"]:
        return 0
    end += 2 * (kinds(tokens[end + 1 : end + 3]) == ["/", "numeral"])
    has_unit = any(token.has("unit", "currency") for token in tokens[end + 1 : end + 2])
    end += 1 + has_unit
    if is_named and any(token.kind in _ARITHMETIC for token in tokens[end : end + 1]):
        raise Unreadable("reading.missing")  # nobody can tell where the condition ends
    return end if is_named or has_unit else 0


def _in_units_of_question(reading: Reading, how: Interpretation) -> list[Reading]:
    """Where the question is in thousands, 3550 may mean 3.55."""
    if not reading.numbers or reading.doubt or not how.asked.vocabulary:
        return []
    number = reading.numbers[0]
    if abs(number.value.p) < 10 * number.value.q:
        return []
    smaller = (shifted(number, -power) for power in powers_named(how.asked))
    ask = Message("reading.units")
    return [
        Reading(shown(n.value), (as_typed(n.value, {}),), doubt=ask, is_rescaled=True)
        for n in smaller
    ]
