"""QR codes, such as the one that opens a sheet on the practice page."""

import io
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import segno


class QrCode(NamedTuple):
    """For each row, the start and length of each dark run."""

    url: str
    rows: list[list[tuple[int, int]]]


def code_of(url: str) -> QrCode:
    dark_runs = []
    for modules in encoded(url).matrix:
        runs = (list(run) for dark, run in groupby(enumerate(modules), lambda m: m[1]) if dark)
        dark_runs.append([(run[0][0], len(run)) for run in runs])
    return QrCode(url, dark_runs)


def png(url: str) -> bytes:
    picture = io.BytesIO()
    encoded(url).save(picture, kind="png", scale=8, border=0)
    return picture.getvalue()


def encoded(text: str, error: str = "l", mask: int | None = None) -> "segno.QRCode":
    import segno  # heavy, and only printing needs it

    return segno.make_qr(text, error=error, mask=mask)
