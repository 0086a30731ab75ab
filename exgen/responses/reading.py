"""Any file or folder of responses, sent to the reader of its kind."""

from collections.abc import Iterable
from pathlib import Path

from exgen.errors import ExgenError
from exgen.responses import grids, hand_ins, moodle
from exgen.responses.attempts import Responses
from exgen.sets.key import Key
from exgen.tables.spreadsheets import read_tabs


def read_responses(paths: Iterable[Path], key: Key, folder: Path) -> Responses:
    """From grids, Moodle downloads, answers files and folders of those, each read once."""
    everything, home = Responses(), folder.resolve()
    for whole, path in {path.resolve(): path for path in paths}.items():
        found = read_one(path, key)
        source = (whole.relative_to(home) if whole.is_relative_to(home) else whole).as_posix()
        for attempt in found.attempts:
            attempt.source = source
        for notice in found.notices:
            notice.source = source
        everything.attempts += found.attempts
        everything.notices += found.notices
    return everything


def read_one(path: Path, key: Key) -> Responses:
    if path.is_dir() or path.suffix.lower() == ".json":
        return hand_ins.read(path, key)
    found, tabs = [], read_tabs(path)
    for number, rows in enumerate(tabs, 1):
        name = f"{path.name} [{number}]" if len(tabs) > 1 else path.name
        if moodle.is_download(rows):
            found.append(moodle.read(rows, name, key))
        elif grid := grids.find_grid(rows, name, key):
            found.append(Responses(list(grid.attempts())))
    if not found:
        raise ExgenError("responses.no_headings", path=path, labels=list(key.outline_parts()))
    return sum(found, Responses())
