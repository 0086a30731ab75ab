"""Telling a student's ink from the print, in and around one box."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from exgen.scanning.pixels import MM, Floats, Grey, Mask, Window, window
from exgen.sets.printed_pages import Rect

BESIDE, ABOVE = 9, 5  # millimetres around a box that are looked at with it
DRIFT = 3.5  # millimetres that a box may be from its place, on curled or folded paper
FAINTEST = 0.085  # darkness that may be a light pencil
LEAST_LIKENESS = 0.3  # between the print around a box and the scan of it
LEAST_FRAME = 0.75  # the share of each of a box's sides that must show
BORDER, OVERHANG = 40, 100  # pixels added to a page, so that neither drift nor a window leaves it


@dataclass
class Patch:
    """A box and its surroundings, with the print taken away."""

    darkness: Floats
    faintest: float  # any less darkness is the grain of the picture
    inside: Window  # the box, to the middle of its frame
    frame: Mask
    is_seen: bool  # false if the box is covered, torn off, out of the picture or out of focus

    @cached_property
    def traces(self) -> Mask:
        """All that may be ink, however faint."""
        return without_specks(self.darkness > self.faintest, self.frame)

    @property
    def extent(self) -> tuple[int, ...]:
        """The left, top, width and height of the strokes in the box."""
        inner = self.darkness * (self.traces & self.around(-0.7, -0.7))
        return tuple(cv2.boundingRect((inner > 0.4 * inner.max()).astype(np.uint8)))

    def around(self, across: float, down: float) -> Mask:
        """The box, grown on each side by so many millimetres."""
        (rows, columns), mask = self.inside, np.zeros(self.darkness.shape, bool)
        x, y = round(across * MM), round(down * MM)
        mask[
            max(0, rows.start - y) : rows.stop + y, max(0, columns.start - x) : columns.stop + x
        ] = True
        return mask


class InkedPage:
    """A flattened page beside the page as it was printed."""

    def __init__(self, flat: Grey, printed: Grey) -> None:
        height, width = flat.shape
        self._scan = np.pad(
            cv2.GaussianBlur(_darkness(flat), (0, 0), 0.7), (BORDER, BORDER + OVERHANG)
        )
        self._print = np.pad(_darkness(cv2.resize(printed, (width, height))), (0, OVERHANG))
        self._patches: dict[Rect, Patch] = {}
        sample = self._scan[BORDER:height:7, BORDER:width:7]
        low, high = np.percentile(sample, (50, 75))
        self._faintest = max(FAINTEST, float(low + 7 * (high - low)))

    def patch(self, rect: Rect) -> Patch:
        if rect not in self._patches:
            self._patches[rect] = self._patch(rect)
        return self._patches[rect]

    def _patch(self, rect: Rect) -> Patch:
        where = window(rect, BESIDE, ABOVE)
        printed = self._print[where]
        scan, likeness = self._aligned(where)
        rows, columns = (
            slice(inner.start - outer.start, inner.stop - outer.start)
            for inner, outer in zip(window(rect), where, strict=True)
        )
        level, upright = np.zeros((2, *scan.shape), bool)
        reach = 5  # pixels on each side of a line
        wide, tall = (slice(max(0, s.start - reach), s.stop + reach) for s in (columns, rows))
        shown = []
        for y in (rows.start, rows.stop):
            level[max(0, y - reach) : y + reach, wide] = True
            shown.append(scan[max(0, y - reach) : y + reach, columns].max(0, initial=0))
        for x in (columns.start, columns.stop):
            upright[tall, max(0, x - reach) : x + reach] = True
            shown.append(scan[rows, max(0, x - reach) : x + reach].max(1, initial=0))
        has_frame = all((side > self._faintest).mean() > LEAST_FRAME for side in shown)

        # A frame's line is taken away as it appears, which leaves the strokes and points on it.
        frame, length = level | upright, min(rows.stop - rows.start, round(7 * MM)) | 1
        lines = np.maximum(level * _straight(scan, 1, length), upright * _straight(scan, length, 1))
        darkness = (scan - 1.15 * lines).clip(0)
        for band, shape in ((level, (9, 1)), (upright, (1, 9))):
            rejoined = cv2.morphologyEx(darkness, cv2.MORPH_CLOSE, np.ones(shape, np.uint8))
            darkness = np.where(band, np.minimum(rejoined, scan), darkness)
        darkness[(_grown(printed * ~frame, 9, 9) > 0.1)] = 0
        is_seen = has_frame and likeness > LEAST_LIKENESS
        return Patch(darkness, self._faintest, (rows, columns), frame, is_seen)

    def written_in(self, rect: Rect, across: float, down: float, but: Sequence[Rect] = ()) -> float:
        """The square millimetres of writing in a part of the page, clear of any print."""
        where = window(rect, across, down)
        scan, _ = self._aligned(where)
        is_clear = _grown(self._print[where], 13, 13) < 0.02
        is_clear &= ~covered(where, but, 2)
        return float(without_specks((scan > 1.3 * self._faintest) & is_clear).sum() / MM**2)

    def _aligned(self, where: Window) -> tuple[Floats, float]:
        """The scan of this window, found by its print, and how like the print it is."""
        printed, drift = self._print[where], round(DRIFT * MM)
        (height, width), top, left = printed.shape, *(s.start + BORDER - drift for s in where)
        wider = self._scan[top : top + height + 2 * drift, left : left + width + 2 * drift]
        soft = cv2.GaussianBlur(printed, (0, 0), 1)
        fit = cv2.matchTemplate(wider.clip(0, 0.3), soft.clip(0, 0.3), cv2.TM_CCOEFF_NORMED)
        _, likeness, _, (x, y) = cv2.minMaxLoc(fit)
        return wider[y : y + height, x : x + width], likeness


def covered(where: Window, rects: Sequence[Rect], grown: float) -> Mask:
    """Where these rectangles, grown by so many millimetres, fall in a window."""
    mask = np.zeros([side.stop - side.start for side in where], bool)
    for rect in rects:
        rows, columns = (
            slice(max(0, own.start - side.start), max(0, own.stop - side.start))
            for own, side in zip(window(rect, grown, grown), where, strict=True)
        )
        mask[rows, columns] = True
    return mask


def blobs(mask: Mask) -> tuple[Floats, Floats]:
    """Each pixel's blob, from 1; and by blob, its left, top, width, height and area."""
    _, numbers, sizes, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return numbers, sizes


def without_specks(mask: Mask, frame: Mask | None = None) -> Mask:
    """On a frame, a sliver is only what is left of its line."""
    numbers, sizes = blobs(mask)
    keep = sizes[:, 4] >= 5
    if frame is not None:
        off_frame = np.bincount(numbers[~frame], minlength=len(sizes))
        thickness = sizes[:, 4] / sizes[:, 2:4].max(1)
        keep &= (off_frame > 1) | (thickness > 2.6)
    keep[0] = False
    kept: Mask = keep[numbers]
    return kept


def _darkness(picture: Grey) -> Floats:
    return 1 - picture.astype(np.float32) / 255


def _grown(darkness: Floats, height: int, width: int) -> Floats:
    return cv2.dilate(darkness, np.ones((height, width), np.uint8))


def _straight(darkness: Floats, height: int, width: int) -> Floats:
    """What belongs to lines of this shape, allowing for their grain and a slight slant."""
    shape = np.ones((height, width), np.uint8)
    return cv2.morphologyEx(_grown(darkness, 3, 3), cv2.MORPH_OPEN, shape)
