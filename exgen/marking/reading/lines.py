"""Reading a line, in any form, and solving it for its dependent variable.

answer    = statement {break statement}
statement = {heading} [side "="] {side "="} side  |  a value, such as "b = 1.08"  |  a formula
"""

from exgen.expressions.printing import EXACT_PLACES, written
from exgen.expressions.values import MINUS_ONE, Line, Linear, Number, add, ends_within, multiply
from exgen.marking.reading.arithmetic import NotLinear, Side, is_constant, product, side_of
from exgen.marking.reading.coefficients import check_coefficients, is_value, line_from
from exgen.marking.reading.doubts import Interpretation
from exgen.marking.reading.labels import is_label
from exgen.marking.reading.numbers import chain_of, mislabelled
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.tokens import Tokens, kinds, sign_token, spelled
from exgen.marking.reading.typed_numbers import TypedNumber, as_typed
from exgen.marking.reading.variables import with_variables
from exgen.marking.reading.working import conclusion, is_preamble, shown, sides, statements

_OTHER = {"X": "Y", "Y": "X"}


def read_line(tokens: Tokens, how: Interpretation) -> list[Reading]:
    asked = how.asked
    values, chains, formulas = [], [], []
    title: Tokens = ()
    claims = statements(tokens)
    for claim in claims:
        if is_value(claim, asked):
            values.append(chain_of(claim, how))
            continue
        own_title, equation = _titled(with_variables(claim, asked))
        title = own_title or title
        is_needed = claim is claims[-1] and not (values and "=" in kinds(claim))
        if is_needed or (equation and not is_preamble(equation)):
            chains.append(_chain(equation, how))
        else:
            formulas.append(claim)
    if values and "or" in kinds(tokens):
        raise Unreadable("reading.two_answers")
    readings = conclusion(chains, asked) if chains else [line_from(values, formulas, how)]
    check_coefficients(readings[0], values, asked)
    if title and title[0].kind != asked.dependent:
        return [mislabelled(reading, title) for reading in readings]
    return readings


def _titled(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """The "Y on X" that says which line this is, and the statement without it."""
    for at, token in enumerate(tokens):
        if "on" not in token.roles:
            continue
        reach = 1 + (kinds(tokens[at - 1 : at]) == ["-"])
        start, end = at - reach, at + reach + 1
        title = tokens[max(start, 0) : end]
        if {title[0].kind, title[-1].kind} != {"X", "Y"}:
            continue
        if kinds([*tokens[start - 1 : start], *tokens[end : end + 1]]) == ["(", ")"]:
            start, end = start - 1, end + 1
        before, after = tokens[:start], tokens[end:]
        if before and not is_preamble(before):
            return (title, before) if not after else ((), tokens)
        has_dash = kinds(after[:1]) == ["-"] and any(token.spaced for token in after[1:2])
        if has_dash and after[1].kind not in _OTHER:
            raise Unreadable("reading.dash")
        return title, after[1:] if has_dash or kinds(after[:1]) == [":"] else after
    return (), tokens


def _chain(statement: Tokens, how: Interpretation) -> list[Reading]:
    """Y = working = answer gives a line for each step."""
    steps = sides(statement)
    while len(steps) > 1 and _is_heading(steps[0], is_certain=len(steps) > 2):
        del steps[0]
    if len(steps) > 2 and kinds(steps[-1]) in (["X"], ["Y"]):
        steps.insert(0, steps.pop())
    left, *rights = steps
    if len(left) > 1 and left[-1].kind in _OTHER and "line" in left[-2].roles and is_label(left):
        left = left[-1:]  # "Regression line y = ..."
    if not rights:
        return [_right_side(left, how)]
    if len(rights) > 1 and is_preamble(rights[0]):
        del rights[0]  # Y = a + bX = 2 + 3X
    return [_line(left, right, how) for right in rights]


def _is_heading(side: Tokens, is_certain: bool) -> bool:
    """Any words may introduce an equation, but before one side they might be the other: ln y."""
    if side[0].kind != "word" or not is_label(side):
        return False
    for at, token in enumerate(side):
        if token.kind in _OTHER and "of" not in side[at - 1].roles:
            return False
    if any("line" in token.roles for token in side):
        return True
    return is_certain and any(len(t.key) > 2 and t.key[1:] != "bar" for t in side)


def _right_side(right: Tokens, how: Interpretation) -> Reading:
    """A line that was typed without its left side."""
    letters = _OTHER.keys() & set(kinds(right))
    if len(letters) == 2:
        raise Unreadable("reading.needs_equals")
    dependent = how.asked.dependent
    if letters == {dependent} and how.asked.is_prompted and how.takes_other("letter", None):
        # After a printed "X =", the only letter that can follow is Y.
        right = [sign_token(_OTHER[dependent]) if t.kind == dependent else t for t in right]
    elif letters:
        dependent = _OTHER[letters.pop()]
    return _line([sign_token(dependent)], right, how)


def _line(left: Tokens, right: Tokens, how: Interpretation) -> Reading:
    if not (left and right):
        raise Unreadable("reading.side_missing")
    if "word" in kinds([*left, *right]):
        raise Unreadable("reading.letters")
    try:
        first, second = side_of(left, how), side_of(right, how)
        form = _difference(first, second)
    except NotLinear:
        return Reading(f"{spelled(left)} = {spelled(right)}", flaw="not_a_line")
    if first.both_signs or second.both_signs:
        return Reading(f"{spelled(left)} = {spelled(right)}", flaw="both_signs")
    if is_constant(form):
        raise Unreadable("reading.letters")
    on_left, on_right = (_OTHER.keys() & set(kinds(side)) for side in (left, right))
    if len(on_left) == 1 and on_left == on_right:
        raise Unreadable("reading.same_letter", letter=on_left.pop())
    dependent = how.asked.dependent
    if not (form.y if dependent == "Y" else form.x):
        return Reading(f"{spelled(left)} = {spelled(right)}", flaw="no_dependent")
    typed, runs_on = first.typed | second.typed, first.runs_on or second.runs_on

    def numbers(*values: Number) -> tuple[TypedNumber, ...]:
        return tuple(as_typed(value, typed, runs_on) for value in values)

    line = as_known = form.solved_for(dependent)
    turned: tuple[TypedNumber, ...] = ()
    if line.slope and on_left != {dependent}:
        other = line.solved_for(line.independent)
        if kinds(left) == [line.independent]:
            turned = numbers(other.intercept, other.slope)
        if on_left == {line.independent} or _is_decimal(other) > _is_decimal(line):
            as_known = other
    pivot = _pivot([*first.brackets, *second.brackets], line)
    return Reading(
        written(as_known, shown),
        numbers(line.intercept, line.slope),
        pivot=pivot and (as_typed(pivot[0], typed), as_typed(pivot[1], typed)),
        turned=turned,
    )


def _difference(left: Side, right: Side) -> Linear:
    """What is zero when the two sides are equal."""
    first = product(left.value, right.divisor) if right.divisor else left.value
    second = product(right.value, left.divisor) if left.divisor else right.value
    return first.plus(second.times(MINUS_ONE))


def _is_decimal(line: Line) -> bool:
    return all(ends_within(number, EXACT_PLACES) for number in (line.intercept, line.slope))


def _pivot(brackets: list[Linear], line: Line) -> tuple[Number, Number] | None:
    """(6, 8) for Y - 8 = b(X - 6)."""
    for inner in brackets:
        own, other = (inner.x, inner.y) if line.independent == "X" else (inner.y, inner.x)
        if own in (1, -1) and not other and inner.constant:
            across = multiply(inner.constant, -own)
            return across, add(line.intercept, multiply(line.slope, across))
    return None
