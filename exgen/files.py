"""Reading and writing whole files, so that a fault never leaves half of one."""

import io
import os
import re
import secrets
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import chardet
from anyascii import anyascii

from exgen.errors import ExgenError

# What editors and spreadsheets save. With more listed, short files are misjudged.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp932", "cp949", "gb18030", "big5", "mac-roman"] + [
    f"cp{page}" for page in range(1250, 1258)
]
WESTERN = "Windows-1252"  # far the commonest, so it wins a tie


def decoded(content: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of a file and its encoding: the one that is named, or else the likeliest."""
    used = encoding or _likeliest(content, source)
    try:
        return content.decode(used), used
    except LookupError:
        raise ExgenError("general.no_encoding", encoding=encoding) from None
    except UnicodeError as error:
        if encoding:
            raise ExgenError("general.not_encoding", file=source, encoding=encoding) from error
        raise ExgenError("general.not_text", file=source) from error


def _likeliest(content: bytes, source: str) -> str:
    """The encoding to use, unless another that gives other letters is about as likely."""
    found = chardet.detect_all(
        content, True, max_bytes=len(content) + 1, include_encodings=ENCODINGS, prefer_superset=True
    )
    odds = {each["encoding"] or "utf-8": each["confidence"] for each in found}
    best = max(odds, key=lambda name: odds[name] * (1.02 if name == WESTERN else 1))
    close = [name for name in odds if odds[name] * 1.1 > odds[best]]
    if best != WESTERN and len({content.decode(name, "replace") for name in close}) > 1:
        raise ExgenError("general.which_encoding", file=source, encodings=close)
    return best


def read_bytes(path: Path, megabytes: float) -> bytes:
    """The file's content, refused unread when it is over the limit."""
    try:
        if path.exists() and not path.is_file():
            raise ExgenError("general.not_a_file", path=path)
        if path.stat().st_size > megabytes * 1_000_000:
            raise ExgenError("general.file_too_large", path=path, megabytes=megabytes)
        return path.read_bytes()
    except OSError as error:
        raise ExgenError("general.cannot_read", path=path, reason=error.strerror) from error


def write_bytes(path: Path, content: bytes) -> None:
    """Replace the file in one step: it holds the old content or the new, never a part."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ExgenError("general.cannot_write", path=path, reason=error.strerror) from error


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    """With no dates in it, so that a key always gives the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def file_name(text: str) -> str:
    """The text as words and hyphens that any disk accepts, such as Zoe-Muller; or nothing."""
    letters = anyascii(text[:200]).replace("'", "")[:60]
    return "-".join(re.findall("[A-Za-z0-9]+", letters))


def keep_earlier(path: Path) -> Path:
    """Copy a file that holds someone's work to a free name beside it, before it is replaced."""
    copies = (path.with_stem(f"{path.stem}-earlier-{number}") for number in count(1))
    copy = next(copy for copy in copies if not copy.exists())
    write_bytes(copy, path.read_bytes())
    return copy
