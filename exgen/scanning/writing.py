"""The writing in a number's box: its characters, and whether it is one clean line of them."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from exgen.scanning.ink import Patch, blobs, without_specks
from exgen.scanning.pixels import MM, Floats, Grey, Mask
from exgen.scanning.readings import Flaw

DIGIT, POINT, DASH = "0.-"  # the shapes of characters; a plus or a stroke has a digit's
LEAST_OUTSIDE = 0.25  # square millimetres of ink beside a box that may be a sign or a point
MARGIN = 0.2
MOST_OVERRUN = 0.3  # of any stroke, the share that may be outside the box


class Character(NamedTuple):
    mask: Mask
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def alone(self) -> Grey:
        """Cut out, with a border of one pixel."""
        return np.pad(self.mask[self.top : self.bottom, self.left : self.right], 1).astype(np.uint8)


@dataclass
class Writing:
    darkness: Floats  # 1 for this pen at its darkest
    characters: list[Character]  # from the left
    flaw: Flaw | None = None

    @property
    def height(self) -> float:
        """Of a digit."""
        heights = [one.height for one in self.characters]
        return float(np.median([h for h in heights if h > 0.6 * max(heights)]))

    @property
    def shapes(self) -> str:
        return "".join(map(self._shape, self.characters))

    def _shape(self, one: Character) -> str:
        height = self.height
        middle = np.median([c.top + c.height / 2 for c in self.characters if c.height >= height])
        is_low = one.top > middle + 0.1 * height  # a comma
        if one.height > (0.75 if is_low else 0.45) * height:
            return DIGIT
        is_flat = one.width > max(1.7 * one.height, 0.25 * height)
        return DASH if is_flat and one.top < middle + 0.3 * height else POINT

    @property
    def may_have_struck_digit(self) -> bool:
        """A slash through one digit is like the stroke of a 2, a 7 or an 8."""
        return any(_line_through(one, self.height) > 1 for one in self.characters)

    def cut_out(self) -> Floats:
        """Just its own ink, with a margin in proportion to its height."""
        whole = _character(np.any([one.mask for one in self.characters], axis=0))
        near = cv2.dilate(whole.mask.astype(np.uint8), np.ones((3, 3), np.uint8))
        line = (self.darkness * near)[whole.top : whole.bottom, whole.left : whole.right]
        margin = round(MARGIN * len(line))
        return np.pad(line, ((margin, margin), (margin + 4, margin + 4)))


def writing_in(patch: Patch, others: Mask) -> Writing:
    """`others` is where the neighbouring boxes are, whose own ink is none of this one's."""
    box, traces = patch.around(0, 0), patch.traces
    if not (traces & box).any():
        is_near = (traces & patch.around(6, 2.3) & ~others).sum() > 4 * LEAST_OUTSIDE * MM**2
        flaw: Flaw | None = "outside" if is_near else None
        return Writing(patch.darkness, [], flaw if patch.is_seen else "unseen")
    # Sharpened, so that characters which only nearly touch are parted.
    sharp = 2.5 * patch.darkness - 1.5 * cv2.GaussianBlur(patch.darkness, (0, 0), 1.5)
    darkest = float(np.percentile(sharp[traces & box], 90))
    strokes = without_specks(traces & (sharp > 0.45 * darkest), patch.frame)
    numbers, sizes = blobs(strokes)
    share = np.bincount(numbers[box], minlength=len(sizes)) / sizes[:, 4].clip(1)
    own = [_character(numbers == n) for n in range(1, len(sizes)) if share[n] > 0]
    writing = Writing((1.1 * sharp / darkest - 0.1).clip(0, 1), _joined(own))
    if not own or not patch.is_seen:
        writing.flaw = "faint" if patch.is_seen else "unseen"
        return writing
    mine = np.any([one.mask for one in own], axis=0)
    rest = traces & (cv2.dilate(mine.astype(np.uint8), np.ones((7, 7), np.uint8)) == 0)
    beside = rest & ~box & ~others & (patch.around(6, 0) | patch.around(1.2, 1.2))
    runs_out = (mine & ~patch.around(2.5, 2.5)).any() or (mine & others).any()
    is_astride = any(0 < part < 1 - MOST_OVERRUN for part in share[1:])
    if runs_out or is_astride or beside.sum() > LEAST_OUTSIDE * MM**2:
        writing.flaw = "overruns"
    elif (rest & box).sum() > 0.5 * MM**2 or darkest < 2.2 * patch.faintest:
        writing.flaw = "faint"
    elif _is_stacked(own, writing.height):
        writing.flaw = "stacked"
    elif _is_crossed_out(writing):
        writing.flaw = "crossed_out"
    elif not _is_one_number(writing):
        writing.flaw = "unsure"
    return writing


def _character(mask: Mask) -> Character:
    return Character(mask, *cv2.boundingRect(mask.astype(np.uint8)))


def _joined(strokes: list[Character]) -> list[Character]:
    """Strokes that stand over each other make one character, as in a 5 or a 4."""
    found: list[Character] = []
    for one in sorted(strokes, key=lambda stroke: stroke.left):
        if found and _belong(found[-1], one):
            found[-1] = _character(found[-1].mask | one.mask)
        else:
            found.append(one)
    return found


def _belong(first: Character, second: Character) -> bool:
    small, large = sorted((first, second), key=lambda one: one.height)
    is_speck = max(small.width, small.height) < 0.25 * large.height
    is_at_side = min(small.right - large.left, large.right - small.left) < 0.3 * large.width
    if is_speck and is_at_side and small.top > large.top + 0.7 * large.height:
        return False  # a point, under a digit that leans
    overlap = first.right - second.left
    return overlap > 0.5 * min(first.width, second.width) or _is_cap(second, first)


def _is_cap(one: Character, body: Character) -> bool:
    """Whether it is the bar of a 5, written apart from the rest."""
    is_bar = one.width > one.height and one.height < 0.5 * body.height
    return is_bar and one.left < body.right + 2 and one.top < body.top + 0.2 * body.height


def _is_stacked(strokes: list[Character], height: float) -> bool:
    tall = [one for one in strokes if one.height > max(0.25 * height, 1.3 * MM)]
    tall = [one for one in tall if one.width < 2 * one.height]
    return any(one.bottom < other.top + 0.15 * other.height for one in tall for other in tall)


def _is_crossed_out(writing: Writing) -> bool:
    height, characters = writing.height, writing.characters
    if len(characters) == 1 and _line_through(characters[0], height, slant=0.4):
        return True
    return any(_is_struck(one, height) for one in characters) or (
        len(characters) == 1 and _line_through(characters[0], height) > 1.2
    )


def _is_struck(one: Character, height: float) -> bool:
    """Whether a line runs through it, or it has more width, loops or ink than digits that touch."""
    if one.height < 0.45 * height:
        return one.width > 1.8 * height
    mask = one.alone
    outlines, _ = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    length = sum(cv2.arcLength(outline, True) for outline in outlines) / 2
    is_solid = cv2.distanceTransform(mask, cv2.DIST_L2, 3).max() > max(0.2 * height, 0.7 * MM)
    is_dense = length > 2.6 * height + 2.6 * one.width or len(outlines) > 4
    is_crossed = one.width > 1.2 * height and _line_through(one, height) > 1.45
    return is_solid or is_dense or is_crossed or one.width > 2.3 * height


def _line_through(one: Character, height: float, slant: float = 9) -> float:
    """The length, in digits' heights, of a straight line right across it with ink on both sides."""
    mask = one.alone
    tall, wide = mask.shape
    if wide < max(8, 0.45 * height):
        return 0
    near = cv2.dilate(mask, np.ones((3, 1), np.uint8))
    starts, ends = (side.reshape(-1, 1) for side in np.mgrid[0:tall, 0:tall])
    paths = np.rint(starts + (ends - starts) * np.linspace(0, 1, wide - 4)).astype(int)
    paths = paths[near[paths, np.arange(2, wide - 2)].mean(1) > 0.9]
    paths = paths[abs(paths[:, -1] - paths[:, 0]) <= slant * wide]
    rows, columns = np.nonzero(mask[:, 2:-2])
    offsets = (rows - paths[:, columns]) / height
    is_through = np.minimum((offsets < -0.16).mean(1), (offsets > 0.16).mean(1)) > 0.05
    return float(np.hypot(wide, paths[:, -1] - paths[:, 0])[is_through].max(initial=0) / height)


def _is_one_number(writing: Writing) -> bool:
    height = writing.height
    gaps = [after.left - before.right for before, after in pairwise(writing.characters)]
    digits = [
        c.height for c, s in zip(writing.characters, writing.shapes, strict=True) if s == DIGIT
    ]
    return height > 1.8 * MM and max(gaps, default=0) < 1.3 * height and max(digits) < 1.6 * height
