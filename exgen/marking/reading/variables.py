"""The two variables under any of their names: y, ŷ, Yc, f(x), or "predicted sales"."""

import re

from exgen.marking.reading.asked import Asked
from exgen.marking.reading.lexicon import phrases
from exgen.marking.reading.tokens import Token, Tokens, kinds, sign_token

_SUBSCRIPTS = ("c", "e", "i", "p")
_LETTER = re.compile(rf"([xy])(.*?)[{''.join(_SUBSCRIPTS)}]?")  # with any mark: ŷᵢ is "yhati"
_WORD = re.compile(r"[^\W\d_]{2,}")
_VALUES = ("numeral", ")", "X", "Y")


def with_variables(tokens: Tokens, asked: Asked) -> list[Token]:
    """With one token of the kind X or Y for each mention of a variable."""
    names = _names(asked)
    found: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        if token.key in ("xy", "yx"):
            found += [sign_token(letter) for letter in token.key.upper()]
            at += 1
        elif _is_times(found, tokens[at : at + 2]):
            found.append(sign_token("*"))
            at += 1
        else:
            letter, end = _variable(tokens, at, names)
            if letter:
                if _is_marked_before(found):
                    found.pop()
                token = token._replace(kind=letter, key=letter.lower(), roles={})
                end = _after_marks(tokens, end)
            found.append(token)
            at = end
    return found


def with_names_as_letters(tokens: Tokens, asked: Asked) -> list[Token]:
    """With x and y in place of the story's names, and nothing else changed."""
    names, found, at = _names(asked), [], 0
    while at < len(tokens):
        letter, end = _by_name(tokens, at, names)
        found.append(Token("word", letter, letter.lower(), True, {}) if letter else tokens[at])
        at = end
    return found


def _names(asked: Asked) -> dict[str, set[str]]:
    names = asked.vocabulary.names if asked.vocabulary else ()
    return {v: set(_WORD.findall(name.lower())) for v, name in zip("XY", names, strict=False)}


def _variable(tokens: Tokens, at: int, names: dict[str, set[str]]) -> tuple[str, int]:
    """The variable whose name starts here, if one does, and where the name ends."""
    token = tokens[at]
    if "variable" in token.roles:
        return token.roles["variable"], at + 1
    found = _LETTER.fullmatch(token.key)
    if found and (not found[2] or "marks_estimate" in phrases("numbers").roles_of(found[2])):
        return found[1].upper(), at + 1
    return _by_name(tokens, at, names)


def _by_name(tokens: Tokens, start: int, names: dict[str, set[str]]) -> tuple[str, int]:
    """A variable may go by any words of its name that the other's does not share."""
    best = "", start + 1
    if "little" in tokens[start].roles:
        return best
    words: set[str] = set()
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.text == "-" and at > start and not token.spaced:
            continue
        words.add(token.key)
        owners = [letter for letter, name in names.items() if words <= name]
        if not owners:
            break
        if len(owners) == 1:
            best = owners[0], at + 1
    return best


def _is_times(before: Tokens, here: Tokens) -> bool:
    """Whether this starts with the x of "0.65 x (X - 6)"."""
    if len(here) < 2 or here[0].text != "x" or not (here[0].spaced and here[1].spaced):
        return False
    is_factor = here[1].kind in ("numeral", "(") or (here[1].is_spelled and here[1].kind == "word")
    return is_factor and kinds(before[-1:]) in (["numeral"], [")"])


def _is_marked_before(found: Tokens) -> bool:
    """Whether this ends as "predicted y" and "^y" start."""
    if kinds(found[-1:]) == ["^"]:
        return len(found) == 1 or found[-2].kind not in _VALUES
    return bool(found) and "marks_estimate" in found[-1].roles


def _after_marks(tokens: Tokens, at: int) -> int:
    """Where the marks on a variable end, with any subscript: the c of Y_c."""
    at += _length_of_mark([*tokens[at : at + 4], *[sign_token("end")] * 4], is_first=at == 1)
    return at + any(token.key in _SUBSCRIPTS and not token.spaced for token in tokens[at : at + 1])


def _length_of_mark(ahead: Tokens, is_first: bool) -> int:
    first, second, third, fourth = ahead[:4]
    if "marks_estimate" in first.roles or first.kind == "'":
        return 1
    if (first.kind, third.kind) == ("(", ")"):  # X (est), and y(x) =
        is_function = is_first and second.key in ("x", "y") and fourth.kind == "="
        return 3 if is_function or "marks_estimate" in second.roles else 0
    if first.text == "-":  # sales-hat
        return 2 if "marks_estimate" in second.roles and not second.spaced else 0
    if second.kind == "=":
        return first.text in ("^", "*", "1", "_1")
    return first.text == "^" and second.kind in ("+", "-") and second.spaced  # y^ - 8
