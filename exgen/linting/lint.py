"""Trying a template as a class would: its own tests first, then many draws."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import get_args

from msgspec.structs import replace

from exgen.bank.generating.problems import draw_case
from exgen.bank.loading import catalog, shared
from exgen.bank.loading.picks import Pick
from exgen.bank.loading.schema import Level, Test
from exgen.bank.loading.template import Template
from exgen.bank.loading.worksheet import is_built_in, read_worksheet
from exgen.errors import ExgenError, suggestion
from exgen.marking.judging.judge import judge, judge_problem
from exgen.sets.formats import Options
from exgen.sets.key import Sheet, new_key
from exgen.sets.problems import Exact, Part, Problem
from exgen.sets.sheet_ids import new_sheet_id
from exgen.writers import WRITERS

DRAWS = 100
MAX_DRAWS = 100_000


@dataclass
class Report:
    id: str
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    draws: int = 0
    different: int = 0
    cases: Counter[str] = field(default_factory=Counter)
    samples: dict[str, Problem] = field(default_factory=dict)  # one of each case, to render


def lint(*sources: str | Path, draws: int = DRAWS) -> list[Report]:
    """A report on each template of the sources, or on every built-in one."""
    if not 1 <= draws <= MAX_DRAWS:
        raise ExgenError(f"The number of draws is from 1 to {MAX_DRAWS:,}.")
    reports = []
    for source in _each(sources):
        try:
            picks = read_worksheet(source).picks
            for pick in picks:
                draw_case(pick, Random(0), shared.notation_called("chapter"))
        except ExgenError as error:
            reports.append(Report(Path(source).stem, [str(error)]))
            continue
        reports += [_tried(t, draws) for t in dict.fromkeys(r.template for r in picks)]
    _render(reports)
    return reports


def lint_template(template: Template, draws: int = DRAWS) -> Report:
    report = _tried(template, draws)
    _render([report])
    return report


def _each(sources: tuple[str | Path, ...]) -> Iterator[str | Path]:
    """A folder file by file, so that one bad file does not hide the others' faults."""
    for source in sources or catalog.built_in_ids():
        is_folder = not is_built_in(source) and Path(source).is_dir()
        inside = catalog.files_in(Path(source)) if is_folder else []
        yield from inside if inside else (source,)


def _tried(template: Template, draws: int) -> Report:
    report = Report(template.id)
    try:
        for test in template.file.tests:
            report.faults += _test_faults(template, test)
        _draw_many(template, draws, report)
    except ExgenError as error:
        report.faults.append(str(error))
    report.faults = list(dict.fromkeys(report.faults))[:10]
    return report


def _test_faults(template: Template, test: Test) -> Iterator[str]:
    pick = Pick(template, given=test.given, case=test.case or "", place=test.place)
    _, problem = draw_case(pick, Random(0), shared.notation_called("chapter"))
    parts = {part.id: part for part in problem.parts}
    for name, answers in test.rest.items():
        if name not in parts:
            raise name.place.error(f"There is no part '{name}'. {suggestion(name, parts)}")
        for typed, expected in answers.items():
            result = judge(parts[name], _as_typed(parts[name], typed))
            if expected not in (result.status, result.mistake):
                found = result.mistake or result.status
                message = f"'{typed}' is marked {found}, not {expected}. The answer is"
                yield str(typed.place.error(f"{message} {parts[name].answer}."))


def _as_typed(part: Part, text: str) -> str:
    """A test names an option by words that only it holds, since options are shuffled."""
    holders = [index for index, option in enumerate(part.options) if text in option]
    return chr(ord("A") + holders[0]) if len(holders) == 1 else str(text)


def _draw_many(template: Template, draws: int, report: Report) -> None:
    notations, others = list(shared.notations().values()), get_args(Level)
    seen, fired = set(), set()
    # The figures are for the standard level; a few more draws try the others.
    for index, level in enumerate(["standard"] * draws + [*others] * -(-draws // 16)):
        notation = notations[index // len(others) % len(notations) if index >= draws else 0]
        case, problem = draw_case(Pick(template, level), Random(index), notation)  # type: ignore[arg-type]
        report.faults += _marking_faults(template, problem)
        fired |= {(part.id, mistake.id) for part in problem.parts for mistake in part.mistakes}
        report.samples.setdefault(case, problem)
        if index < draws:
            report.cases[case] += 1
            seen.add(repr((problem.question, [(p.ask, sorted(p.options)) for p in problem.parts])))
    report.draws, report.different = draws, len(seen)
    report.notes += [
        f"The mistake '{mistake}' of part '{name}' never came up. Check its 'when'."
        for name, task in template.file.parts.items()
        for mistake in task.mistakes
        if (name, mistake) not in fired
    ]


def _marking_faults(template: Template, problem: Problem) -> Iterator[str]:
    results = judge_problem(problem, {part.label: part.answer for part in problem.parts})
    for part, result, task in zip(
        problem.parts, results, template.file.parts.values(), strict=True
    ):
        if part.kind != "drawing" and result.status != "correct":
            message = f"With {problem.given}, the answer {part.answer} is marked {result.status}."
            yield str(task.place.error(message))
        for mistake in part.mistakes:
            result = judge(part, _typed(part, mistake.exact))
            if result.mistake != mistake.id:
                found = result.mistake or result.status
                message = f"With {problem.given}, the mistake '{mistake.id}' is marked {found}."
                yield str(task.place.error(message))


def _typed(part: Part, exact: Exact) -> str:
    if part.kind == "line":
        return f"{part.variables[0]} = ({exact[0]}) + ({exact[1]})*{part.variables[1]}"
    return f"({exact[0]}; {exact[1]})" if part.kind == "point" else exact[0]


def _render(reports: list[Report]) -> None:
    """Every format, for all the templates at once, and one by one only to find a fault."""
    try:
        _render_samples([report for report in reports if report.samples])
    except ExgenError as error:
        if len(reports) == 1:
            reports[0].faults.append(str(error))
        else:
            for report in reports:
                _render([report])


def _render_samples(reports: list[Report]) -> None:
    samples = [problem for report in reports for problem in report.samples.values()]
    numbered = tuple(
        replace(p, parts=tuple(replace(part, label=f"{n}{part.label[1:]}") for part in p.parts))
        for n, p in enumerate(samples, 1)
    )
    key = new_key("Lint", "", [Sheet(new_sheet_id(Random(0)), numbered)])
    for writer in WRITERS.values() if samples else ():
        writer.render(key, Options())
