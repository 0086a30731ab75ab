"""Any script's digits and signs to plain keyboard text, ready for the tokenizer."""

import re
import unicodedata

from exgen.marking.reading.latex import from_latex
from exgen.marking.reading.results import Unreadable

MAX_LENGTH = 1000
MAX_BRACKETS = 40


_SIGNS = str.maketrans(
    {
        character: plain
        for characters, plain in {
            "‐‑‒–—―−﹣➖˗ー": "-",
            "➕": "+",
            "×✕✖⨯∗\u2062": "*",
            "÷⁄∕➗": "/",
            "⋅∙•‧・": "·",
            "٫。": ".",
            "،、": ",",
            "٬‘’ʼ′´`": "'",
            "“”": '"',
            "≈≃≅≒∼~": "=",
            "∓": "±",
            "⇒⟹→⟶⇔∴": "=>",
            "⟨": "(",
            "⟩": ")",
            "ˆ": "^",
            "º˚": "°",
            "٪": "%",
            "хХχ": "x",
            "уУ": "y",
            "\u2028\u2029\r": "\n",
            "\t\u2064": " ",
        }.items()
        for character in characters
    }
)
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_QUOTED = re.compile(r"""['"*]+(.+?)['"*]+\.?""")  # a lone ' is a spreadsheet's mark for text
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SMALL_FRACTION = re.compile(f"([{_RAISED}]+)[⁄/]([{_LOWERED}]+)|[¼-¾⅐-⅞]")
_POWER = re.compile(f"[⁺⁻]?[{_RAISED}]+")
_ACCENTS = {"\u0302": "hat", "\u0304": "bar", "\u0305": "bar", "¯": "bar"}
_ACCENTED = re.compile(f"([A-Za-zα-ω])([{''.join(_ACCENTS)}])")
_RECURRING = re.compile("(?:[0-9][\u0304\u0305])+|[0-9]\u0307(?:[0-9]+\u0307)?")


def plain(typed: str) -> str:
    """The same answer with one spelling for each sign. Recurring digits become 0.1[6]."""
    if len(typed) > MAX_LENGTH:
        raise Unreadable("reading.too_long")
    text = typed.translate(_SIGNS) if typed.isascii() else _from_unicode(typed)
    if _CONTROL.search(text):  # feedback quotes the answer, and these would spoil its file
        raise Unreadable("reading.hidden_character")
    if sum(map(text.count, "([{\\")) > MAX_BRACKETS:
        raise Unreadable("reading.too_many_brackets")
    if "\\" in text or "{" in text:
        text = from_latex(text)
    text = re.sub("  +", " ", text).strip()
    return quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text.removeprefix("'")


def _from_unicode(text: str) -> str:
    # Small digits go first: normalising would turn 2½ into 21/2 and 3² into 32.
    text = _SMALL_FRACTION.sub(_as_tex_fraction, text)
    text = _POWER.sub(lambda power: f"^({power[0]})", text)
    text = re.sub(f"[{_LOWERED}]+", r"_\g<0>", text).replace("¯", "\u0304")
    text = unicodedata.normalize("NFKD", "".join(map(_character, text.translate(_SIGNS))))
    text = _ACCENTED.sub(lambda letter: letter[1] + _ACCENTS[letter[2]], text)
    text = _RECURRING.sub(lambda digits: f"[{re.sub('[^0-9]', '', digits[0])}]", text)
    return unicodedata.normalize("NFC", text).translate(_SIGNS)


def _as_tex_fraction(match: re.Match[str]) -> str:
    top, bottom = re.split("[⁄/]", unicodedata.normalize("NFKD", match[0]))
    return rf"\frac{{{top}}}{{{bottom}}}"


def _character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(int(character))
    if category in ("No", "Nl") and character not in _RAISED + _LOWERED:
        raise Unreadable("reading.odd_digit", character=character)
    # Invisible characters mean nothing, but a soft hyphen may be a minus copied from a PDF.
    return "" if category == "Cf" and character != "\xad" else character
