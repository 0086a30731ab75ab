"""The text of a file. One that is not Unicode is read only where its letters can be told."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice, pairwise

import chardet

from exgen.errors import ExgenError
from exgen.messages import Message

WESTERN = "cp1252"
# What editors and spreadsheets save, each with the scripts that it is for.
SCRIPTS = {
    WESTERN: "LATIN",
    "cp1250": "LATIN",
    "mac-roman": "LATIN",
    "cp1254": "LATIN",
    "cp1257": "LATIN",
    "cp850": "LATIN",
    "cp1251": "CYRILLIC",
    "cp1253": "GREEK",
    "cp1255": "HEBREW",
    "cp1256": "ARABIC",
    "cp874": "THAI",
    "gb18030": "CJK",
    "cp950": "CJK",
    "cp932": "CJK HIRAGANA KATAKANA KATAKANA-HIRAGANA IDEOGRAPHIC",
    "cp949": "HANGUL",
}
CLEAR_LEAD = 1.1  # of the detector's confidence, over that of the next plausible reading
MOST_WORDS = 1000  # by which a reading is judged

_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][^\x00-@\[-`{-\x7f]*")
# Western spelling. Elsewhere in a word, these bytes are more likely another language's letters:
# Wiœniewski is Wiśniewski, Kovaè is Kovač, and Yýlmaz is Yılmaz.
_WESTERN_LETTER = re.compile(
    r"[a-záéíóúäöüßå]|ç(?!j)|ñ(?=[aeiouáéíóú])|ã(?=[eo]|s?$)|õ(?=e)|(?<=[aeou])ï|œ(?=u)"
    r"|(?<=[aeiou])ë|â(?=[cmnt])|ô(?=[mnpt])|(?<=[ao])î|(?<=o)û|ê(?=[mnqstv])|(?<=[^i])ê$"
    r"|(?<![aeo])è(?=[bcdfgl-nq-tv-z]{1,2}[eu]|s$)|(?<=[^aeioáí])è$|^à$|(?<=[a-z])[àò]$"
    r"|(?<![aeiouyáí])[øæ](?=[b-df-hj-np-tvy]|e?$)"
)
# A Mac's í, ó and ñ are Western punctuation, as in Mar’a and Ram—n.
_STRAY_MARK = re.compile(
    r"[a-z][–—]([a-z]|$)|(?<![OoNDdLlJj])’(?!(s|t|d|m|ll|re|ve)\b)[a-z]|\w\w’[aeou]"
)
_BETWEEN_WORDS = re.compile(r"[–—’´·\xa0\u3000-\u3004\u3008-\u301f・（），：／？！０-９]")
_AROUND_A_WORD = re.compile(
    r"^[‘“«„¿¡•µ]|[”“»…°®™]+$|(?<=m)[²³]$|(?<=^[MNn])[ºª]$|(?<=[a-z])[£€]$"
    r"|^[£€¥¢°±²³½¼¾×÷§©ºª№][A-Za-z]?$|(?<=^[A-Za-z])²$"
)


class UnclearEncoding(ExgenError):
    """A file whose letters a person must choose, from `samples` of its words by encoding."""

    def __init__(self, source: str, samples: dict[str, list[str]]) -> None:
        choices = [Message("general.spelling", encoding=e, words=w) for e, w in samples.items()]
        super().__init__("general.which_encoding", file=source, choices=choices)
        self.samples = samples


def decoded(content: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of a file, and its encoding. `encoding` is for a file that is not Unicode."""
    try:
        if encoding:
            codecs.lookup(encoding)
        used = _unicode(content) or encoding or _told(content, source)
        return content.decode(used), used
    except LookupError:
        raise ExgenError("general.no_encoding", encoding=encoding) from None
    except UnicodeError as error:
        if encoding:
            raise ExgenError("general.not_encoding", file=source, encoding=encoding) from error
        raise ExgenError("general.not_text", file=source) from error


def decoded_yaml(content: bytes, source: str) -> str:
    """The text of a YAML file, which names its own encoding in a comment if it must."""
    named = re.search(rb"(?im)^# *encoding: *([\w-]+)", content)
    try:
        return decoded(content, source, named[1].decode() if named else None)[0]
    except UnclearEncoding as error:
        samples = error.samples.items()
        choices = [Message("general.yaml_spelling", encoding=e, words=w) for e, w in samples]
        raise ExgenError("general.which_yaml_encoding", file=source, choices=choices) from None


def spellings(content: bytes) -> dict[str, list[str]]:
    """A few of a text file's words as each encoding would read them, the plausible ones first."""
    if _unicode(content) or b"\0" in content:
        return {}
    readings = _readings(content)
    order = sorted(readings, key=lambda name: not _is_plausible(readings[name], name))
    return _samples({name: readings[name] for name in order})


def _unicode(content: bytes) -> str:
    """The encoding of a file that is plainly Unicode, and otherwise nothing."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    with suppress(UnicodeError):
        # Without its mark, UTF-16 can pass for UTF-8 that is full of zeros.
        return "" if content.decode().count("\0") * 8 > len(content) else "utf-8-sig"
    return ""


def _told(content: bytes, source: str) -> str:
    """The one encoding that makes sense of the file. If there are rivals, a person must choose."""
    if b"\0" in content:
        found = chardet.detect(content)["encoding"] or ""
        if not found.lower().startswith("utf"):
            raise ExgenError("general.not_text", file=source)
        return found
    readings = _readings(content)
    if not readings:
        raise ExgenError("general.not_text", file=source)
    likely = [name for name, words in readings.items() if _is_plausible(words, name)]
    if WESTERN in likely and all(map(_is_western, readings[WESTERN])):
        return WESTERN
    if likely and all(SCRIPTS[name] != "LATIN" for name in likely):
        # The detector knows these scripts well, but not one list of Latin names from another.
        ranked = chardet.detect_all(content, True, include_encodings=likely)
        odds = {codecs.lookup(e["encoding"] or "ascii").name: e["confidence"] for e in ranked}
        likely = [n for n in likely if odds.get(n, 0) * CLEAR_LEAD >= max(odds.values())] or likely
    if len(likely) == 1:
        return likely[0]
    raise UnclearEncoding(source, _samples({name: readings[name] for name in likely} or readings))


def _readings(content: bytes) -> dict[str, tuple[str, ...]]:
    """The words beyond ASCII, in each encoding that can read the file and gives other words."""
    found: dict[str, tuple[str, ...]] = {}
    lines = b"\n".join(islice((n for n in content.splitlines() if not n.isascii()), MOST_WORDS))
    for name in SCRIPTS:
        with suppress(UnicodeError):
            words = tuple(dict.fromkeys(_WORD.findall(lines.decode(name))))[:MOST_WORDS]
            if words not in found.values():
                found[name] = words
    return found


def _samples(readings: dict[str, tuple[str, ...]]) -> dict[str, list[str]]:
    """The first two words of each reading, and more where an earlier reading has those too."""
    samples: dict[str, list[str]] = {}
    for name, words in readings.items():
        rivals = [set(other) for other in readings.values() if other != words]
        telling = (
            next((word for word in words if word not in rival), words[0]) for rival in rivals
        )
        samples[name] = [word[:20] for word in dict.fromkeys([*telling, *words[:2]])][:4]
    return samples


def _pieces(word: str) -> list[str]:
    """The runs of letters in a word, without the punctuation and signs that belong around them."""
    pieces = (_AROUND_A_WORD.sub("", piece) for piece in _BETWEEN_WORDS.split(word))
    return [piece for piece in pieces if not piece.isascii()]


def _is_plausible(words: tuple[str, ...], encoding: str) -> bool:
    """Whether the words are well formed. Among many in another script, a few may be odd."""
    scripts = SCRIPTS[encoding].split()
    pieces = [piece for word in words for piece in _pieces(word)]
    odd = sum(not _is_well_formed(piece, scripts) for piece in pieces)
    return odd <= (0 if scripts == ["LATIN"] else len(pieces) / 8)


def _is_well_formed(word: str, scripts: list[str]) -> bool:
    """Whether it is letters of these scripts alone, with no capital in its midst."""
    if scripts == ["LATIN"] and re.search(r"[^\x00-\x7f]{5}|^[^\x00-\x7f]{3,}$", word):
        return False
    if "CJK" in scripts:
        word = re.sub("[A-ZＡ-Ｚ]", "", word)  # as in the class 1年A組
    pairs = pairwise(re.sub("^[hnt]", "", word))  # Irish has Ó hÉanna
    return not any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairs) and all(
        unicodedata.name(letter, "?").split()[0] in scripts
        and unicodedata.category(letter)[0] in "LM"
        for letter in set(word)
    )


def _is_western(word: str) -> bool:
    strange = (_WESTERN_LETTER.sub("", piece.lower()) for piece in _pieces(word))
    return not (any(strange) or _STRAY_MARK.search(word))
