"""A worksheet's choice of a problem's parts, and of the working space under each."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from exgen.bank.loading.picks import Pick
from exgen.bank.loading.schema import ProblemFields
from exgen.bank.loading.template import Template
from exgen.bank.loading.yaml_text import Written
from exgen.errors import ExgenError, suggestion

MOST_LINES = 30


def with_parts(pick: Pick, entry: ProblemFields) -> Pick:
    asked = _parts_asked(entry.parts, pick.template)
    return replace(pick, parts=asked, space=_space_chosen(entry.space, pick.template, asked))


def _parts_asked(names: list[Written], template: Template) -> tuple[str, ...]:
    """Their ids in the template's order, or none if that is all of them."""
    parts = template.file.parts
    check_asked(names, template, ())
    for name in names:
        if missing := [str(other) for other in parts[name].needs if other not in names]:
            raise ExgenError("papers.part_needs", name=name, others=missing, place=name.place)
    asked = tuple(str(name) for name in parts if name in names)
    return asked if len(asked) < len(parts) else ()


def check_asked(names: Iterable[Written], template: Template, asked: Collection[str]) -> None:
    """Refuse the name of a part that the template lacks, or that is not among those `asked`."""
    for name in names:
        if name not in template.file.parts:
            hint = suggestion(name, template.file.parts)
            raise ExgenError("bank.no_part", name=name, hint=hint, place=name.place)
        if asked and name not in asked:
            raise ExgenError("papers.not_asked", name=name, place=name.place)


def _space_chosen(
    space: int | dict[Written, int] | None, template: Template, asked: Collection[str]
) -> dict[str, int]:
    """The lines for working, by part. One number is for each of them."""
    if isinstance(space, dict):
        check_asked(space, template, asked)
        lines = {str(name): count for name, count in space.items()}
    else:
        lines = (
            {} if space is None else dict.fromkeys(map(str, asked or template.file.parts), space)
        )
    if any(count > MOST_LINES for count in lines.values()):
        raise ExgenError("papers.too_much_space", most=MOST_LINES)
    return lines
