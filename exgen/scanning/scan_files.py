"""The pages of a PDF or a picture file, one at a time, in grey."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

import numpy as np
import pillow_heif
import pypdfium2
from PIL import Image, ImageOps

from exgen.errors import ExgenError
from exgen.scanning.pixels import DPI, Grey

MAX_PAGES = 2000  # in one file
MAX_MEGAPIXELS = 80  # in one picture; A4 at 600 dpi has 35
LONGEST_SIDE = 3600  # pixels; a larger picture is reduced, since more would only be slower
PDF_SIDE = 2800  # pixels, which is A4 at 240 dpi
FORMATS = ("JPEG", "PNG", "TIFF", "HEIF")

_pdfium = RLock()  # it must never run in two threads at once
pillow_heif.register_heif_opener()


class ScanFile:
    """Get it from `opened`."""

    def __init__(self, content: Any) -> None:
        self._content = content
        self._is_pdf = isinstance(content, pypdfium2.PdfDocument)
        # The further frames of a phone's picture are previews and depth maps.
        is_tiff = not self._is_pdf and content.format == "TIFF"
        self.count: int = len(content) if self._is_pdf else content.n_frames if is_tiff else 1

    def page(self, index: int) -> Grey | None:
        """None if it is damaged, or has too many pixels."""
        try:
            return self._drawn(index) if self._is_pdf else self._decoded(index)
        except Exception:  # each decoder fails in ways of its own
            return None

    def _drawn(self, index: int) -> Grey | None:
        with _pdfium, closing(self._content[index]) as page:
            for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                if _is_too_large(picture.get_px_size()):
                    return None
            return _rendered(page, PDF_SIDE / max(page.get_size()))

    def _decoded(self, index: int) -> Grey | None:
        picture = self._content
        if self.count > 1:
            picture.seek(index)
        picture.draft("L", (PDF_SIDE * 2 // 3,) * 2)
        if _is_too_large(picture.size):
            return None
        if picture.mode.startswith("I;16"):
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        grey = picture.convert("L")
        if picture.has_transparency_data:
            clear = ImageOps.invert(picture.convert("LA").getchannel("A"))
            grey.paste(255, mask=clear)
        grey.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
        return np.asarray(ImageOps.exif_transpose(grey))


@contextmanager
def opened(path: Path) -> Iterator[ScanFile]:
    try:
        with _pdfium:
            is_pdf = path.suffix.lower() == ".pdf"
            content = pypdfium2.PdfDocument(path) if is_pdf else Image.open(path, formats=FORMATS)
            file = ScanFile(content)
    except Image.DecompressionBombError as error:
        raise ExgenError("paper.too_large", path=path, megapixels=MAX_MEGAPIXELS) from error
    except Exception as error:  # each decoder fails in ways of its own
        raise ExgenError("paper.cannot_open", path=path) from error
    try:
        if file.count > MAX_PAGES:
            raise ExgenError("paper.too_many_pages", path=path, most=MAX_PAGES)
        yield file
    finally:
        with _pdfium:
            content.close()


def as_printed(pdf: Path, index: int) -> Grey:
    """A page of one of exgen's own files, at the scale of a flattened page."""
    try:
        with _pdfium, closing(pypdfium2.PdfDocument(pdf)) as document:
            return _rendered(document[index], DPI / 72)
    except (OSError, pypdfium2.PdfiumError) as error:
        raise ExgenError("paper.no_blank", path=pdf) from error


def _rendered(page: Any, scale: float) -> Grey:
    with closing(page.render(scale=scale, grayscale=True)) as bitmap:
        return np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)


def _is_too_large(size: tuple[int, int]) -> bool:
    return size[0] * size[1] > MAX_MEGAPIXELS * 1_000_000
