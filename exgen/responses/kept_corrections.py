"""How a teacher corrected the reading of an uploaded table. It is kept beside that file.

Its name starts with a dot, so that `handed-in/*` lists the responses alone.
"""

from hashlib import sha256
from pathlib import Path

import msgspec

from exgen.errors import ExgenError
from exgen.files import write_bytes
from exgen.tables.reading import Corrections

ByTab = dict[int, Corrections]


class _Record(msgspec.Struct):
    checksum: str  # of the table, since a row is known by its position
    tabs: ByTab


def corrections_file(table: Path) -> Path:
    return table.with_name(f".{table.name}.corrections")


def corrections_of(table: Path) -> ByTab:
    """Refused if the table has been edited since, as they might now leave out the wrong rows."""
    if not (corrections_file(table).is_file() and table.is_file()):
        return {}
    try:
        record = msgspec.json.decode(corrections_file(table).read_bytes(), type=_Record)
    except msgspec.DecodeError:
        record = _Record("", {})
    if record.checksum != _checksum(table):
        raise ExgenError("responses.corrections_stale", file=table, record=corrections_file(table))
    return record.tabs


def keep_corrections(table: Path, tabs: ByTab) -> None:
    if changed := {number: own for number, own in tabs.items() if own != Corrections()}:
        record = _Record(_checksum(table), changed)
        write_bytes(corrections_file(table), msgspec.json.encode(record))
    else:
        corrections_file(table).unlink(missing_ok=True)


def _checksum(table: Path) -> str:
    return sha256(table.read_bytes()).hexdigest()
