"""LaTeX to the text that a keyboard would give: \\frac{3}{5} to (3/5)."""

import re

from exgen.marking.reading.results import Unreadable

_PIECE = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_SIGNS = {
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
        "theta": "θ",
        "_": "_",
        "$": "$",
        "\\": "\n",
        "{": "(",
        "}": ")",
    }.items()
    for name in names.split()
} | {" ": " "}
_STYLES = {"text", "textrm", "textbf", "mathrm", "mathbf", "mathit", "operatorname", "boxed"}
_ACCENTS = {"hat": "hat", "widehat": "hat", "bar": "bar", "overline": "bar", "dot": "dot"}
_WHOLE_AT_END = re.compile(r"(?<![0-9.,^_])[0-9]+ *$")


def from_latex(text: str) -> str:
    return _group(_PIECE.findall(text.replace("{,}", ","))[::-1], grouped=False)


def _group(pieces: list[str], grouped: bool) -> str:
    """Use up pieces, last first, to the end of the group or of the text."""
    text = ""
    while pieces:
        if pieces[-1] == "}" and grouped:
            pieces.pop()
            return text
        text = _with_next(text, pieces)
    if grouped:
        raise Unreadable("reading.brackets")
    return text


def _argument(pieces: list[str]) -> str:
    while pieces and pieces[-1] == " ":
        pieces.pop()
    if not pieces:
        raise Unreadable("reading.stops_too_soon")
    if pieces[-1] != "{":
        return _with_next("", pieces)
    pieces.pop()
    return _group(pieces, grouped=True).strip()


def _with_next(text: str, pieces: list[str]) -> str:
    piece = pieces.pop()
    if piece == "{":
        group = _group(pieces, grouped=True)
        return text + (group if text.endswith("_") and group.isalnum() else f"({group})")
    if not piece.startswith("\\"):
        return text + piece
    name = piece[1:]
    if name in _SIGNS:
        return text + _SIGNS[name]
    if name in _STYLES:
        return f"{text}{'' if text.endswith('_') else ' '}{_argument(pieces)} "
    if name in _ACCENTS:
        under = _argument(pieces)
        return text + (f"[{under}]" if under.isdigit() else under + _ACCENTS[name])
    if name == "sqrt":
        if pieces[-1:] == ["["]:
            raise Unreadable("reading.square_roots_only")
        return f"{text}√({_argument(pieces)})"
    if name in ("frac", "dfrac", "tfrac", "cfrac"):
        top, bottom = _argument(pieces), _argument(pieces)
        if not (top.isdecimal() and bottom.isdecimal()):
            return f"{text}(({top})/({bottom}))"
        mixed = _WHOLE_AT_END.search(text)
        return f"{text} {top}/{bottom} " if mixed else f"{text}({top}/{bottom})"
    if not name.isalpha():
        raise Unreadable("reading.backslash")
    return f"{text} {name}"  # such as \sigma, which only a label can hold
