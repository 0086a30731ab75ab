"""The kinds of picture that the reader works on, and their scale."""

from typing import Any

from numpy.typing import NDArray

from exgen.sets.printed_pages import Rect

Grey = NDArray[Any]  # bytes: 0 is black
Floats = NDArray[Any]  # as darkness: 0 is bare paper and 1 is black
Mask = NDArray[Any]  # booleans

DPI = 200  # of a flattened page
MM = DPI / 25.4
POINT = DPI / 72

Window = tuple[slice, slice]  # rows, then columns


def window(rect: Rect, across: float = 0, down: float = 0) -> Window:
    """The pixels of a rectangle in points, grown on each side by so many millimetres."""
    left, top, right, bottom = (side * POINT for side in rect)
    return _span(top, bottom, down * MM), _span(left, right, across * MM)


def _span(start: float, end: float, more: float) -> slice:
    return slice(max(0, round(start - more)), max(0, round(end + more)))
