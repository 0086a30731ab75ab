"""The responses that a set keeps: uploads, the grid typed in the app, and its own filled grids."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from exgen.decoding import UnclearEncoding
from exgen.errors import ExgenError
from exgen.files import file_name, write_bytes
from exgen.messages import Message
from exgen.responses import scans
from exgen.responses.blank_grid import WHO, as_workbook
from exgen.responses.kept_corrections import corrections_file
from exgen.responses.reading import read_one
from exgen.sets.key import Key
from exgen.tables.reading import UnclearTable
from exgen.tables.spreadsheets import read_tabs

HANDED_IN = "handed-in"
TYPED = f"{HANDED_IN}/typed_answers.xlsx"  # no upload gets this name
GRID_NAMES = [
    f"responses{added}.{suffix}" for added in ("", "-added-*") for suffix in ("csv", "xlsx")
]

TypedRows = dict[int, dict[str, str]]  # by line, and then by heading


class KeptFile(NamedTuple):
    source: str  # its path in the set's folder; for one from elsewhere, wherever it was
    kind: Literal["elsewhere", "grid", "upload", "typed"]
    is_table: bool = False  # an upload whose reading can be corrected


def kept_files(folder: Path) -> list[KeptFile]:
    """In the order in which they are marked, since a student's last attempt counts."""
    grids = (path for pattern in GRID_NAMES for path in sorted(folder.glob(pattern)))
    found = [KeptFile(path.name, "grid") for path in grids if _is_filled(path)]
    # A spreadsheet program keeps a hidden or ~ file beside the one that it has open.
    for path in sorted((folder / HANDED_IN).glob("[!.~]*")):
        source = f"{HANDED_IN}/{path.name}"
        is_other = path.is_dir() or path.suffix.lower() == ".json" or scans.scans_at(path)
        upload = KeptFile(source, "upload", is_table=not is_other)
        found.append(KeptFile(source, "typed") if source == TYPED else upload)
    return sorted(found, key=lambda file: file.kind == "typed")


def is_kept(source: str) -> bool:
    """Whether `kept_files` would list it, if it were still there."""
    path = PurePosixPath(source)
    return path.parts[:1] == (HANDED_IN,) or (
        "/" not in source and any(map(path.match, GRID_NAMES))
    )


def _is_filled(grid: Path) -> bool:
    return any(any(row.cells[len(WHO) :]) for tab in read_tabs(grid) for row in tab.rows[1:])


def keep_uploads(folder: Path, key: Key, files: Sequence[tuple[str, bytes]]) -> list[str]:
    """Keep them all beside the earlier files, or none if one cannot be read. Gives their sources.

    A table that is only unclear is kept, for the teacher to settle. Until then nothing is marked.
    """
    named = [(_safe_name(name), content) for name, content in files]
    with TemporaryDirectory() as trial:
        for (sent, _), (name, content) in zip(files, named, strict=True):
            write_bytes(Path(trial, name), content)
            try:
                if scans.scans_at(Path(trial, name)):
                    scans.check_readable(Path(trial, name), folder)
                else:
                    read_one(Path(trial, name), key)
            except (UnclearTable, UnclearEncoding):
                pass
            except ExgenError as error:
                raise ExgenError(_naming(error.message, name, sent)) from None
    earlier = [path for path in (folder / HANDED_IN).glob("[0-9]*-*") if path.is_file()]
    numbers = (path.name.split("-")[0] for path in earlier)
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    # Numbered, so that a shell lists them in the order in which the app marks them.
    kept = {f"{HANDED_IN}/{n:04}-{name}": own for n, (name, own) in enumerate(named, last + 1)}
    for source, content in kept.items():
        write_bytes(folder / source, content)
    again = {content: source for source, content in kept.items()}
    for path in earlier:
        if same := again.get(path.read_bytes()):
            if corrections_file(path).exists():
                corrections_file(path).replace(corrections_file(folder / same))
            path.unlink()
    return list(kept)


def _safe_name(sent: str) -> str:
    path = Path(sent)
    return f"{file_name(path.stem) or 'answers'}.{file_name(path.suffix) or 'txt'}".lower()


def _naming(message: Message, name: str, sent: str) -> Message:
    """The message about a trial copy, with the file called what the teacher calls it."""

    def called(value: object) -> object:
        return sent if isinstance(value, str | Path) and Path(value).name == name else value

    place = message.place and message.place._replace(file=str(called(message.place.file)))
    arguments = {key: called(value) for key, value in message.arguments.items()}
    return Message(message.code, place=place, **arguments)


def remove_upload(folder: Path, source: str) -> None:
    uploads = (file.source for file in kept_files(folder) if file.kind == "upload")
    if source in uploads and (folder / source).is_file():
        (folder / source).unlink()
        corrections_file(folder / source).unlink(missing_ok=True)


def typed_rows(folder: Path, key: Key) -> TypedRows:
    """The rows of the app's grid in which something was typed."""
    if not (folder / TYPED).exists():
        return {}
    top, *rows = read_tabs(folder / TYPED)[0].rows
    blank = {(sheet.id, sheet.student.name if sheet.student else "") for sheet in key.sheets}
    return {
        row.line: {heading: row.cell(column) for column, heading in enumerate(top.cells)}
        for row in rows
        if any(row.cells[len(WHO) :]) or (row.cell(0), row.cell(1)) not in blank
    }


def save_typed_rows(folder: Path, key: Key, rows: TypedRows) -> None:
    """Each row stays on its line, by which the app's page knows it."""
    headings = list(
        dict.fromkeys([*WHO, *key.outline_parts(), *(h for r in rows.values() for h in r)])
    )
    lines = range(2, max(rows, default=1) + 1)
    table = [[rows.get(line, {}).get(heading, "") for heading in headings] for line in lines]
    write_bytes(folder / TYPED, as_workbook([headings, *table]))
