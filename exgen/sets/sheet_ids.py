"""Sheet ids such as K7QM-3F: short, hard to misread, and checked by their last character."""

from collections.abc import Container, Sequence
from random import Random

import msgspec

from exgen.sets.problems import Problem

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B, G/6 or U/V pairs. With 23 characters, a prime, the weighted sum
# catches every single wrong character and every exchange of two.
DIGITS = "34679"
LETTERS = "ACDEFHJKMNPQRTVWXY"
ALPHABET = DIGITS + LETTERS


def new_sheet_id(random: Random) -> str:
    # Letter, digit, letter: no spreadsheet takes that for a number or a date.
    body = "".join(map(random.choice, (LETTERS, DIGITS, LETTERS, ALPHABET, ALPHABET)))
    total = sum(weight * ALPHABET.index(character) for weight, character in enumerate(body, 2))
    return f"{body[:4]}-{body[4]}{ALPHABET[-total % len(ALPHABET)]}"


def id_of_paper(problems: Sequence[Problem], owner: str, taken: Container[str]) -> str:
    """An id that follows from the whole paper and whose it is, so a changed paper gets another."""
    random = Random(msgspec.json.encode([owner, problems]))
    while (id := new_sheet_id(random)) in taken:
        pass
    return id


def bare(typed: str) -> str:
    """An id without its case, dash or spaces, or the word printed before it, for comparing."""
    return "".join(filter(str.isalnum, typed)).upper().removeprefix("SHEET")
