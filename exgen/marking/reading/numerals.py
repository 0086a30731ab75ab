"""One number, as any part of the world writes it, to its value.

number = numeral ["..." | recurring] | whole whole "/" whole | a counting word
"""

import re

from exgen.expressions.values import ratio
from exgen.marking.reading.cursor import Cursor
from exgen.marking.reading.doubts import Interpretation
from exgen.marking.reading.labels import quantities_asked
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.typed_numbers import MAX_DIGITS, TypedNumber
from exgen.messages import Message

_PLAIN = re.compile(r"[0-9]*\.?[0-9]+")
_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]+")
_COMMA_GROUPS = re.compile(r"[1-9](?:\d{0,2}(?:,\d{3})+|\d?(?:,\d\d)+,\d{3})(?:\.\d+)?")
_POINT_GROUPS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+|\.\d{3})")
# 1,234 is a thousand and more in London, and a little over one in Paris. 1.234 is the reverse.
_EITHER = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_ONE_DIGIT_AGAIN = re.compile(r"([0-9]*)[.,]([0-9])\2*")  # "0.16 recurring" may be 0.1616…
_RECURRING = re.compile(r"([0-9]*)[.,]([0-9]*)([\[(].*)")


def number_at(cursor: Cursor, how: Interpretation) -> TypedNumber:
    """Take the number that starts at the cursor."""
    before, token = cursor.last, cursor.pop()
    if "count" in token.roles:
        return TypedNumber(ratio(int(token.roles["count"]), 1), 0)
    number = _numeral(token.text, how)
    if token.text.isdecimal() and before.kind not in ("/", "^"):
        if fraction := _fraction_after_whole(cursor, how):
            top, bottom = fraction
            return TypedNumber(ratio(number.value.p * bottom + top, bottom), None)
    elif number.decimals and cursor.take("..."):
        return number._replace(runs_on=True)
    elif "recurring" in cursor.next.roles and (found := _ONE_DIGIT_AGAIN.fullmatch(token.text)):
        cursor.pop()
        return _recurring(found[1], "", found[2])
    return number


def _fraction_after_whole(cursor: Cursor, how: Interpretation) -> tuple[int, int] | None:
    """Take the 1/2 of 2 1/2 and of 2 and 1/2, and perhaps of 2-1/2 and 2(1/2)."""
    joint = cursor.next
    has_joint = joint.kind in ("and", "-", "(")
    top, stroke, bottom, after = cursor.ahead(4 + has_joint)[has_joint:]
    if stroke.kind != "/" or not (top.text.isdecimal() and bottom.text.isdecimal()):
        return None
    is_proper = _numeral(top.text, how).value.p < _numeral(bottom.text, how).value.p
    if joint.kind in ("-", "("):
        is_tight = not joint.spaced if joint.kind == "-" else after.kind == ")"
        ask = Message("reading.mixed_number")
        if not (is_proper and is_tight and how.takes_other("mixed", ask)):
            return None
    elif not is_proper:
        raise Unreadable("reading.improper", fraction=f"{top.text}/{bottom.text}")
    cursor.pop(3 + has_joint + (joint.kind == "("))
    return int(top.text), int(bottom.text)


def _numeral(text: str, how: Interpretation) -> TypedNumber:
    digits, _, exponent = text.lower().partition("e")
    if len(digits) > MAX_DIGITS + digits.count(" ") + 2 * digits.count("["):
        raise Unreadable("reading.too_many_digits")
    if digits[-1] in ")]" and (found := _RECURRING.fullmatch(digits)):
        return _recurring(found[1], found[2], re.sub("[^0-9]", "", found[3]))
    if "·" in digits:
        left, right = digits.split("·")
        if left and how.takes_other("raised point", Message("reading.raised_point")):
            return TypedNumber(ratio(int(left) * int(right), 1), 0)
    whole, _, decimals = _with_point(digits, how).partition(".")
    number = TypedNumber(ratio(int(whole + decimals), 10 ** len(decimals)), len(decimals))
    return shifted(number, int(exponent)) if exponent else number


def _recurring(whole: str, once: str, repeated: str) -> TypedNumber:
    """The number whose decimals are `once`, and then `repeated` for ever."""
    top = int(whole + once + repeated) - int(f"0{whole}{once}")
    return TypedNumber(ratio(top, int("9" * len(repeated) + "0" * len(once))), None)


def shifted(number: TypedNumber, power: int) -> TypedNumber:
    """Times a power of ten, keeping every digit typed: 57.10% has four decimals."""
    if abs(power) > MAX_DIGITS:
        raise Unreadable("reading.too_large")
    top, bottom = number.value.p * 10 ** max(power, 0), number.value.q * 10 ** max(-power, 0)
    decimals = None if number.decimals is None else max(number.decimals - power, 0)
    return TypedNumber(ratio(top, bottom), decimals)


def _with_point(digits: str, how: Interpretation) -> str:
    """With a point before the decimals, and nothing between the groups of digits."""
    if _EITHER.fullmatch(digits):
        groups = _comma_groups(digits, how) if "," in digits else _point_groups(how)
        return digits[:-4] + ("" if groups else ".") + digits[-3:]
    if _PLAIN.fullmatch(digits):
        return digits
    run = digits.replace(" ", "").replace("'", "").replace("·", ".")
    if _COMMA_GROUPS.fullmatch(digits):
        return run.replace(",", "")
    if _PLAIN.fullmatch(run) or _DECIMAL_COMMA.fullmatch(run):
        return run.replace(",", ".")
    if _POINT_GROUPS.fullmatch(run):
        return run.replace(".", "").replace(",", ".")
    raise Unreadable("reading.not_one_number", text=digits)


def _comma_groups(digits: str, how: Interpretation) -> bool:
    """Whether the comma of 1,234 parts the thousands."""
    numerals = [token.text for token in how.whole if token.kind == "numeral"]
    if any(_DECIMAL_COMMA.fullmatch(n) and not _COMMA_GROUPS.fullmatch(n) for n in numerals):
        return False
    is_clear = (
        (how.asked.places < 3 and digits.endswith("0"))  # nobody pads with zeros not asked for
        or any("." in numeral for numeral in numerals)
        or _is_money(how)
        or any(quantity.name == "sum" for quantity in quantities_asked(how.asked))
    )
    return not how.takes_other("comma", Message("reading.comma"), either_way=not is_clear)


def _is_money(how: Interpretation) -> bool:
    """Those who put dollars, pounds or rupees before a number group it with commas."""
    for at, token in enumerate(how.whole[:-1]):
        is_before = how.whole[at + 1].kind in ("numeral", ".")
        if is_before and token.roles.get("currency") in ("dollar", "pound", "rupee"):
            return all(later.text != "$" for later in how.whole[at + 1 :])  # or else it is LaTeX
    return False


def _point_groups(how: Interpretation) -> bool:
    is_alone = how.asked.kind == "number" and sum(t.kind == "numeral" for t in how.whole) == 1
    return is_alone and how.takes_other("point", Message("reading.point"))
