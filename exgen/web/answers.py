"""The files of students' answers that a set keeps, and the marks that they last gave."""

from pathlib import Path

from werkzeug.datastructures import FileStorage

from exgen.errors import ExgenError
from exgen.files import write_bytes
from exgen.gradebook import review
from exgen.gradebook.grading import ClassMarks, NoAnswers, grade
from exgen.responses.grids import read_attempts
from exgen.sets.key_file import load_key
from exgen.tables.spreadsheets import read_rows
from exgen.web.replies import progress
from exgen.web.state import desk
from exgen.web.workspace import Stamp, file_name

HANDED_IN = "handed-in"
TYPED = f"{HANDED_IN}/typed_answers.xlsx"  # no upload gets this name
GRADEBOOK = "marks/gradebook.xlsx"


def files(folder: Path) -> list[Stamp]:
    """A student's last attempt counts: uploads by their numbers, then the typed grid."""
    # A spreadsheet program keeps a hidden or ~ file beside the one that it has open.
    kept = [path for path in (folder / HANDED_IN).glob("[!.~]*") if path.is_file()]
    return list(map(Stamp.of, [*_filled_grids(folder), *sorted(kept)]))


def _filled_grids(folder: Path) -> list[Path]:
    """The set's blank grids, if they were filled in where they lie."""
    return [
        path
        for path in map(folder.joinpath, ("responses.csv", "responses.xlsx"))
        if path.is_file() and any(any(row.cells[2:]) for row in read_rows(path)[1:])
    ]


def keep(folder: Path, uploads: list[FileStorage]) -> None:
    """Keep them all beside the earlier files, or none if one cannot be read."""
    key, decisions, added = load_key(folder), review.Review(folder), []
    earlier = list((folder / HANDED_IN).glob("[0-9]*-*"))
    last = max(
        (int(n) for path in earlier if (n := path.name.split("-")[0]).isdecimal()), default=0
    )
    try:
        # Numbered, so that a shell lists them in the order in which the app marks them.
        for number, upload in enumerate(uploads, last + 1):
            sent, content = Path(str(upload.filename)), upload.read()
            stem, suffix = file_name(sent.stem) or "answers", file_name(sent.suffix) or "txt"
            path = folder / HANDED_IN / f"{number:04}-{stem}.{suffix}"
            write_bytes(path, content)
            added.append(path)
            read_attempts(path, key, decisions)
    except ExgenError as error:
        message = str(error).replace(str(path), sent.name).replace(path.name, sent.name)
        for path in added:
            path.unlink()
        raise ExgenError(message) from None
    again = {path.read_bytes() for path in added}
    for path in earlier:
        if path.is_file() and path.read_bytes() in again:
            path.unlink()


def mark(folder: Path) -> None:
    """Mark all the files, if there are any, and remember the result."""
    if paths := [stamp.path for stamp in files(folder)]:
        try:
            with progress() as report:
                marks = grade(folder, *paths, progress=report)
        except NoAnswers as error:
            desk().notices.append(str(error))
        else:
            desk().marked[folder.name] = _state(folder), marks


def current_marks(folder: Path) -> ClassMarks | None:
    """None if anything has changed since. Looking never marks, since marking writes."""
    state, marks = desk().marked.get(folder.name, (None, None))
    return marks if marks is not None and state == _state(folder) else None


def _state(folder: Path) -> list[Stamp]:
    results = (folder / name for name in ("key.json", review.FILE, GRADEBOOK))
    return files(folder) + [Stamp.of(path) for path in results if path.exists()]
