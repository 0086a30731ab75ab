"""A line as an answer: its intercept and slope, when it is solved for the part's variable."""

import re
from collections.abc import Sequence

from sympy import Rational

from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import Line, Value
from exgen.marking.kinds.base import Answer, Caption
from exgen.marking.kinds.numbers import NumberKind
from exgen.messages import Message
from exgen.sets.problems import Markdown


class LineKind(NumberKind):
    value_type = Line

    @property
    def dependent(self) -> str:
        return "X" if self.part.variables[0].upper() == "X" else "Y"

    def from_value(self, value: Value) -> tuple[Rational, ...]:
        if not isinstance(value, Line):
            return ()
        try:
            return super().from_value(value.solved_for(self.dependent))
        except FormulaError:
            return ()

    def to_value(self, answer: Answer) -> Value:
        return Line(self.dependent, *map(Rational, answer))

    def captions(self) -> tuple[list[Caption], Markdown]:
        if prompt := self.part.prompt:
            after = f"${self.part.variables[1]}$"
            return [Caption("intercept", prompt), Caption("slope", "$+$")], after
        # Naming the variables would tell the student which line to find.
        intercept, slope = Message("marking.intercept_box"), Message("marking.slope_box")
        return [Caption("intercept", str(intercept)), Caption("slope", str(slope))], ""

    def typed(self, entries: Sequence[str]) -> str:
        dependent, independent = "YX" if self.dependent == "Y" else "XY"
        # An empty box is a term left out, and the letter after the slope's box may be typed in it.
        intercept, slope = entries[0], re.sub(f"(?i)(?<=[0-9)]) ?{independent}$", "", entries[1])
        return f"{dependent} = ({intercept or 0}) + ({slope or 0}){independent}"
