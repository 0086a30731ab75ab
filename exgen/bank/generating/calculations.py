"""What the key stores of a part's formulas, so that marking can work them again."""

from collections.abc import Collection, Sequence

from exgen.expressions.printing import as_formula, plain_number
from exgen.expressions.scope import Scope
from exgen.expressions.syntax import names_in, parse
from exgen.marking.routes import topic_formulas
from exgen.sets.problems import Calculation, Follows
from exgen.topics.syllabus import TOPIC

_INPUTS = [name for kind in TOPIC.kinds.values() for name in kind.inputs]


def calculation_of(formulas: Sequence[str], scope: Scope, printed: Collection[str]) -> Calculation:
    """A name that the question prints is a given, whatever formula made it."""
    inputs = [name for name in _INPUTS if name in scope.known and name not in scope.formulas]
    standard = topic_formulas(inputs)
    steps: dict[str, str | tuple[str, ...]] = {}
    used = [name for formula in formulas for name in names_in(parse(formula))]
    for name in scope.behind([*inputs, *used, *(name for name in printed if name in standard)]):
        if not _is_value(name, scope):
            continue
        if name in printed or name not in scope.formulas:
            value = scope[name]
            steps[str(name)] = (
                tuple(map(plain_number, value)) if isinstance(value, tuple) else as_formula(value)
            )
        elif scope.formulas[name] != standard.get(name):
            steps[str(name)] = str(scope.formulas[name])
    return Calculation(tuple(map(str, formulas)), steps)


def follows_of(formula: str, scope: Scope, earlier: Sequence[str]) -> Follows | None:
    names = sorted(names_in(parse(formula)))
    parts = tuple(name for name in earlier if name in names)
    if not parts:
        return None
    others = (name for name in names if name not in parts and _is_value(name, scope))
    return Follows(str(formula), parts, {name: as_formula(scope[name]) for name in others})


def _is_value(name: str, scope: Scope) -> bool:
    """Marking knows the functions and constants of the language and the topic already."""
    is_function = name in TOPIC.functions and scope.known.get(name) is TOPIC.functions[name]
    return name in scope and not is_function
