"""Finding a printed page in a picture by its corner codes, and making it flat and evenly lit."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil

import cv2
import numpy as np
import zxingcpp

from exgen.scanning.pixels import MM, POINT, Floats, Grey, window
from exgen.sets.printed_pages import Corner, PrintedPage, corner_in

Sightings = dict[int, Floats]  # by the place of a page's code, its own four corners in the picture

QR = zxingcpp.barcode_formats_from_str("QRCode")
SEARCH = 14  # millimetres around the place where a code should be
CLEAR_INK = 0.3  # darker than print that shows through from the other side
MOST_SPECKS = 30  # square millimetres of it on a blank page


def pages_in(picture: Grey) -> dict[str, Sightings]:
    """By `PrintedPage.code`, of this set or any other."""
    found: dict[str, Sightings] = defaultdict(dict)
    for corner, outline in _codes(picture):
        found[corner.page][corner.place] = outline
    if not any(len(seen) > 1 and not _is_mirrored(seen) for seen in found.values()):
        # They may be small, soft or faint, so try harder.
        scale = 4600 / max(picture.shape)
        for corner, outline in _codes(_sharpened(_evenly_lit(picture), scale)):
            found[corner.page][corner.place] = (outline + 0.5) / scale - 0.5
    return {page: seen for page, seen in found.items() if not _is_mirrored(seen)}


def _is_mirrored(seen: Sightings) -> bool:
    """As codes are that show through the paper. Their rows are then read as their columns."""
    for place, (top_left, top_right, _, bottom_left) in seen.items():
        if (after := seen.get((place + 1) % 4)) is not None:
            axes = (top_right - top_left, bottom_left - top_left)
            across, down = (abs(axis @ (after[0] - top_left)) for axis in axes)
            return bool(across > down) != (place in (0, 2))
    return False


def with_hidden_codes(picture: Grey, page: PrintedPage, seen: Sightings) -> Sightings:
    """Look again, closely, where the codes that were seen say that the others are."""
    seen = dict(seen)
    for place in (place for place in range(4) if place not in seen):
        rows, columns = window(page.corners[place], SEARCH, SEARCH)
        shift = np.array([[1, 0, columns.start], [0, 1, rows.start], [0, 0, 1]])
        to_picture = _perspective(page, seen) @ shift
        close = _warped(picture, to_picture, (columns.stop - columns.start, rows.stop - rows.start))
        for corner, outline in _codes(_sharpened(close, 2)):
            if corner == (page.code, place):
                seen[place] = cv2.perspectiveTransform(outline[None] / 2 - 0.25, to_picture)[0]
    return seen


def flattened(picture: Grey, page: PrintedPage, seen: Sightings) -> Grey:
    """The page upright, at the scale of `pixels`, with its paper white."""
    width, height = (ceil(side * POINT) for side in page.size)
    return _evenly_lit(_warped(picture, _perspective(page, seen), (width, height)))


def is_blank(picture: Grey) -> bool:
    """Whether it is the back of a sheet. The edges may have shadows, holes and staples."""
    height, width = picture.shape
    middle = picture[height // 14 : -height // 14, width // 10 : -width // 10]
    if min(height, width) < 100 or np.median(middle) < 128:
        return False
    inked = cv2.blur(_evenly_lit(middle), (2, 2)) < 255 * (1 - CLEAR_INK)
    return bool(inked.sum() * (297 / max(height, width)) ** 2 < MOST_SPECKS)


def _codes(picture: Grey) -> Iterator[tuple[Corner, Floats]]:
    for code in zxingcpp.read_barcodes(picture, QR, try_invert=False):
        at = code.position
        points = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        outline = np.array([(point.x, point.y) for point in points], np.float32)
        if corner := corner_in(code.text):
            yield corner, outline


def _perspective(page: PrintedPage, seen: Sightings) -> Floats:
    """From the flat page's pixels to the picture's."""
    rects = (page.corners[place] for place in seen)
    printed = np.array([[(a, b), (c, b), (c, d), (a, d)] for a, b, c, d in rects]) * POINT
    pairs = printed.reshape(-1, 2).astype(np.float32), np.vstack(list(seen.values()))
    if len(seen) > 2 and (perspective := cv2.findHomography(*pairs)[0]) is not None:
        return perspective
    # Two codes say too little about perspective, so take the page to be seen square on.
    turn = cv2.estimateAffinePartial2D(*pairs, ransacReprojThreshold=100)[0]
    return np.vstack([turn, (0, 0, 1)])


def _warped(picture: Grey, to_picture: Floats, size: tuple[int, int]) -> Grey:
    how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(picture, to_picture, size, flags=how, borderValue=(255,))


def _evenly_lit(picture: Grey) -> Grey:
    height, width = picture.shape
    small = cv2.resize(picture, (width // 6 + 1, height // 6 + 1), interpolation=cv2.INTER_AREA)
    reach = round(12 * MM / 6) | 1  # wider than anything that is printed or written
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return cv2.divide(picture, cv2.resize(paper, (width, height)), scale=255)


def _sharpened(picture: Grey, scale: float) -> Grey:
    large = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    return cv2.addWeighted(large, 2, cv2.GaussianBlur(large, (0, 0), 3), -1, 0)
