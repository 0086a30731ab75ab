"""The app's folder. Every path that the app reads or writes comes from here."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii
from werkzeug.exceptions import NotFound
from werkzeug.security import safe_join
from werkzeug.utils import secure_filename

from exgen.bank.loading import catalog
from exgen.errors import ExgenError
from exgen.sets.key_file import load_key

TEMPLATES = "my_templates"  # no set gets this name, as `file_name` gives hyphens


class Stamp(NamedTuple):
    """Changes whenever the file does."""

    path: Path
    nanoseconds: int
    size: int

    @classmethod
    def of(cls, path: Path) -> "Stamp":
        status = path.stat()
        return cls(path, status.st_mtime_ns, status.st_size)

    @property
    def when(self) -> str:
        time = datetime.fromtimestamp(self.nanoseconds / 1e9)
        return f"{time.day} {time:%b %Y, %H:%M}"


@dataclass(frozen=True)
class Summary:
    """A set, as a list or a heading shows it."""

    name: str
    made: Stamp
    title: str
    sheets: int = 0
    problems: int = 0
    has_names: bool = False
    fault: str = ""


def file_name(text: str) -> str:
    """Lower-case words and hyphens that any disk accepts, or nothing."""
    words = "".join(c if c.isalnum() else " " for c in anyascii(text[:200]).lower()).split()
    return secure_filename("-".join(words)[:60].rstrip("-"))


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.root = folder.resolve()
        self.root.mkdir(parents=True, exist_ok=True)

    def path(self, *names: str) -> Path:
        """A place within the folder, whatever the names hold and wherever links lead."""
        joined = safe_join(str(self.root), *names)
        if joined is None or "\0" in joined or not self._holds(Path(joined)):
            raise NotFound
        return Path(joined)

    def _holds(self, path: Path) -> bool:
        return self.root in Path(os.path.realpath(path)).parents

    def _sealed(self, folder: Path) -> Path:
        """The folder, to hand to code that would follow a link."""
        for path in chain([folder], folder.rglob("*")):
            # A Windows junction is a folder, and not a link.
            if (path.is_symlink() or path.is_dir()) and not self._holds(path):
                raise ExgenError(f"{path} links to a place outside exgen's folder. Remove it.")
        return folder

    def summary(self, name: str) -> Summary:
        key = self.path(name, "key.json")
        if not key.is_file():
            raise NotFound
        return _summary(Stamp.of(key))

    def set_folder(self, name: str) -> Path:
        return self._sealed(self.summary(name).made.path.parent)

    def sets(self) -> list[Summary]:
        """Newest first."""
        found = []
        for folder in self.root.iterdir():
            with suppress(NotFound, PermissionError):
                found.append(self.summary(folder.name))
        return sorted(found, key=lambda summary: -summary.made.nanoseconds)

    def templates(self) -> dict[str, Path]:
        """The teacher's own, by name."""
        folder = self._sealed(self.root / TEMPLATES)
        return {path.stem: path for path in catalog.files_in(folder)} if folder.is_dir() else {}

    def template(self, name: str) -> Path:
        """Where the template of this name is, or would be."""
        return self.templates().get(name) or self.path(TEMPLATES, f"{name}.yaml")


@lru_cache(maxsize=1000)
def _summary(stamp: Stamp) -> Summary:
    folder = stamp.path.parent
    try:
        key = load_key(folder)
    except ExgenError as error:
        return Summary(folder.name, stamp, folder.name, fault=str(error))
    first = key.sheets[0]
    return Summary(
        folder.name, stamp, key.title, len(key.sheets), len(first.problems), bool(first.student)
    )
