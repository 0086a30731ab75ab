"""Words that a format cannot print, spelt in Latin letters so that none goes missing."""

import re
import unicodedata
from collections.abc import Iterable

from anyascii import anyascii

from exgen.messages import Message

# A whole word that has something beyond ASCII in it.
FOREIGN_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][^\x00-@\[-`{-\x7f]*")
SHOWN = 5


def words_in(source: str) -> set[str]:
    return set(FOREIGN_WORD.findall(source))


def romanised(source: str, words: set[str]) -> str:
    if not words:
        return source
    spelt = {word: _spelt(word) for word in words}
    return FOREIGN_WORD.sub(lambda word: spelt.get(word[0], word[0]), source)


def changes(words: Iterable[str]) -> list[Message]:
    """The first few respellings, for the closing summary."""
    listed = [Message("documents.respelt", word=w, spelling=_spelt(w)) for w in sorted(words)]
    if len(listed) > SHOWN:
        listed[SHOWN:] = [Message("documents.and_more", count=len(listed) - SHOWN)]
    return listed


def _spelt(word: str) -> str:
    # This goes into finished source, so it keeps only what LaTeX and Typst both take as text.
    spelling = re.sub(r"[^A-Za-z0-9 ',.!?-]+", " ", anyascii(word)).strip()
    invisible = all(unicodedata.category(letter)[0] in "CMZ" for letter in word)
    return spelling or (" " if invisible else "?")
