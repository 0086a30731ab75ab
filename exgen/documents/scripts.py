"""For each writing system in a text, one of the computer's fonts that was made to shape it.

Left alone, Typst takes any font that has the letters. Its own maths font has those of Devanagari,
but not the rules that join them.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

import typst
from fontTools import unicodedata

# Any font that has a letter of these can print it. Typst's own has the vowel points of Hebrew.
UNSHAPED = {"Latn", "Grek", "Cyrl", "Hebr", "Armn", "Geor", "Ethi", "Cher", "Cans", "Tfng", "Olck"}
UNSHAPED |= {"Hani", "Hira", "Kana", "Bopo", "Hang", "Yiii", "Vaii", "Lisu", "Brai"}
SHARED = {"Zyyy", "Zinh", "Zzzz"}  # digits, punctuation and accents, which belong to no script
BUILT_IN = {"Arab": "DejaVu Sans Mono"}  # it comes with Typst, and joins the letters


class ScriptFont(NamedTuple):
    family: str
    letters: frozenset[str]


def script_of(letter: str) -> str:
    """The four-letter code of the letter's script if that needs shaping, or else nothing."""
    script: str = unicodedata.script(letter)
    return "" if script in UNSHAPED or script in SHARED else script


def runs(text: str) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with what `script_of` says of its letters."""
    return ((script, "".join(letters)) for script, letters in groupby(text, script_of))


def is_shaped(word: str, fonts: typst.Fonts) -> bool:
    """Whether each letter that needs it is in the font that was found for its script."""
    for script, letters in runs(word):
        font = script and font_for(script, fonts)
        if script and not (font.letters.issuperset(letters) if font else script in BUILT_IN):
            return False
    return True


def family_for(script: str, fonts: typst.Fonts) -> str:
    """The font's name, or nothing if there is none."""
    font = font_for(script, fonts)
    return font.family if font else BUILT_IN.get(script, "")


@cache  # it reads every font file
def font_for(script: str, fonts: typst.Fonts) -> ScriptFont | None:
    """Of those with rules for the script: one named after it, with serifs, or with most of it."""
    name = unicodedata.script_name(script)

    def merit(font: ScriptFont) -> tuple[bool, bool, int, int]:
        has_serifs = "Serif" in font.family or "Naskh" in font.family
        return name in font.family, has_serifs, len(font.letters), -len(font.family)

    found = sorted(_with_rules_for(script, fonts.fonts()), key=lambda font: font.family)
    return max(found, key=merit, default=None)


def _with_rules_for(script: str, faces: Sequence[typst.FontInfo]) -> Iterator[ScriptFont]:
    from fontTools.ttLib import TTFont  # heavy, and most sets are all in Latin letters

    tags = unicodedata.ot_tags_from_script(script)
    plainest_last = sorted(faces, key=lambda f: (f.style == "normal", -abs(f.weight - 400)))
    for family, face in {face.family: face for face in plainest_last if face.path}.items():
        # Someone else's damaged font, which may raise anything, must not stop the printing.
        with suppress(Exception), TTFont(face.path, fontNumber=face.index, lazy=True) as font:
            lists = (font[table].table.ScriptList for table in ("GSUB", "GPOS") if table in font)
            rules = (r.Script for each in lists for r in each.ScriptRecord if r.ScriptTag in tags)
            if any(each.DefaultLangSys and each.DefaultLangSys.FeatureIndex for each in rules):
                own = frozenset(c for c in map(chr, font.getBestCmap()) if script_of(c) == script)
                if own:
                    yield ScriptFont(family, own)
