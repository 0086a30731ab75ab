"""Reading a choice, given by its letter, its text, or its letter and a few words."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from exgen.marking.reading.characters import plain
from exgen.marking.reading.lexicon import phrases
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.tokens import Tokens, spelled, tokenize

USUAL_LETTERS = "ABCDEF"  # where the options are not known

_AFTER_LETTER = (")", "]", ".", ":", ",", "-", "(", "=>", ";")
_NOT_COPIED = re.compile(r"[\s$*_,;:'\"()]|\.(?![0-9])|(?<=[a-z]{2})-(?=[a-z]{2})")


def read_choice(typed: str, options: Sequence[str]) -> str:
    """The letter of the option that was chosen."""
    text = plain(typed)
    letters = ascii_uppercase[: len(options) or None]
    if len(text) == 1 and text in letters:  # even where some option's whole text is "b"
        return text
    texts = {letter: _plain(option) for letter, option in zip(letters, options, strict=False)}
    found = {letter for letter, option in texts.items() if _gist(option) == _gist(text) != ""}
    if (letter := _lettered(tokenize(text, phrases("choices")), texts)) and letter in letters:
        found = {letter} if len(text) > 1 else found | {letter}
    if len(found) != 1:
        raise Unreadable("reading.choice")
    return found.pop()


def _lettered(tokens: Tokens, texts: dict[str, str]) -> str:
    """The letter that this starts with, if the words after it bear it out."""
    start = 0
    while start < len(tokens) and (
        "lead" in tokens[start].roles or tokens[start].kind in (".", ":", "=", "-", "(", "[")
    ):
        start += 1
    if start == len(tokens) or len(letter := tokens[start].text.upper()) != 1:
        return ""
    end = start + 1
    while end < len(tokens) and tokens[end].kind in _AFTER_LETTER:
        if tokens[end].kind == "-" and _gist(spelled(tokens[end:])) == _gist(texts.get(letter, "")):
            break  # it is the option's minus sign
        end += 1
    rest = tokens[end:]
    if all("lead" in token.roles or token.kind in (")", ".", "!") for token in rest):
        return letter  # "B is correct"
    if _gist(spelled(rest)) == _gist(texts.get(letter, "")):
        return letter
    # With nothing to set it off, the A of "A rise in Y" is a word.
    is_set_off = end > start + 1 or "reason" in rest[0].roles or not tokens[start].has("little")
    is_word = end == start + 1 and not (rest[0].spaced and rest[0].kind == "word")
    return letter if is_set_off and not is_word and _bears_out(rest, letter, texts) else ""


def _bears_out(words: Tokens, letter: str, texts: dict[str, str]) -> bool:
    """Whether the words name no other option, and neither doubt this one nor deny it."""
    options = {each: _keys(tokenize(text, phrases("choices"))) for each, text in texts.items()}
    own, letters = options.get(letter, set()), texts.keys() or USUAL_LETTERS
    is_reason = False
    for token, after in zip(words, [*words[1:], None], strict=True):
        is_reason |= "reason" in token.roles
        is_article = token.text == "a" and after is not None and after.kind == "word"
        is_letter = {letter} != set(token.text.upper()) <= set(letters) and not is_article
        if token.kind == "?" or ((is_letter or "hedge" in token.roles) and token.key not in own):
            return False
        is_foreign = "against" in token.roles or (token.kind != "word" and token.kind not in ").,!")
        if is_foreign and not is_reason and token.key not in own:
            return False
    if any(_gist(spelled(words)) == _gist(text) for text in texts.values()):
        return False
    keys = _keys(words)
    return all(len(keys & other) <= len(keys & own) for other in options.values())


def _keys(tokens: Tokens) -> set[str]:
    return {t.key for t in tokens if "little" not in t.roles and t.kind not in "$*.,()"}


def _plain(markdown: str) -> str:
    try:
        return plain(markdown)
    except Unreadable:
        return markdown


def _gist(text: str) -> str:
    """Text without the markup, spacing and punctuation that a student would not copy."""
    return _NOT_COPIED.sub("", text.lower())
