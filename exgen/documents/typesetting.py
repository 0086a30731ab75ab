"""Typst source to PDF or PNG, and what its fonts can print."""

import re
from collections.abc import Iterable
from functools import cache

import typst

from exgen.documents.escaping import typst_string
from exgen.errors import ExgenError

# The fonts that come with Typst have all of these. Anything else is tried before it is printed.
UNCOMMON = re.compile("[^\x00-\x7e\xa0-\u017f\u2007\u2008−–—‘’“”…•×÷≈≤≥≠√Σ₀-₉]")


@cache
def fonts(installed: bool) -> typst.Fonts:
    """Typst's own fonts, and if asked the computer's too, which take a while to find."""
    return typst.Fonts(include_system_fonts=installed)


def pdf(source: str, installed_fonts: bool, tagged: bool) -> bytes:
    try:
        faces = fonts(installed_fonts)
        return typst.compile(source.encode(), font_paths=faces, timestamp=0, pdf_tags=tagged)
    except typst.TypstError as error:
        raise ExgenError("documents.typst_failed", complaint=error.diagnostic) from error


def forget() -> None:
    """Free Typst's memory of earlier documents, which it keeps until ten more have been set."""
    for _ in range(11):
        typst.compile(b"", font_paths=fonts(False), format="svg")


def png(svg: str, width: float) -> bytes:
    source = (
        "#set page(width: auto, height: auto, margin: 0pt)\n"
        f"#image(bytes({typst_string(svg)}), width: {width}pt)"
    )
    faces = fonts(bool(UNCOMMON.search(svg)))
    return typst.compile(source.encode(), font_paths=faces, format="png", ppi=216)


def unprintable(words: Iterable[str], installed_fonts: bool) -> set[str]:
    """The words with a letter that no font has."""
    lines = list(words)
    source = "\n".join(f"#{typst_string(word)} \\" for word in lines)
    try:
        # Only an archival PDF makes Typst report a missing glyph.
        faces = fonts(installed_fonts)
        typst.compile(source.encode(), font_paths=faces, pdf_standards="a-2b", timestamp=0)
    except typst.TypstError as error:
        places = re.findall(r"could not be displayed.*\n.*\.typ:(\d+):", error.diagnostic)
        return {lines[int(place) - 1] for place in places}
    return set()
