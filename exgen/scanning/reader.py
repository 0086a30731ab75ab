"""Reading a scanned file a page at a time, and keeping its pictures in the set's folder."""

from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np

from exgen.scanning import flattening, scan_files, settling
from exgen.scanning.ink import InkedPage
from exgen.scanning.model import recogniser
from exgen.scanning.parts import LEAST_WRITING, guess_at
from exgen.scanning.pixels import Grey, window
from exgen.scanning.readings import Fault, FileReading, Flaw, PageReading, PartReading
from exgen.scanning.strays import with_strays_flagged
from exgen.sets.folder import OwnFiles
from exgen.sets.key import Key
from exgen.sets.printed_pages import NAME, PrintedFile, PrintedPage, Rect

PAGE_SIDE = 1750  # pixels along a kept page, which is A4 at 150 dpi
QUALITY = 70
BAR = 14  # pixels wide


class PageReader:
    def __init__(self, key: Key, printings: list[PrintedFile], written: OwnFiles) -> None:
        self._sheets, self._written = {sheet.id: sheet for sheet in key.sheets}, written
        self._printed = {
            page.code: (page, file.blank, index)
            for file in printings
            for index, page in enumerate(file.pages)
            if page.sheet in self._sheets
        }
        self.model = recogniser()

    def read(self, path: Path, home: str, on_page: Callable[[], None]) -> FileReading:
        """`home` is the folder for its pictures, within the set's."""
        pages: list[PageReading] = []
        with scan_files.opened(path) as file:
            for index in range(file.count):
                pages += self._pages(file.page(index), index + 1, f"{home}/{index + 1:04}")
                on_page()
        return FileReading(pages, file.count, self.model is not None)

    def _pages(self, picture: Grey | None, number: int, stem: str) -> Iterator[PageReading]:
        """A picture may hold two pages side by side, or the corner of one that lies beneath."""
        if picture is None:
            yield PageReading(number, "", "damaged")
            return
        found = flattening.pages_in(picture)
        own = {
            code: flattening.with_hidden_codes(picture, self._printed[code][0], seen)
            for code, seen in found.items()
            if code in self._printed
        }
        whole = [code for code in own if len(own[code]) >= (2 if len(found) == 1 else 3)]
        for place, code in enumerate(sorted(whole)):
            flat = flattening.flattened(picture, self._printed[code][0], own[code])
            yield self._page(flat, code, number, f"{stem}-{place + 1}")
        fault: Fault | None = None
        if any(len(found[code]) > 2 or not own for code in found if code not in own):
            fault = "foreign"
        elif not whole and (found or not flattening.is_blank(picture)):
            fault = "few_codes" if found else "no_codes"
        if fault:
            yield PageReading(number, self._kept(stem, picture), fault)

    def _page(self, flat: Grey, code: str, number: int, stem: str) -> PageReading:
        printed, blank, index = self._printed[code]
        page = InkedPage(flat, scan_files.as_printed(self._written.folder / blank, index))
        reading = PageReading(
            number, self._kept(stem, flat), None, code, printed.sheet, printed.size
        )
        sheet = self._sheets[printed.sheet]
        boxed = (part for part in sheet.parts if part.label in printed.areas and not part.by_hand)
        read = {part.label: guess_at(part, printed, page, self.model) for part in boxed}
        read = with_strays_flagged(read, sheet.problems, printed)
        for problem in sheet.problems:
            parts = [part for part in problem.parts if part.label in printed.areas]
            guesses = {part.label: read[part.label] for part in parts if part.label in read}
            flaws = settling.flaws(problem, guesses)
            for label in (part.label for part in parts):
                boxes, flaw = _around_boxes(printed, label), flaws.get(label)
                picture = self._kept(f"{stem}-{label}", _shown(flat, printed, label, flaw))
                text = guesses[label].text if label in guesses else ""
                reading.parts[label] = PartReading(text, picture, boxes[1], flaw)
        if NAME in printed.areas:
            left, top, right, bottom = printed.areas[NAME]
            if page.written_in((left, top, (left + right) / 2, bottom), 0, 3) > LEAST_WRITING:
                reading.name = self._kept(f"{stem}-name", flat[window(printed.areas[NAME], 2, 5)])
        reading.extents = [side for box in printed.boxes for side in page.patch(box.rect).extent]
        return reading

    def _kept(self, stem: str, picture: Grey) -> str:
        if (scale := PAGE_SIDE / max(picture.shape)) < 1:
            height, width = (max(1, round(side * scale)) for side in picture.shape)
            picture = cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
        # White paper prints cleanly, and takes less room than its grain would.
        clean = cv2.convertScaleAbs(picture, alpha=1.05)
        _, jpeg = cv2.imencode(".jpg", clean, [cv2.IMWRITE_JPEG_QUALITY, QUALITY])
        self._written.write(f"{stem}.jpg", jpeg.tobytes(), durable=False)
        return f"{stem}.jpg"


def _shown(flat: Grey, printed: PrintedPage, label: str, flaw: Flaw | None) -> Grey:
    """A part's boxes, with as much around them as its answer may be in."""
    boxes = _around_boxes(printed, label)
    if all(box.part != label for box in printed.boxes):
        return flat[window(boxes, 9, 5)]
    if flaw in ("overruns", "crossed_out"):
        where = window(boxes, 18, 9)
    elif flaw in ("outside", "astray", "half_done"):
        where = window(printed.areas[label] if flaw == "outside" else boxes, 12, 14)
    else:
        return flat[window(boxes, 9, 4)]
    # Other parts' boxes may be in view, so a bar at the edge says which are this one's.
    picture, (rows, _) = np.pad(flat[where], ((0, 0), (0, BAR)), constant_values=255), window(boxes)
    picture[rows.start - where[0].start : rows.stop - where[0].start, -BAR:] = 0
    return picture


def _around_boxes(printed: PrintedPage, label: str) -> Rect:
    """All of a part's boxes with the words beside them; for a drawing, its whole area."""
    rects = np.array([box.rect for box in printed.boxes if box.part == label])
    if not len(rects):
        return printed.areas[label]
    (left, top, _, _), (_, _, right, bottom) = rects.min(0).tolist(), rects.max(0).tolist()
    return left, top, max(right, min(printed.areas[label][2], right + 50)), bottom
