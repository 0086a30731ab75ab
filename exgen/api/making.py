"""Making a class set, and more formats from its key."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace

from exgen.bank.generating.sheets import draw_sheets
from exgen.bank.loading.checks import check_instructions
from exgen.bank.loading.worksheet import Source, read_worksheet
from exgen.errors import ExgenError, suggestion
from exgen.files import keep_earlier, write_bytes
from exgen.sets.formats import FORMATS, Options, Output, Progress, quietly
from exgen.sets.key import Key, Paper, Student, new_key
from exgen.sets.key_file import load_key, save_key
from exgen.writers import WRITERS

if TYPE_CHECKING:
    from exgen.bank.loading.template import Template

DEFAULT_FORMATS = ("pdf", "html", "latex")
DEFAULT_VERSIONS = 30
MAX_VERSIONS = 10_000
MAX_PROBLEMS = 50_000  # over all the sheets of a set
MAX_TITLE = 200
EDITABLE = (".tex", ".docx")

Formats = str | Iterable[str]


@dataclass(frozen=True)
class ClassSet:
    folder: Path
    key: Key
    files: list[Path]
    notes: list[str]


def list_templates(topic: str | None = None) -> list["Template"]:
    """The built-in templates, by topic."""
    from exgen.bank.loading.catalog import built_in, built_in_ids

    found = sorted(map(built_in, built_in_ids()), key=lambda template: template.topic)
    if topic is None:
        return found
    topic = _one_of(topic, dict.fromkeys(template.topic for template in found), "topic")
    return [template for template in found if template.topic == topic]


def draw_key(
    *sources: Source,
    versions: int | None = None,
    roster: str | Path | list[Student] | None = None,
    seed: int | str | None = None,
    title: str | None = None,
    instructions: str | None = None,
    level: str | None = None,
    notation: str | None = None,
    paper: str | None = None,
    progress: Progress = quietly,
) -> Key:
    """The key that `make` would write, with nothing written."""
    students = _students(versions, roster)
    sheet = read_worksheet(*sources, level=level, notation=notation)
    recipe = sheet.recipe
    if len(students) * recipe.size > MAX_PROBLEMS:
        raise ExgenError(f"A class set holds at most {MAX_PROBLEMS:,} problems. Make it in parts.")
    title = " ".join((title or sheet.title or "Regression worksheet").split())
    if len(title) > MAX_TITLE:
        raise ExgenError(f"The title is over {MAX_TITLE} characters long.")
    instructions = instructions or sheet.instructions or ""
    check_instructions(instructions)
    size = _one_of(paper or sheet.paper or "a4", get_args(Paper), "paper")
    seed = secrets.token_hex(8) if seed is None else str(seed)
    sheets = []
    for drawn in draw_sheets(recipe, seed, students):
        sheets.append(drawn)
        progress("Drawing sheets", len(sheets), len(students))
    return new_key(title, seed, sheets, instructions, size, recipe)


def make(
    *sources: Source,
    formats: Formats = DEFAULT_FORMATS,
    out: str | Path | None = None,
    two_sided: bool = False,
    separate: bool = False,
    practice_url: str = "",
    layouts: str | Path | None = None,
    progress: Progress = quietly,
    **choices: Any,
) -> ClassSet:
    """Draw a class set and write it. `choices` are those of `draw_key`."""
    from exgen.responses import blank_grid as grid

    names, options = _formats(formats), _options(two_sided, separate, practice_url, layouts)
    key = draw_key(*sources, progress=progress, **choices)
    if out is not None and (Path(out) / "key.json").exists() and load_key(Path(out)) != key:
        raise ExgenError(f"{out} holds another set's key, and a key is never overwritten.")
    outputs = _rendered(key, names, options, progress)
    folder = Path(out) if out is not None else new_folder(Path(), "class-set")
    blank = grid.render(key, options)
    if not (folder / "key.json").exists():
        paths = (folder / name for output in (*outputs, blank) for name in output.files)
        if taken := next((path for path in paths if path.exists()), None):
            raise ExgenError(f"{taken} is already there. Choose another folder.")
    save_key(key, folder)
    # A grid that is already there may have been filled in.
    blank.files = {name: data for name, data in blank.files.items() if not (folder / name).exists()}
    made = _written(folder, key, [*outputs, blank])
    made.files.append(folder / "key.json")
    return made


def export(
    folder: str | Path,
    formats: Formats,
    *,
    paper: str | None = None,
    two_sided: bool = False,
    separate: bool = False,
    practice_url: str = "",
    layouts: str | Path | None = None,
    progress: Progress = quietly,
) -> ClassSet:
    """Write more formats of the class set in `folder`, from its key alone."""
    names, options = _formats(formats), _options(two_sided, separate, practice_url, layouts)
    key = load_key(Path(folder))
    printed = replace(key, paper=_one_of(paper, get_args(Paper), "paper")) if paper else key
    return _written(Path(folder), key, _rendered(printed, names, options, progress))


def new_folder(parent: Path, name: str) -> Path:
    """Create `name` in `parent`, or `name-2` if that is taken, and so on."""
    for number in count(1):
        folder = parent / (name if number == 1 else f"{name}-{number}")
        try:
            folder.mkdir(parents=True)
        except FileExistsError:
            continue
        except OSError as error:
            raise ExgenError("general.cannot_create", path=folder, reason=error.strerror) from error
        break
    return folder


def _one_of(word: str, known: Iterable[str], what: str) -> Any:
    if word.strip().lower() not in known:
        raise ExgenError(f"There is no {what} '{word}'. {suggestion(word, known)}")
    return word.strip().lower()


def _formats(formats: Formats) -> list[str]:
    words = (
        (formats.replace(",", " ").split() or [formats]) if isinstance(formats, str) else formats
    )
    return list(dict.fromkeys(_one_of(word, FORMATS, "format") for word in words))


def _options(two_sided: bool, separate: bool, url: str, layouts: str | Path | None) -> Options:
    if url and (not url.lower().startswith(("https://", "http://")) or len(url) > 300):
        raise ExgenError("The practice address starts with https:// and is under 300 characters.")
    if layouts is not None and not Path(layouts).is_dir():
        raise ExgenError(f"There is no folder of layouts at {layouts}.")
    return Options(two_sided, separate, url.partition("#")[0], Path(layouts) if layouts else None)


def _students(
    versions: int | None, roster: str | Path | list[Student] | None
) -> list[Student] | list[None]:
    if roster is not None and versions is not None:
        raise ExgenError("Give a number of versions or a class list, not both.")
    if isinstance(roster, str | Path):
        from exgen.tables.class_lists import read_roster

        roster = read_roster(Path(roster))
    size = len(roster) if roster is not None else DEFAULT_VERSIONS if versions is None else versions
    if not 1 <= size <= MAX_VERSIONS:
        raise ExgenError(f"A class set has from 1 to {MAX_VERSIONS:,} versions, not {size:,}.")
    return roster or [None] * size


def _rendered(key: Key, names: list[str], options: Options, progress: Progress) -> list[Output]:
    outputs = []
    for done, name in enumerate(names):
        progress(f"Writing {name}", done, len(names))
        outputs.append(WRITERS[name].render(key, options))
    return outputs


def _written(folder: Path, key: Key, outputs: list[Output]) -> ClassSet:
    made = ClassSet(folder, key, [], list(dict.fromkeys(str(n) for o in outputs for n in o.notes)))
    for output in outputs:
        for name, content in output.files.items():
            path = folder / name
            if path.suffix in EDITABLE and path.is_file() and path.read_bytes() != content:
                copy = keep_earlier(path)
                made.notes.append(f"{path.name} differed, so the earlier one is kept as {copy}.")
            write_bytes(path, content)
            made.files.append(path)
    return made
