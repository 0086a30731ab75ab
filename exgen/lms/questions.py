"""A key as every LMS takes it: a pool for each problem, with a question for each version."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from exgen.documents import markup
from exgen.documents.handouts import Task, question_of
from exgen.errors import ExgenError
from exgen.marking.boxes.boxes import Box, Boxes, Lost, boxes_of, texts_of
from exgen.sets.key import Key
from exgen.sets.problems import Block, Markdown, Plot, Problem


class Blank(NamedTuple):
    id: str  # unique within its question: "part_1a_slope"
    box: Box
    places: int


class Step(NamedTuple):
    """A part of a question."""

    id: str
    task: Task
    boxed: Boxes
    blanks: list[Blank]


class Question(NamedTuple):
    id: str  # the same for every export of a key, and in no other key
    heading: str  # `grade` finds the version by these words
    problem: Problem
    steps: list[Step]
    accuracy: str  # "to 2 decimal places", if all its numbers are wanted so

    @property
    def blanks(self) -> list[Blank]:
        return [blank for step in self.steps for blank in step.blanks]

    @property
    def marks(self) -> Fraction:
        return sum((blank.box.marks for blank in self.blanks), Fraction(0))

    def picture(self, plot: Plot) -> str:
        """A name for one of its plots, fit for a file."""
        blocks = self.problem.question + self.problem.solution
        return f"{self.id}_{plots_in(blocks).index(plot) + 1}"


class Pool(NamedTuple):
    id: str
    number: int
    title: str  # for the teacher
    questions: list[Question]

    @property
    def marks(self) -> Fraction:
        return max(question.marks for question in self.questions)


class Quiz(NamedTuple):
    id: str
    key: Key
    pools: list[Pool]

    @property
    def questions(self) -> list[Question]:
        return [question for pool in self.pools for question in pool.questions]

    def losses(self, sentences: Mapping[Lost, str]) -> list[str]:
        """Each sentence that applies, with the labels of the parts that it applies to."""
        labels: dict[Lost, dict[str, None]] = {loss: {} for loss in Lost}
        for question in self.questions:
            for step in question.steps:
                for loss in step.boxed.lost:
                    labels[loss][step.task.label] = None
        drawings = (part.label for part in self.key.sheets[0].parts if part.kind == "drawing")
        labels[Lost.BY_HAND] = dict.fromkeys(drawings)
        return [
            f"{sentence} ({', '.join(labels[loss])})"
            for loss, sentence in (COMMON_LOSSES | dict(sentences)).items()
            if labels[loss] and sentence
        ]


COMMON_LOSSES = {
    Lost.BY_HAND: "drawings are left out of the marks",
    Lost.FOLLOW_THROUGH: "there is no follow-through from a student's earlier answer",
    Lost.EXTRA_DIGITS: "a near miss typed with extra decimals may pass",
}


def quiz_of(key: Key) -> Quiz:
    """A problem that is all drawing has nothing to answer, and gets no pool."""
    stamp = f"exgen_{key.id}"
    pools = []
    for number, first in enumerate(key.sheets[0].problems, 1):
        versions = (_question(stamp, s.id, number, s.problems[number - 1]) for s in key.sheets)
        if questions := [question for question in versions if question.blanks]:
            title = f"Problem {number}: {first.title}"
            pools.append(Pool(f"{stamp}_{number}", number, title, questions))
    if not pools:
        raise ExgenError("Every part of this sheet is a drawing, which no LMS can mark.")
    return Quiz(stamp, key, pools)


def html_of(key: Key, target: markup.Target, more: Iterable[Markdown] = ()) -> dict[Markdown, str]:
    """All its Markdown in one batch, after which a layout needs no further run of pandoc."""
    texts = {key.instructions, "", *more}
    for problem in (problem for sheet in key.sheets for problem in sheet.problems):
        texts.update(markup.texts_in(problem.question + problem.solution))
        for part in problem.parts:
            texts.update((part.ask, *texts_of(part)))
    return {text: markup.inline(html) for text, html in markup.convert(texts, target).items()}


def plots_in(blocks: Iterable[Block]) -> list[Plot]:
    return list(dict.fromkeys(block for block in blocks if isinstance(block, Plot)))


def limits(platform: str, losses: list[str]) -> str:
    return f"{platform} cannot mark quite as exgen does: {'; '.join(losses)}."


def short(number: Fraction) -> str:
    """Marks or a percentage, as a decimal."""
    return f"{float(number):.7f}".rstrip("0").rstrip(".")


def _question(stamp: str, sheet: str, number: int, problem: Problem) -> Question:
    tasks = question_of(problem, number).tasks
    accuracies = {task.accuracy for task in tasks} - {""}
    accuracy = accuracies.pop() if len(accuracies) == 1 else ""
    steps = []
    for part, task in zip(problem.parts, tasks, strict=True):
        boxed, name = boxes_of(part), f"part_{part.label}"
        blanks = [Blank(f"{name}_{box.name.lower()}", box, part.places) for box in boxed.boxes]
        steps.append(Step(name, task._replace(accuracy="") if accuracy else task, boxed, blanks))
    name = f"{stamp}_{number}_{sheet.replace('-', '')}"
    return Question(name, f"Sheet {sheet}, problem {number}", problem, steps, accuracy)
