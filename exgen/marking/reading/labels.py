"""The words before an equals sign: whether they only name a value, and which value they name."""

import re
from functools import lru_cache
from typing import NamedTuple

from exgen.marking.reading.asked import Asked
from exgen.marking.reading.characters import plain
from exgen.marking.reading.lexicon import key_of, phrases
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.tokens import Token, Tokens, last_bracket, tokenize

_NEVER = {"numeral", "<", ">", "!", "?", "≠", "≤", "≥", "±"}
_OPERATORS = {"+", "-", "*", "·", "/", "√"}
_ARGUMENTS = {"numeral", "-", "/", ",", "="}
_SQUARES = {"correlation": "determination", "deviation": "variance", "sum": "sum"}
_SUBSCRIPTED = re.compile(r"(.*?)([xy]{1,2})", re.IGNORECASE)
_VARIABLE = re.compile(r"[xy](?:hat|bar)?")


class Quantity(NamedTuple):
    name: str  # as the lexicon has it: "slope"
    variables: str = ""  # "yx" for b_yx

    def may_be(self, other: "Quantity") -> bool:
        if self.name == "square":  # of something that the lexicon does not name
            return other.name in ("square", *_SQUARES.values())
        if self.name != other.name or len(self.variables) != len(other.variables):
            return self.name == other.name
        if self.name in ("slope", "intercept"):
            return self.variables == other.variables
        return self.name == "estimate" or sorted(self.variables) == sorted(other.variables)


def is_label(tokens: Tokens) -> bool:
    """Whether this only names a value, as "b_yx" and "Y(2.5)" do and "2r" and "-r" do not."""
    if not any(token.is_spelled or "quantity" in token.roles for token in tokens):
        return False
    name = _without_indices(tokens)
    if any(token.kind in _NEVER for token in name) or name[-1].kind in _OPERATORS:
        return False
    if name[0].kind == "-" or (name[0].kind == "√" and not _is_formula(name[1:])):
        return False
    return not any(len(token.text) > 1 and token.has("alters", "scale") for token in name)


def _without_indices(tokens: Tokens) -> Tokens:
    """Without the 1 of b1, and the (2.5) of Y(2.5) or of Y(X = 2.5)."""
    if start := last_bracket(tokens):
        inner = tokens[start + 1 : -1]
        numbers = inner[2:] if len(inner) > 2 and inner[1].kind == "=" else inner
        if tokens[start - 1].is_spelled and all(token.kind in _ARGUMENTS for token in numbers):
            tokens = tokens[:start]
    return [
        token
        for at, token in enumerate(tokens)
        if not (
            at
            and token.kind == "numeral"
            and (len(token.text) == 1 and not token.spaced and tokens[at - 1].is_spelled)
        )
    ]


def _is_formula(tokens: Tokens) -> bool:
    """Whether it is arithmetic on letters: "Sxy/Sxx" and "y-ŷ" are, and "y-intercept" is not."""
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_hyphen = token.text == "-" and not (token.spaced or after.spaced)
        is_word = not (_VARIABLE.fullmatch(before.key) and _VARIABLE.fullmatch(after.key))
        if token.kind in _OPERATORS and not (is_hyphen and is_word):
            return True
    return False


def variables_in(label: Tokens) -> str:
    """The variables that a label speaks of, in order: "yx" for b_yx and for "slope of Y on X"."""
    return "".join(quantity_of(token).variables for token in label)


def quantities_in(label: Tokens, asked: Asked) -> list[Quantity]:
    """Every quantity that the label names, in the sheet's notation. A formula names none."""
    letters = asked.vocabulary.letters if asked.vocabulary else {}
    for own, usual in letters.items():
        if key_of(own) == name_of(label):
            return _quantities(_tokens_of(usual))
    return _quantities(label)


def quantities_asked(asked: Asked) -> list[Quantity]:
    return quantities_in(_tokens_of(asked.wording.called), asked)


def names_another(label: Tokens, asked: Asked) -> bool:
    """Whether the label says that the value is not the one asked for."""
    if not (label and (called := _tokens_of(asked.wording.called))):
        return False
    if name_of(label) == name_of(called) or (name_of(label), name_of(called)[:1]) == ("b", "b"):
        return False  # b will do for b_yx, even where the notation's b is the intercept
    if is_square_of(label, called):
        return True
    own, wanted = quantities_in(label, asked), quantities_in(called, asked)
    if not own and any("on" in token.roles for token in label):  # X on Y: 0.57
        own = [Quantity(quantity.name, variables_in(label)) for quantity in wanted]
    return bool(own and wanted) and not any(a.may_be(b) for a in own for b in wanted)


def is_square_of(label: Tokens, other: Tokens) -> bool:
    if label and label[-1].kind == "²" and name_of(label[:-1]) == name_of(other):
        return True
    roots = {_SQUARES.get(quantity.name) for quantity in _quantities(other)} - {"sum"}
    return any(quantity.name in roots for quantity in _quantities(label))


def name_of(label: Tokens) -> str:
    return "".join(token.key for token in label if token.kind != "'")


def _quantities(label: Tokens) -> list[Quantity]:
    if not label or _is_formula(label):
        return []
    named = list(map(quantity_of, label))
    names = [quantity.name for quantity in named if quantity.name]
    variables = "".join(quantity.variables for quantity in named)
    if any(token.kind == "²" for token in label):
        names = [_SQUARES.get(name, "square") for name in names or [""]]
        variables *= 2 if "sum" in names else 1
    return [Quantity(name, variables) for name in names]


def quantity_of(token: Token) -> Quantity:
    """What one token names: "σy" is the lexicon's σ, of y."""
    if "quantity" in token.roles:
        return Quantity(*token.roles["quantity"].split())
    if "variable" in token.roles:
        return Quantity("", token.roles["variable"].lower())
    if not token.roles and (found := _SUBSCRIPTED.fullmatch(token.text)):
        name = phrases("numbers").roles_of(found[1]).get("quantity", "")
        if name or not found[1]:
            return Quantity(name, found[2].lower())
    return Quantity("")


@lru_cache(maxsize=256)
def _tokens_of(name: str) -> Tokens:
    """A name from the key, such as "b_{yx}"."""
    try:
        return tokenize(plain(name), phrases("numbers"))
    except Unreadable:
        return []
