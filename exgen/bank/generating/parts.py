"""One draw's answers, and the rules by which each will be marked."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from random import Random
from string import ascii_uppercase
from typing import Any

from sympy import Rational

from exgen.bank.generating.filling import Filler
from exgen.bank.generating.rounding import rounded_routes
from exgen.bank.loading.checks import marks_in
from exgen.bank.loading.ranges import bounds
from exgen.bank.loading.schema import MistakeFields, PartFields
from exgen.bank.loading.yaml_text import Written
from exgen.errors import ExgenError, at
from exgen.expressions.printing import (
    as_formula,
    decimal,
    exact_text,
    plain_number,
    short_of_nothing,
    written,
)
from exgen.expressions.syntax import FormulaError, names_in, parse
from exgen.expressions.values import (
    Line,
    Number,
    Value,
    as_rational,
    ends_within,
    numbers_of,
    rounded,
)
from exgen.marking.kinds import ANSWER_KINDS
from exgen.sets.checks import are_verdict_words
from exgen.sets.problems import SHAPES, STORED_PLACES, Exact, Follows, Mistake, Part
from exgen.topics.syllabus import TOPIC

Numbers = tuple[Number, ...]


class Answerer:
    """Works through a problem's parts in order, since each may use those before it."""

    def __init__(self, filler: Filler, random: Random, clash: Callable[[ExgenError], None]) -> None:
        self.filler, self.scope, self.random = filler, filler.scope, random
        self.clash = clash  # told when a mistake gives the right answer; it may refuse the draw
        self.earlier: list[str] = []

    def part(self, name: Written, task: PartFields, label: str, marks: Fraction) -> Part:
        fill = self.filler.line
        shown: dict[str, Any] = {
            "ask": fill(task.ask),
            "prompt": fill(task.prompt),
            "hint": fill(task.hint),
        }
        slips = {
            str(slip_name): slip
            for slip_name, slip in task.mistakes.items()
            if not slip.when or self.filler.value(slip.when, bool)
        }
        rules: dict[str, Any]
        wrong: dict[Exact, str]
        if task.kind == "drawing":
            rules, wrong = {"answer": "drawing", "exact": ()}, {}
            self.filler.answers[name] = fill(task.drawing)
        elif task.kind == "choice":
            rules, wrong = self._choice(name, task, slips)
        elif task.kind == "verdict":
            rules, wrong = self._verdict(name, task, slips)
        else:
            rules, wrong = self._numbers(name, task, slips)
        scale = marks / marks_in(task.marks)
        mistakes = tuple(
            Mistake(
                id,
                exact,
                fill(slips[id].say),
                _marks(marks_in(slips[id].marks) * scale),
                " ".join(slips[id].name.split()),
            )
            for exact, id in wrong.items()
        )
        return Part(
            id=str(name),
            label=label,
            marks=_marks(marks),
            kind=task.kind,
            places=task.places,
            mistakes=mistakes,
            space=SHAPES[task.kind].space if task.space is None else task.space,
            **shown | rules,
        )

    def _choice(
        self, name: str, task: PartFields, slips: dict[str, MistakeFields]
    ) -> tuple[dict[str, Any], dict[Exact, str]]:
        right = self.filler.line(task.choice)
        texts = {id: self.filler.line(slip.choice) for id, slip in slips.items()}
        options = list(dict.fromkeys(map(self.filler.line, task.options)))
        if not options:
            options = list(dict.fromkeys([right, *texts.values()]))
            if len(options) <= len(texts):
                self.clash(ExgenError("parts.same_options", place=task.place))
            self.random.shuffle(options)
        letters: dict[str, Exact] = {
            option: (ascii_uppercase[index],) for index, option in enumerate(options)
        }
        for answer, text in ((task, right), *((slips[id], texts[id]) for id in texts)):
            if text not in letters:
                raise ExgenError("parts.not_an_option", text=text, place=answer.answer.place)
        self.filler.answers[name] = right
        wrong = {letters[text]: id for id, text in reversed(texts.items()) if text != right}
        rules = {"answer": letters[right][0], "exact": letters[right], "options": tuple(options)}
        return rules, wrong

    def _verdict(
        self, name: Written, task: PartFields, slips: dict[str, MistakeFields]
    ) -> tuple[dict[str, Any], dict[Exact, str]]:
        value = self.filler.value(task.answer, bool)
        words = tuple(map(str, task.words))
        if not are_verdict_words(words):
            raise ExgenError("parts.bad_words", place=task.place)
        word, other = words if value else words[::-1]
        rules = {"answer": word, "exact": (word,), "words": words}
        follows = self._follows(task.answer)
        self._call_it(name, task, value)
        self.filler.answers[name] = word
        # With two answers to choose from, redrawing on a clash would unbalance the cases.
        fitting = [id for id, s in slips.items() if self.filler.value(s.answer, bool) != value]
        return rules | {"follows": follows}, {(other,): fitting[0]} if fitting else {}

    def _numbers(
        self, name: Written, task: PartFields, slips: dict[str, MistakeFields]
    ) -> tuple[dict[str, Any], dict[Exact, str]]:
        value = self.filler.value(task.answer, ANSWER_KINDS[task.kind].value_type)
        exact = numbers_of(value)
        near = self._on_the_way(task, value)
        right = [exact, *near]
        wrong: dict[Numbers, str] = {}
        for id, slip in slips.items():
            with at(slip.place):
                numbers = _like(
                    value, self.filler.value(slip.answer, ANSWER_KINDS[task.kind].value_type)
                )
            if numbers and any(_alike(numbers, other, task.places) for other in right):
                self.clash(ExgenError("parts.mistake_is_right", place=slip.place))
            elif numbers and not any(_alike(numbers, other, task.places) for other in wrong):
                wrong[numbers] = id
        typed = written(value, partial(_typed, task.places), self.filler.notation.slope_first)
        rules: dict[str, Any] = {
            "answer": self.filler.lettered(typed),
            "exact": _texts(exact),
            "on_the_way": tuple(tuple(map(plain_number, numbers)) for numbers in near),
            "follows": self._follows(task.answer),
            "within": _texts(bounds(task.within, self.scope)) if task.within else None,
        }
        if isinstance(value, Line):
            rules["variables"] = tuple(
                map(self.filler.lettered, (value.dependent, value.independent))
            )
            if task.prompt is None:
                prompt = task.ask.saying(f"${self.filler.dependent(value)} =$")
                rules["prompt"] = self.filler.line(prompt)
        self._call_it(name, task, value)
        return rules, {_texts(numbers): id for numbers, id in wrong.items()}

    def _call_it(self, name: Written, task: PartFields, value: Value) -> None:
        """From here on, the part's answer goes by the part's name."""
        self.earlier.append(str(name))
        if name not in self.scope:
            self.scope.formulas[name], self.scope.known[name] = task.answer, value
        elif self.scope[name] != value:
            raise ExgenError("parts.name_taken", name=name, place=name.place)

    def _on_the_way(self, task: PartFields, value: Value) -> list[Numbers]:
        found = rounded_routes(task.answer, self.scope, task.places)
        for route in task.also:
            other = _like(value, self.filler.value(route, ANSWER_KINDS[task.kind].value_type))
            if not other or not _alike(other, numbers_of(value), 30):
                raise ExgenError("parts.wrong_route", place=route.place)
            found += rounded_routes(route, self.scope, task.places)
        if not found:
            return []
        kept = (_stored(numbers) for other in found if (numbers := _like(value, other)))
        exact = _stored(numbers_of(value))
        return [numbers for numbers in dict.fromkeys(kept) if numbers != exact]

    def _follows(self, formula: Written) -> Follows | None:
        names = sorted(names_in(parse(formula)))
        parts = tuple(name for name in self.earlier if name in names)
        if not parts:
            return None
        # Marking knows the functions and constants of the language and the topic.
        others = [n for n in names if n not in parts and n in self.scope]
        others = [n for n in others if self.scope[n] is not TOPIC.functions.get(n)]
        with at(formula.place):
            return Follows(str(formula), parts, {n: as_formula(self.scope[n]) for n in others})


def _like(answer: Value, other: Value) -> Numbers | None:
    """The other value's numbers, a line being solved for the answer's variable if it can be."""
    try:
        return numbers_of(other.solved_for(answer.dependent) if isinstance(other, Line) else other)
    except FormulaError:
        return None


def _alike(one: Numbers, other: Numbers, places: int) -> bool:
    """Whether the two could be written the same to so many places."""
    for a, b in zip(map(as_rational, one), map(as_rational, other), strict=True):
        if abs(a.p * b.q - b.p * a.q) * 10**places >= a.q * b.q:
            return False
    return True


def _stored(numbers: Numbers) -> Numbers:
    return tuple(rounded(number, STORED_PLACES) for number in numbers)


def _texts(numbers: Numbers) -> Exact:
    return tuple(map(exact_text, numbers))


def _typed(places: int, number: Number) -> str:
    """To the accuracy asked for, unless the whole number is hardly longer."""
    return short_of_nothing(number, places + ends_within(number, places + 1))


def _marks(marks: Fraction) -> str:
    return decimal(Rational(marks.numerator, marks.denominator), 2)
