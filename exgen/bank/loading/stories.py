"""The names a story gives a template."""

import re
from functools import lru_cache

from sympy import Rational

from exgen.bank.loading import shared
from exgen.bank.loading.scales import Scale, number_from, scale_of
from exgen.bank.loading.schema import Level, Story, Variable
from exgen.bank.loading.slots import SLOT
from exgen.bank.loading.yaml_text import Written
from exgen.expressions.values import Value
from exgen.messages import Message
from exgen.sets.recipe import DEFAULT_CURRENCY
from exgen.topics.syllabus import TOPIC

WORDS = frozenset(
    f"{v}_{word}" for v in TOPIC.variables for word in ("name", "unit", "with_unit", "heading")
)
NUMBERS = frozenset(["trend", *(f"{v}_{end}" for v in TOPIC.variables for end in Scale._fields)])
_USUAL_RANGE = Written("1..40 step 1")


@lru_cache(maxsize=512)  # saves 1% of the time that sheets take
def story_names(
    story: Story, level: Level = "standard", currency: str = DEFAULT_CURRENCY
) -> dict[str, Value]:
    names: dict[str, Value] = {}
    for letter, variable in story.rest.items():
        name, unit = _in_sentence(variable.name, story), _unit(variable, currency)
        bracket = f" ({unit})" if unit and not _says(name, unit) else ""
        heading = name[0].upper() + name[1:] if name[1:2].islower() else name  # but not "pH"
        names[f"{letter}_name"] = name
        names[f"{letter}_unit"] = unit or str(Message("bank.units"))
        names[f"{letter}_with_unit"] = name + bracket
        names[f"{letter}_heading"] = heading + bracket
        for end, number in scale_of(range_of(variable), level)._asdict().items():
            names[f"{letter}_{end}"] = number_from(number)
    if story.trend:
        names["trend"] = Rational(1 if story.trend == "rising" else -1)
    return names


def range_of(variable: Variable) -> Written:
    return variable.range or _USUAL_RANGE


def _in_sentence(name: str, story: Story) -> str:
    """A capital may be a proper noun's, so it goes only if the story has the word without it."""
    word = name.split()[0]
    is_common = word.istitle() and re.search(rf"\b{re.escape(word.lower())}", story.text)
    return name[0].lower() + name[1:] if is_common and word[1:] else str(name)


def _says(name: str, unit: str) -> bool:
    """Whether the unit would add nothing, as in "English mark (marks)"."""
    return name.lower() == f"number of {unit}" or f"{name.split()[-1].lower()}s" == unit


def _unit(variable: Variable, currency: str) -> str:
    own = shared.currencies()[currency]
    units = {"money": own.money, "large_money": own.large_money}
    return SLOT.sub(lambda slot: units.get(slot[1], slot[0]), str(variable.unit or ""))
