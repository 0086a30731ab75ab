"""Right answers as text, for an LMS whose blanks compare letters and not numbers."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from exgen.lms.questions import Blank
from exgen.marking.boxes.boxes import Option
from exgen.marking.boxes.spans import nearest

MOST = 100  # Blackboard's limit for a blank
LONGEST = 4  # decimals beyond those asked for
SHORT_FRACTION = 1000
ANYONES = "0"  # what question.html tells students to type for marks given to everyone


def spellings(blank: Blank) -> list[str]:
    """The likeliest first: every right value as asked for, then in other ways while they fit."""
    box, places = blank.box, blank.places
    if box.options:
        accepted = (option for option in box.options if option.outcome.is_right)
        return [text for option in accepted for text in _entries(option)]
    key = box.values[0]
    asked = [text for value in box.values for text in _decimals(value, places)]
    longer = [text for extra in range(1, LONGEST + 1) for text in _decimals(key, places + extra)]
    longer = [text for text in longer if not text.endswith("0")]
    if 1 < key.denominator < SHORT_FRACTION:
        longer.append(str(key))
    unrounded = [text for value in box.values for text in _decimals(value, places + 2)[:1]]
    plain = list(dict.fromkeys(asked + longer))
    others = [other for text in plain for other in _other_ways(text)]
    anyones = [ANYONES] if blank.standing == "everyone" else []
    return list(dict.fromkeys(plain[:1] + anyones + plain + others + unrounded))[:MOST]


def _entries(option: Option) -> list[str]:
    entry = option.entry
    return [entry, f"{entry}.", f"{entry})", f"({entry})"] if option.lead else [entry]


def _decimals(value: Fraction, places: int) -> list[str]:
    """Rounded, with any number of its trailing zeros: 5, 5.0 and 5.00."""
    found = []
    for units in nearest(value.numerator * 10**places, value.denominator):
        for digits in range(places + 1):
            kept, dropped = divmod(units, 10 ** (places - digits))
            if not dropped:
                found.append(f"{Decimal(kept).scaleb(-digits):f}")
    return found


def _other_ways(text: str) -> Iterator[str]:
    size = text.removeprefix("-")
    sizes = [size, size[1:] if size.startswith("0.") else size]
    if not re.fullmatch(r"[1-9][0-9]*\.[0-9]{3}", size):  # 1,234 may be a whole number
        sizes.append(size.replace(".", ","))
    for sign in ("-", "−") if size != text else ("", "+"):
        yield from (sign + each for each in sizes)
