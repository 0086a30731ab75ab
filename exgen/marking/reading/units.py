"""Units: which may stand beside a number, and when one changes its value."""

from sympy import Rational

from exgen.marking.reading.asked import Asked
from exgen.marking.reading.doubts import Interpretation
from exgen.marking.reading.lexicon import key_of, phrases
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.tokens import Token, Tokens, kinds, spelled, tokenize, unwrapped
from exgen.messages import Message

_ASK = Message("reading.units")
_MEASURES = ("unit", "currency", "scale")
_CUBED = (["^", "numeral"], ["^", "(", "numeral", ")"])


def without_currency(tokens: Tokens, asked: Asked) -> list[Token]:
    """Without dollar signs, which may be LaTeX's, or the Rs. before a number."""
    kept: list[Token] = []
    for token in tokens:
        if token.kind in ("numeral", "-", "(", "√"):
            start = len(kept) - 1 - (kinds(kept[-1:]) == ["."])
            is_before = start >= 0 and kinds(kept[start - 1 : start]) != ["numeral"]
            if is_before and "currency" in kept[start].roles and _is_unit(kept[start], asked):
                del kept[start:]
        if token.text != "$":
            kept.append(token)
    return kept


def parted_from_unit(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """A number, and the words after it."""
    start = next((at for at, token in enumerate(tokens) if _starts_unit(token)), 0)
    if not start:
        return tokens, ()
    start -= tokens[start - 1].kind in ("/", "(", "[")
    return tokens[:start], unwrapped(tokens[start:])


def _starts_unit(token: Token) -> bool:
    if token.kind == "word":
        return not token.has("scale", "recurring", "count")
    return token.kind != "%" and token.has("unit", "currency")


def check_unit(unit: Tokens, asked: Asked) -> None:
    """Raise Unreadable unless the words after a number are a unit that it may have."""
    if key_of(spelled(unit)).lower() in (key_of(own).lower() for own in _whole_units(asked)):
        return
    is_counted = False  # whatever follows "per" or "of" says what is counted
    for at, token in enumerate(unit):
        if kinds(unit[at:]) in _CUBED and "3" in (each.text for each in unit[at:]):
            return
        if token.kind in ("/", "²", "."):
            continue
        if "per" in token.roles and at + 1 < len(unit):
            is_counted = True
        elif not _is_unit(token, asked):
            if token.has("alters", "scale", "count"):
                raise Unreadable("reading.may_change", word=token.text[:20])
            if token.has(*_MEASURES):
                raise Unreadable("reading.other_unit", word=token.text[:20])
            if not (is_counted and token.kind == "word" and token.key not in ("x", "y")):
                raise Unreadable("reading.not_a_unit", word=token.text[:20])


def _is_unit(token: Token, asked: Asked) -> bool:
    if "any_unit" in token.roles:
        return True
    if token.has("unit", "currency") and _leaves_units_open(asked):
        return True
    if token.has(*_MEASURES):
        return _is_named(token, asked)
    if token.kind != "word" or token.has("quantity", "little", "reason", "condition"):
        return False
    endings = ["", *phrases("endings").having("plural")]
    forms = {form for end in endings for form in (token.key + end, token.key.removesuffix(end))}
    is_harmless = "alters" not in token.roles or token.key in _words(asked, in_prose=False)
    return is_harmless and not forms.isdisjoint(_words(asked))


def _leaves_units_open(asked: Asked) -> bool:
    """Whether there is no question, or one that names its variables and not their units."""
    known = asked.vocabulary
    if known is None or known.words is None:
        return True
    return bool(known.names) and not _whole_units(asked)


def _is_named(token: Token, asked: Asked) -> bool:
    """Whether the question has this unit, in any spelling."""
    named = _measures_named(asked)
    own = (token.roles[role] for role in _MEASURES if role in token.roles)
    return any(named.issuperset(measure.split("-")) for measure in own)


def _measures_named(asked: Asked) -> set[str]:
    known = phrases("numbers")
    found = [known.roles_of(word) for word in _words(asked)]
    found += [token.roles for unit in _whole_units(asked) for token in tokenize(unit, known)]
    return {
        each
        for roles in found
        if "little" not in roles
        for role in _MEASURES
        if role in roles
        for each in roles[role].split("-")
    }


def _whole_units(asked: Asked) -> tuple[str, ...]:
    """A part that names its unit takes no other."""
    if asked.wording.unit:
        return (asked.wording.unit,)
    return asked.vocabulary.units if asked.vocabulary else ()


def _words(asked: Asked, in_prose: bool = True) -> list[str]:
    words = " ".join(_whole_units(asked)).lower().replace("/", " ")
    if in_prose and asked.vocabulary and not asked.wording.unit:
        words += f" {asked.vocabulary.words or ''} {asked.wording.words}"
    return words.split()


def power_of_scale(token: Token, how: Interpretation) -> int:
    """The 3 of "5 thousand", which is 5000, or 5 where the question is in thousands."""
    is_multiplied = how.takes_other("scale", _ASK) == _is_named(token, how.asked)
    return int(token.roles["scale"]) if is_multiplied else 0


def powers_named(asked: Asked) -> list[int]:
    """The 3 of a question that is in thousands."""
    return sorted(int(measure) for measure in _measures_named(asked) if measure.isdecimal())


def percent_counts(number: Rational, how: Interpretation) -> bool:
    """Whether a % divides. 60% is a fair way to give 60, but 0.6% for 0.6 may be a slip."""
    is_fair = abs(number.p) >= 2 * number.q or "percentage" in _measures_named(how.asked)
    return not how.takes_other("percent", None if is_fair else _ASK)
