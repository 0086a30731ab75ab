"""The tokenizer: plain text to numerals, signs and the lexicon's phrases, in one pass."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from exgen.marking.reading.lexicon import Phrases, Roles

_PIECE = re.compile(
    r"""(?P<space>[ ]*)(?:
    (?P<subscript>(?<=[^\W\d_])_[0-9]+(?:\.[0-9]+)?)
    |(?P<numeral>
        (?<![0-9.,])(?:[0-9]+,|[0-9]*\.)(?:[0-9]*(?:\[[0-9]+\])+|\([0-9]+\)) # 0.1[6], 0.(6)
        |(?:(?<![0-9.,)·])[0-9]*·(?!10\^)[0-9]+(?![0-9·]|[.,][0-9])         # 0·6
            |(?:(?<![/^])[1-9](?:[0-9]{0,2}|[0-9]?(?:[ ][0-9]{2})+)
                (?:[ '][0-9]{3})+(?![0-9/])                                 # 12 500
                |[0-9]+|(?<![^\W\d]{2})\.[0-9]+                             # but not Rs.75
            )(?:[.,]+[0-9]+)*
            (?:(?<=[.,][0-9]{3})(?:[ ][0-9]{3})*[ ][0-9]{1,3}               # 0.571 428 6
                (?![0-9/]|[.,][0-9]|[ ]?[^\W\d]))?
        )(?:[eE][-+]?[0-9]+)?)
    |(?:(?<=[^\W\d_])_)?(?P<word>[^\W\d_]+(?:'[^\W\d_]+)?)
    |(?P<sign>\.\.+|=>|--?>|\*\*|[^ ])
    (?:(?<=:)-(?=[ ]|[^\W\d]))?                                             # Answer:- 5
    )""",
    re.VERBOSE,
)


class Token(NamedTuple):
    kind: str  # "numeral", "word", "subscript", or the sign itself, however it was spelled
    text: str
    key: str  # in small letters, without spaces, hyphens or apostrophes
    spaced: bool  # from the token before
    roles: Roles

    @property
    def is_spelled(self) -> bool:
        """Whether it is in letters, as "kg" and "minus" are."""
        return self.key[0].isalpha()

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)


Tokens = Sequence[Token]


def tokenize(text: str, known: Phrases) -> list[Token]:
    """Where several of the lexicon's phrases fit, the longest is taken."""
    pieces = list(_PIECE.finditer(text))
    tokens, at = [], 0
    while at < len(pieces):
        first = pieces[at]
        kind = str(first.lastgroup)
        end, key, roles = _phrase(pieces, at, known)
        if kind == "sign":
            kind = "..." if key.startswith("..") else key
        spelling = text[first.start(str(first.lastgroup)) : pieces[end - 1].end()]
        kind = roles.get("sign", kind)
        tokens.append(Token(kind, spelling, key.lower(), bool(first["space"]), roles))
        at = end
    return tokens


def _phrase(pieces: list[re.Match[str]], start: int, known: Phrases) -> tuple[int, str, Roles]:
    """Where the token that starts here ends, its key and its roles."""
    key = _key(pieces[start])
    found = start + 1, key, known.roles_of(key)
    for at in range(start + 1, len(pieces)):
        if key.lower() not in known.beginnings:
            break
        piece = pieces[at]
        if piece[0] == "-" and pieces[at - 1]["word"] and _is_glued_word(pieces[at + 1 : at + 2]):
            continue
        if piece["numeral"] and piece["space"] and pieces[at - 1]["word"]:  # "r 2" is not "r2"
            break
        key += _key(piece)
        if roles := known.roles_of(key):
            found = at + 1, key, roles
    return found


def _key(piece: re.Match[str]) -> str:
    return piece["numeral"] or piece["sign"] or piece[0].strip(" _").replace("'", "")


def _is_glued_word(pieces: list[re.Match[str]]) -> bool:
    return any(piece["word"] and not piece["space"] for piece in pieces)


def sign_token(sign: str) -> Token:
    return Token(sign, sign, sign, True, {})


def kinds(tokens: Tokens) -> list[str]:
    return [token.kind for token in tokens]


def spelled(tokens: Tokens) -> str:
    """The tokens as they were typed."""
    return "".join(" " * token.spaced + token.text for token in tokens).strip()


def depths(tokens: Tokens) -> Iterator[int]:
    """How many brackets enclose each token. A bracket does not enclose itself."""
    depth = 0
    for token in tokens:
        depth -= token.kind in (")", "]")
        yield depth
        depth += token.kind in ("(", "[")


def split(tokens: Tokens, parts_at: Callable[[int], bool]) -> list[Tokens]:
    """The runs between the tokens, outside any brackets, whose positions pass the test."""
    cuts = [at for at, depth in enumerate(depths(tokens)) if depth <= 0 and parts_at(at)]
    return [tokens[a + 1 : b] for a, b in zip([-1, *cuts], [*cuts, len(tokens)], strict=True)]


def last_bracket(tokens: Tokens) -> int | None:
    """Where the bracket opens that closes at the very end."""
    if not tokens or tokens[-1].kind not in (")", "]"):
        return None
    opener = "(" if tokens[-1].kind == ")" else "["
    outer = [at for at, depth in enumerate(depths(tokens)) if depth == 0]
    is_pair = len(outer) > 1 and outer[-1] == len(tokens) - 1 and tokens[outer[-2]].kind == opener
    return outer[-2] if is_pair else None


def unwrapped(tokens: Tokens) -> Tokens:
    """Without a pair of brackets that holds all of it. (1/2), (3/4) has no such pair."""
    return tokens[1:-1] if last_bracket(tokens) == 0 else tokens
