"""A change to a set that was stored, but stopped before all the set's files were written.

Asking for the same change again finishes it, and does not make it a second time.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from exgen.errors import ExgenError
from exgen.files import write_bytes
from exgen.sets.key import Addition, Key
from exgen.sets.key_file import load_key, save_key

UNFINISHED = ".unfinished"


@contextmanager
def storing(folder: Path, key: Key, request: object) -> Iterator[None]:
    """Store the changed key. Write its files within the `with`, while the folder is `locked`."""
    write_bytes(folder / UNFINISHED, _checksum(key, request))
    save_key(key, folder)
    try:
        yield
    except ExgenError as error:
        raise ExgenError("changing.not_finished", reason=error.message) from error
    (folder / UNFINISHED).unlink()


def key_before(folder: Path, request: object) -> Key:
    """The set's key, without its last change if that was this request and is unfinished."""
    key, path = load_key(folder), folder / UNFINISHED
    if not path.is_file() or path.read_bytes() != _checksum(key, request):
        return key
    *history, last = key.history
    added = last.sheets if isinstance(last, Addition) else ()
    sheets = tuple(sheet for sheet in key.sheets if sheet.id not in added)
    return replace(key, sheets=sheets, history=tuple(history))


def _checksum(key: Key, request: object) -> bytes:
    return sha256(repr((len(key.history), request)).encode()).hexdigest().encode()
