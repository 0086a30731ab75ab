"""key.json: reading it, in any format that has been released, and writing it."""

from pathlib import Path

import msgspec

from exgen.errors import ExgenError
from exgen.files import read_bytes, write_bytes
from exgen.sets import format_1
from exgen.sets.checks import faults
from exgen.sets.key import FORMAT, Key

KEY_FILE = "key.json"
MAX_MEGABYTES = 500


class _Format(msgspec.Struct):
    format: int


def check_set(folder: str | Path) -> Path:
    """The folder, if it holds a class set."""
    if not Path(folder, KEY_FILE).exists():
        raise ExgenError("sets.no_key", folder=Path(folder))
    return Path(folder)


def load_key(folder: Path) -> Key:
    """The key of the class set in `folder`, as it was issued: see `amendments.amended`."""
    path = check_set(folder) / KEY_FILE
    content = read_bytes(path, MAX_MEGABYTES)
    try:
        if msgspec.json.decode(content, type=_Format).format > FORMAT:
            raise ExgenError("sets.newer_key", path=path)
        key = msgspec.json.decode(content, type=Key)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ExgenError("sets.damaged", path=path, fault=str(error)) from error
    if fault := next(faults(key), None):
        raise ExgenError("sets.damaged", path=path, fault=fault)
    return format_1.upgraded(key) if key.format == 1 else key


def stored(key: Key) -> bytes:
    """The content of the key's file. A key that `load_key` would refuse is refused here."""
    if fault := next(faults(key), None):
        raise ExgenError("sets.unstorable", fault=fault)
    content = msgspec.json.encode(key)
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise ExgenError("sets.key_too_large", megabytes=MAX_MEGABYTES)
    return content


def save_key(key: Key, folder: Path) -> None:
    write_bytes(folder / KEY_FILE, stored(key))
