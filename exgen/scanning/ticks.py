"""Reading a row of tick boxes."""

import cv2
import numpy as np

from exgen.scanning.ink import Patch, blobs
from exgen.scanning.numbers import BoxReading
from exgen.scanning.pixels import MM
from exgen.scanning.readings import UNREAD, Flaw

LEAST_TICK, MOST_SPECK = 0.7, 0.15  # square millimetres of ink in a box
LONGEST_TICK = 15  # millimetres of line within a box; a cross has 12


def ticked(patches: dict[str, Patch]) -> BoxReading:
    """Which of these boxes, by their entries, has the one plain tick or cross."""
    inked = {e: (p.traces & p.around(-0.4, -0.4)).sum() / MM**2 for e, p in patches.items()}
    marked = [entry for entry in patches if inked[entry] > MOST_SPECK]
    flaw: Flaw | None = None
    if not all(patch.is_seen for patch in patches.values()):
        flaw = "unseen"
    elif len(marked) > 1:
        flaw = "two_ticks"
    elif any(_has_ink_beside(patch) for entry, patch in patches.items() if entry not in marked):
        flaw = "outside"
    elif marked:
        flaw = "faint" if inked[marked[0]] < LEAST_TICK else _flaw_in(patches[marked[0]])
    return BoxReading({marked[0] if len(marked) == 1 else UNREAD if flaw else "": 1}, flaw)


def _has_ink_beside(patch: Patch) -> bool:
    """Such as a ring around the box or its letter."""
    return bool((patch.traces & patch.around(3, 1.5)).sum() > LEAST_TICK * MM**2)


def _flaw_in(patch: Patch) -> Flaw | None:
    box = patch.around(-0.4, -0.4)
    strokes = patch.traces & (patch.darkness > 0.42 * patch.darkness[box].max())
    numbers, _ = blobs(strokes)
    own = np.isin(numbers, numbers[box & strokes])
    _, _, width, height = cv2.boundingRect(own.astype(np.uint8))
    if max(width, height) > 12 * MM or min(width, height) < 1.5 * MM:  # a crease, or working
        return "overruns"
    within = (own & box).astype(np.uint8)
    outlines, _ = cv2.findContours(within, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    length = sum(cv2.arcLength(outline, True) for outline in outlines) / 2 / MM
    loops = sum(cv2.contourArea(outline, oriented=True) > 0 for outline in outlines)
    is_struck = loops or length > LONGEST_TICK or within.sum() > 0.55 * box.sum()
    return "crossed_out" if is_struck else None
