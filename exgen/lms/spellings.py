"""Right answers as text, for an LMS whose blanks compare letters and not numbers."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor

from exgen.lms.questions import Blank
from exgen.marking.boxes.boxes import Option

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
    key, *rounded = box.values
    longer = [text for extra in range(1, LONGEST + 1) for text in _decimals(key, places + extra)]
    own = [*_decimals(key, places), *(text for text in longer if not text.endswith("0"))]
    if 1 < key.denominator < SHORT_FRACTION:
        own.append(str(key))
    asked = [text for value in rounded for text in _decimals(value, places)]
    anyones = [ANYONES] if blank.standing == "everyone" else []
    found = [own[0], *anyones, *own, *_other_ways(own[0]), *asked]
    found += [other for text in (*own, *asked) for other in _other_ways(text)]
    return list(dict.fromkeys(found))[:MOST]


def _entries(option: Option) -> list[str]:
    entry = option.entry
    return [entry, f"{entry}.", f"{entry})", f"({entry})"] if option.lead else [entry]


def _decimals(value: Fraction, places: int) -> list[str]:
    """Rounded, with any number of its trailing zeros: 5, 5.0 and 5.00."""
    found = []
    scaled = value * Fraction(10) ** places
    for units in sorted({floor(scaled + Fraction(1, 2)), ceil(scaled - Fraction(1, 2))}):
        for digits in range(min(places, 0), places + 1):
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
