"""The first stage of reading: Unicode and LaTeX to plain keyboard text."""

import re
import unicodedata

from exgen.marking.reading.results import Unreadable

MAX_LENGTH = 1000
MAX_BRACKETS = 40
TOO_LONG = "This is too long. Type just the answer."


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
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SMALL_FRACTION = re.compile(f"([{_RAISED}]+)[⁄/]([{_LOWERED}]+)|[¼-¾⅐-⅞]")
_POWER = re.compile(f"[⁺⁻]?[{_RAISED}]+")
_ACCENTS = {"\u0302": "hat", "\u0304": "bar", "\u0305": "bar", "¯": "bar"}
_ACCENTED = re.compile(f"([A-Za-z])([{''.join(_ACCENTS)}])")
_RECURRING = re.compile("(?:[0-9][\u0304\u0305])+|[0-9]\u0307(?:[0-9]+\u0307)?")

_TEX_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_TEX_SIGNS = {
    name: plain
    for names, plain in {
        "( ) [ ] ! left right big Big bigl bigr displaystyle rm": "",
        ", ; : quad qquad": " ",
        "cdot times ast": "*",
        "div": "/",
        "pm mp": "±",
        "approx simeq sim cong": "=",
        "Rightarrow implies therefore to rightarrow iff": "=>",
        "dots ldots cdots": "...",
        "circ degree": "°",
        "%": "%",
        "_": "_",
        "$": "$",
        "\\": "\n",
        "{": "(",
        "}": ")",
    }.items()
    for name in names.split()
} | {" ": " "}
_TEX_STYLES = {"text", "textrm", "textbf", "mathrm", "mathbf", "mathit", "operatorname", "boxed"}
_TEX_ACCENTS = {"hat": "hat", "widehat": "hat", "bar": "bar", "overline": "bar", "dot": "dot"}
_WHOLE_AT_END = re.compile(r"(?<![0-9.,^_])[0-9]+ *$")


def plain(typed: str) -> str:
    """The same answer with one spelling for each sign. Recurring digits become 0.1[6]."""
    if len(typed) > MAX_LENGTH:
        raise Unreadable(TOO_LONG)
    text = typed.translate(_SIGNS) if typed.isascii() else _from_unicode(typed)
    if _CONTROL.search(text):  # feedback quotes the answer, and these would spoil its file
        raise Unreadable("This holds a character that cannot be shown. Type it again.")
    if sum(map(text.count, "([{\\")) > MAX_BRACKETS:
        raise Unreadable("This has too many brackets. Type just the answer.")
    if "\\" in text or "{" in text:
        text = _from_tex(_TEX_TOKEN.findall(text.replace("{,}", ","))[::-1], grouped=False)
    return re.sub("  +", " ", text).strip()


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
        raise Unreadable(f"Type ordinary digits in place of '{character}'.")
    # Invisible characters mean nothing, but a soft hyphen may be a minus copied from a PDF.
    return "" if category == "Cf" and character != "\xad" else character


def _from_tex(tokens: list[str], grouped: bool) -> str:
    """Use up tokens, last first, to the end of the group or of the text."""
    text = ""
    while tokens:
        if tokens[-1] == "}" and grouped:
            tokens.pop()
            return text
        text = _with_next(text, tokens)
    if grouped:
        raise Unreadable("A bracket is not closed.")
    return text


def _argument(tokens: list[str]) -> str:
    while tokens and tokens[-1] == " ":
        tokens.pop()
    if not tokens:
        raise Unreadable("This stops too soon.")
    if tokens[-1] != "{":
        return _with_next("", tokens)
    tokens.pop()
    return _from_tex(tokens, grouped=True).strip()


def _with_next(text: str, tokens: list[str]) -> str:
    token = tokens.pop()
    if token == "{":
        group = _from_tex(tokens, grouped=True)
        return text + (group if text.endswith("_") and group.isalnum() else f"({group})")
    if not token.startswith("\\"):
        return text + token
    name = token[1:]
    if name in _TEX_SIGNS:
        return text + _TEX_SIGNS[name]
    if name in _TEX_STYLES:
        return f"{text}{'' if text.endswith('_') else ' '}{_argument(tokens)} "
    if name in _TEX_ACCENTS:
        under = _argument(tokens)
        return text + (f"[{under}]" if under.isdigit() else under + _TEX_ACCENTS[name])
    if name == "sqrt":
        if tokens[-1:] == ["["]:
            raise Unreadable("Only square roots can be read.")
        return f"{text}√({_argument(tokens)})"
    if name in ("frac", "dfrac", "tfrac", "cfrac"):
        top, bottom = _argument(tokens), _argument(tokens)
        if not (top.isdecimal() and bottom.isdecimal()):
            return f"{text}(({top})/({bottom}))"
        mixed = _WHOLE_AT_END.search(text)
        return f"{text} {top}/{bottom} " if mixed else f"{text}({top}/{bottom})"
    if not name.isalpha():
        raise Unreadable("A backslash is out of place. Type / to divide.")
    return f"{text} {name}"  # such as \sigma, which only a label can hold
