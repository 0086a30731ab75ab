"""What goes on a sheet: template ids, files, folders and worksheet files, read into recipes."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

from exgen.bank.generating.numbers import given_values
from exgen.bank.generating.problems import Recipe
from exgen.bank.loading import catalog, shared
from exgen.bank.loading.checks import check_prose, check_story, marks_in
from exgen.bank.loading.schema import Entry, Level, WorksheetFile
from exgen.bank.loading.template import Template
from exgen.bank.loading.validation import section
from exgen.bank.loading.yaml_text import Keyed, Written, read_yaml
from exgen.errors import ExgenError, suggestion

MAX_PROBLEMS = 200
MAX_GIVEN_PAIRS = 200

Source = str | Path


@dataclass
class Worksheet:
    recipes: list[Recipe] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)  # title, instructions, notation, paper


def read_sources(sources: tuple[Source, ...], level: Level | None = None) -> Worksheet:
    """All the sources as one sheet. A `level` replaces a worksheet file's own."""
    sheet = Worksheet()
    for source in sources or catalog.DEFAULT:
        path, name = Path(source), str(source).lower()
        if is_built_in(source) and name in catalog.built_in_ids("worksheets"):
            _add_worksheet(sheet, read_yaml(catalog.source_of(name), f"{name}.yaml"), None, level)
        elif is_built_in(source) or not (path.exists() or path.suffix.lower() in catalog.SUFFIXES):
            sheet.recipes.append(Recipe(catalog.built_in(name), level or "standard"))
        elif path.is_dir():
            _add_folder(sheet, path, level)
        else:
            _add_file(sheet, path, level)
        if len(sheet.recipes) > MAX_PROBLEMS:
            raise ExgenError(f"A sheet holds at most {MAX_PROBLEMS} problems.")
    return sheet


def is_built_in(source: Source) -> bool:
    """An id always means the built-in one. A folder of the same name is written ./homework."""
    ids = catalog.built_in_ids() + catalog.built_in_ids("worksheets")
    return isinstance(source, str) and source.lower() in ids


def ready_worksheets() -> dict[str, str]:
    """The title of each built-in worksheet, by id."""
    ids = catalog.built_in_ids("worksheets")
    return {id: str(read_yaml(catalog.source_of(id), id)["title"]) for id in ids}


def _is_worksheet(content: Any) -> bool:
    return isinstance(content, Keyed) and any(key.lower() == "problems" for key in content)


def _add_file(sheet: Worksheet, path: Path, level: Level | None) -> None:
    if _is_worksheet(content := catalog.read_file(path)):
        _add_worksheet(sheet, content, path, level)
    else:
        sheet.recipes.append(Recipe(catalog.template_from_file(path, content), level or "standard"))


def _add_folder(sheet: Worksheet, folder: Path, level: Level | None) -> None:
    """The folder's templates. Its worksheet files would only repeat them."""
    paths = catalog.files_in(folder)[: MAX_PROBLEMS + 1]
    if not paths:
        raise ExgenError(f"{folder} holds no .yaml files.")
    for path in [path for path in paths if not _is_worksheet(catalog.read_file(path))] or paths:
        _add_file(sheet, path, level)


def _add_worksheet(sheet: Worksheet, content: Any, path: Path | None, level: Level | None) -> None:
    file = section(content, WorksheetFile)
    if file.instructions:
        with file.instructions.place:
            check_prose(file.instructions)
    if file.notation:
        with file.notation.place:
            shared.notation_called(file.notation)
    for setting in ("title", "instructions", "notation", "paper"):
        if value := getattr(file, setting):
            sheet.settings.setdefault(setting, str(value))
    for problem in file.problems:
        entry = Entry(problem, place=problem.place) if isinstance(problem, Written) else problem
        if not 1 <= entry.count <= MAX_PROBLEMS - len(sheet.recipes):
            raise entry.place.error(f"A count is at least 1, and a sheet at most {MAX_PROBLEMS}.")
        recipe = _recipe(entry, path, entry.level or level or file.level or "standard")
        sheet.recipes += [recipe] * entry.count


def _recipe(entry: Entry, path: Path | None, level: Level) -> Recipe:
    template, story = _template_called(entry.template, path), entry.story
    if isinstance(story, Written):
        story = catalog.story_called(story, catalog.stories_beside(path) if path else {})
    if story:
        check_story(template, story)
    if any(len(values) > MAX_GIVEN_PAIRS for values in entry.given.values()):
        raise entry.place.error(f"A worksheet's table holds at most {MAX_GIVEN_PAIRS} pairs.")
    given, marks = given_values(entry.given), _marks(entry, template)
    return Recipe(template, level, given, str(entry.case or ""), story, marks, entry.place)


def _template_called(name: Written, worksheet: Path | None) -> Template:
    """One in the worksheet's own folder, or else a built-in one. No other file is read."""
    with name.place:
        for path in catalog.files_in(worksheet.parent) if worksheet else ():
            if name.lower() in (path.stem.lower(), path.name.lower()) and path != worksheet:
                return catalog.template_from_file(path, catalog.read_file(path))
        return catalog.built_in(name.lower())


def _marks(entry: Entry, template: Template) -> dict[str, Fraction]:
    own = {str(name): marks_in(task.marks) for name, task in template.file.parts.items()}
    if entry.marks is None:
        return own
    if isinstance(entry.marks, Written):
        marks = _shared_out(marks_in(entry.marks), own)
    else:
        for name in entry.marks:
            if name not in own:
                raise name.place.error(f"There is no part '{name}'. {suggestion(name, own)}")
        marks = own | {str(name): marks_in(text) for name, text in entry.marks.items()}
    if min(marks.values()) <= 0:
        raise entry.place.error("These marks leave a part worth nothing. Give more.")
    return marks


def _shared_out(total: Fraction, weights: dict[str, Fraction]) -> dict[str, Fraction]:
    """The total in proportion to the weights: in halves, with the remainder on the largest."""
    scale = total / sum(weights.values())
    marks = {
        name: Fraction(max(1, round(2 * weight * scale)), 2) for name, weight in weights.items()
    }
    marks[max(marks, key=marks.__getitem__)] += total - sum(marks.values())
    return marks
