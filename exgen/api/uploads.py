"""An uploaded table of responses: how it is read, and a teacher's corrections to that."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from exgen.errors import ExgenError
from exgen.responses import grids, moodle
from exgen.responses.kept_corrections import corrections_of, keep_corrections
from exgen.responses.kept_files import KeptFile, kept_files
from exgen.responses.reading import read_tab, response_tabs
from exgen.sets.folder import locked
from exgen.sets.key_file import check_set, load_key
from exgen.tables.people import ROLES
from exgen.tables.reading import Corrections, TableReading


@dataclass
class UploadReading:
    """One tab of an upload. With a `table` but no `count`, it holds no responses as it stands."""

    content: bytes
    tabs: list[int] = field(default_factory=list)  # the numbers of those that are filled
    tab: int = 1
    corrections: Corrections = field(default_factory=Corrections)
    roles: tuple[str, ...] = ROLES  # that a column may be given
    table: TableReading | None = None
    count: int | None = None  # of its rows of responses
    fault: ExgenError | None = None


def read_upload(folder: str | Path, source: str, tab: int = 0) -> UploadReading:
    """A tab of the kept file with this `source`: by default, the one that most needs a look."""
    path, key = _kept_table(Path(folder), source), load_key(Path(folder))
    found = UploadReading(path.read_bytes())
    try:
        found.corrections = corrections_of(path).get(1, Corrections())
        tabs = response_tabs(path)
    except ExgenError as error:
        found.fault = error
        return found
    readings = []
    for own, corrections in [each for each in tabs if each[0].number == tab] or tabs:
        one = UploadReading(found.content, [t.number for t, _ in tabs], own.number, corrections)
        if not moodle.is_download(own.rows):
            one.roles = ("sheet", *ROLES, *key.outline_parts())
        try:
            if read := read_tab(own, key, corrections):
                one.table, one.count = read[0], len(read[1].attempts)
            else:
                one.table = grids.grid_in(own, key, corrections).table
        except ExgenError as error:
            one.fault = error
        readings.append(one)
    return max(readings, key=lambda one: (bool(one.fault), one.count is not None), default=found)


def correct_upload(folder: str | Path, source: str, tab: int, corrections: Corrections) -> None:
    """Keep these with the upload. They count whenever it is next marked, by any means."""
    folder = check_set(folder)
    with locked(folder):
        path, earlier = _kept_table(folder, source), {}
        with suppress(ExgenError):  # those for the file as it once was are replaced
            earlier = corrections_of(path)
        keep_corrections(path, earlier | {tab: corrections})


def _kept_table(folder: Path, source: str) -> Path:
    if KeptFile(source, "upload", is_table=True) not in kept_files(folder):
        raise ExgenError("responses.no_file", path=Path(source))
    return folder / source
