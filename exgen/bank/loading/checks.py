"""Finding a template's mistakes when it loads, before anything is drawn from it."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from exgen.bank.generating.filling import STYLES
from exgen.bank.loading import shared, stories
from exgen.bank.loading.markup import check_markup
from exgen.bank.loading.schema import Answer, Figure, Level, Pieces, Story, Task
from exgen.bank.loading.slots import SLOT, included, paragraphs, runs
from exgen.bank.loading.template import Plan, Template, kind_of, names_used
from exgen.bank.loading.yaml_text import Written
from exgen.errors import ExgenError, suggestion
from exgen.expressions.functions import BUILT_IN
from exgen.topics.regression.statistics import FUNCTIONS

MAX_PARTS = 26
MAX_CASES = 100
MAX_MISTAKES = 20
NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
NEATNESS = re.compile(r"whole|([0-9]) ?dp", re.IGNORECASE)
_TAKEN = frozenset(["X", "Y", "and", "or", "not", "story", *stories.WORDS])
_fraction = lru_cache(maxsize=256)(Fraction)


def marks_in(text: Written) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,3}([.,][0-9]{1,2})?|\.[0-9]{1,2}", text):
        raise text.place.error(f"A number such as 2 or 1.5 is needed here, not '{text}'.")
    return _fraction(text.replace(",", "."))


def check(template: Template) -> None:
    file = template.file
    if len(file.parts) > MAX_PARTS or len(file.cases) > MAX_CASES:
        raise file.place.error(f"A template has at most {MAX_PARTS} parts and {MAX_CASES} cases.")
    for task in file.parts.values():
        _check_task(task)
    for case in file.cases.values():
        if not marks_in(case.weight):
            raise case.weight.place.error("A weight must be above 0.")
    for layer in (*file.levels.values(), *(case.data for case in file.cases.values())):
        if layer.kind and kind_of(layer) is not kind_of(file.data):
            raise layer.kind.place.error("The kind of data is set once, under 'data'.")
    levels: set[Level] = {"standard", *file.levels}
    for level in sorted(levels, reverse=True):
        for plan in template.plans(level):
            _Checker(template, plan, list(template.stories.values())).check_all()


def check_story(template: Template, story: Story) -> None:
    for plan in template.plans("standard"):
        _Checker(template, plan, [story]).check_all()


def _check_answer(answer: Answer) -> None:
    if len(answer.answers()) != 1 or not answer.answer:
        raise answer.place.error(
            "Give exactly one answer here: number, line, point, verdict, choice or drawing."
        )


def _check_task(task: Task) -> None:
    _check_answer(task)
    if not marks_in(task.marks):
        raise task.marks.place.error("A part must be worth more than 0 marks.")
    if task.places > 8 or (task.space or 0) > 30:
        raise task.place.error("'places' can be at most 8, and 'space' at most 30.")
    if len(task.mistakes) > MAX_MISTAKES or len(task.options) > MAX_MISTAKES:
        raise task.place.error(f"A part has at most {MAX_MISTAKES} mistakes or options.")
    if task.kind == "choice" and not task.mistakes and len(task.options) < 2:
        raise task.place.error("A choice needs wrong options. Add 'options' or 'mistakes'.")
    for slip in task.mistakes.values():
        _check_answer(slip)
        if slip.kind != task.kind or task.kind == "drawing":
            raise slip.place.error(
                f"This part's answer is a {task.kind}, so its mistakes' must be."
            )
        if marks_in(slip.marks) >= marks_in(task.marks):
            raise slip.marks.place.error(f"A mistake must earn less than the part's {task.marks}.")


class _Checker:
    """Walks one plan in the order a draw does, knowing which names exist so far."""

    def __init__(self, template: Template, plan: Plan, told: list[Story]) -> None:
        self.template, self.plan = template, plan
        self.unchecked = told  # a story's text matters only where it is printed
        self.pieces: Pieces = shared.notation_called("chapter").rest | plan.pieces
        self.names = {*BUILT_IN, *FUNCTIONS, *stories.NUMBERS, *plan.formulas, *plan.data.rest}
        self.names.update(plan.kind.inputs)
        self.words = {*stories.WORDS, *(["story"] if told else [])}

    def check_all(self) -> None:
        file, data, case = self.template.file, self.plan.data, self.plan.case
        for name in (*data.rest, *file.let, *case.let, *file.parts, *file.pieces, *case.rest):
            if not NAME.fullmatch(name) or name in _TAKEN:
                raise name.place.error(
                    f"'{name}' cannot be a name. Use letters, digits and _, and not X or Y alone."
                )
        self.check_data()
        for story in self.unchecked:
            stories.story_names(story)
        self.text(file.question, figures=True)
        for name, task in file.parts.items():
            self.task(task)
            self.names.update([name] if task.kind not in ("choice", "drawing") else [])
        self.words.update(file.parts)
        self.text(file.solution, figures=True)

    def check_data(self) -> None:
        file, plan, data = self.template.file, self.plan, self.plan.data
        for name in () if plan.kind.from_table else plan.kind.inputs:
            if name not in data.rest and name not in plan.formulas:
                raise data.place.error(f"This kind of data needs '{name}'. Give it a range here.")
        for name, entry in data.rest.items():
            if name in file.let or name in plan.case.let or entry == []:
                raise name.place.error(f"'{name}' needs one range here, and none under 'let'.")
            if name != "n" and name in plan.kind.formulas:
                raise name.place.error(f"'{name}' follows from the data. Limit it under 'require'.")
            if fields := [word for word in ("require", "assume", "neat") if name[:-1] == word]:
                raise name.place.error(f"There is no field '{name}'. Did you mean '{fields[0]}'?")
        for name, neatness in data.neat.items() if isinstance(data.neat, dict) else ():
            self.formulas(name)
            if not NEATNESS.fullmatch(neatness):
                raise neatness.place.error(f"Write whole, 1dp, 2dp or the like, not '{neatness}'.")
        self.formulas(*data.rest.values(), *file.let.values(), *plan.case.let.values())
        self.formulas(*data.require, *data.assume, data.strength, plan.case.when)
        _ = plan.draws

    def task(self, task: Task) -> None:
        # What a student sees before answering may not name a part: that would print its answer.
        hidden = self.names & set(self.template.file.parts) - {
            *self.plan.formulas,
            *self.plan.draws,
        }
        self.names -= hidden
        choices = [a.choice for a in (task, *task.mistakes.values())]
        for text in (task.ask, task.prompt, task.hint, *task.options, *choices):
            self.text(text)
        self.names |= hidden
        self.text(task.drawing)
        self.formulas(*task.also, task.within)
        for answer in (task, *task.mistakes.values()):
            self.formulas(answer.number, answer.line, answer.point, answer.verdict)
        for slip in task.mistakes.values():
            self.formulas(slip.when)
            self.text(slip.say)

    def formulas(self, *entries: Written | list[Written] | None, also: Iterable[str] = ()) -> None:
        for entry in filter(lambda entry: entry is not None, entries):
            assert entry is not None
            place = (entry[0] if isinstance(entry, list) else entry).place
            for name in sorted(names_used(entry) - self.names - set(also)):
                if name in self.template.file.parts:
                    raise place.error(
                        f"'{name}' is a part's answer, which only later answers and the solution "
                        "may use. To use the value here, name it under 'let'."
                    )
                if name == "story":
                    raise place.error("There is no story to print. Add 'stories: all'.")
                known = [*self.names, *self.pieces, *self.words]
                raise place.error(f"Nothing is called '{name}'. {suggestion(name, sorted(known))}")

    def text(self, text: Written | None, figures: bool = False) -> None:
        if not text:
            return
        with text.place:
            whole = included(text, self.pieces)
        self.slots(text, figures, set())
        for paragraph in paragraphs(whole):
            with _near(text, paragraph).place:
                runs(paragraph)
                check_markup(SLOT.sub(" 0", paragraph).replace("$ 0", "$0"))

    def slots(self, text: Written, figures: bool, done: set[str]) -> None:
        for slot in SLOT.finditer(text):
            formula = _near(text, slot[0]).saying(slot[1])
            piece = self.pieces.get(formula)
            if isinstance(piece, Figure):
                if not figures or slot[0] not in paragraphs(text):
                    raise formula.place.error(
                        f"{slot[0]} needs a paragraph of its own in the question or solution. "
                        "Put an empty line before and after it."
                    )
                self.figure(piece)
            elif piece is not None:
                if formula not in done:
                    done.add(formula)
                    self.slots(piece, figures, done)
            elif formula == "story" and self.unchecked:
                told, self.unchecked = self.unchecked, []
                for story in told:
                    self.text(story.text)
            elif formula not in self.words:
                self.formulas(formula, also=STYLES)

    def figure(self, figure: Figure) -> None:
        if [bool(figure.columns), bool(figure.rows), bool(figure.plot)].count(True) != 1:
            raise figure.place.error("Give exactly one of 'columns', 'rows' and 'plot'.")
        for heading, formula in (figure.columns | figure.rows).items():
            self.text(heading)
            self.formulas(formula, also=["hidden"])
        if plot := figure.plot:
            self.formulas(plot.x, plot.y, plot.ring, *plot.lines.values())


def _near(text: Written, excerpt: str) -> Written:
    """The text, placed at the line on which the excerpt starts."""
    lines = text[: max(0, text.find(excerpt[:30]))].count("\n")
    moved = text.saying(text)
    moved.place = text.place._replace(line=text.place.line + lines)
    return moved


def check_prose(markdown: str) -> None:
    """For Markdown outside a template, such as a worksheet's instructions."""
    if len(markdown) > 5000:
        raise ExgenError("The instructions are over 5,000 characters long.")
    for paragraph in paragraphs(markdown):
        check_markup(paragraph)
