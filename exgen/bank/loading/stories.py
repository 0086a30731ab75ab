"""The names a story gives a template."""

from functools import lru_cache

from sympy import Rational

from exgen.bank.loading.ranges import bounds
from exgen.bank.loading.schema import Story
from exgen.expressions.values import Value
from exgen.messages import Message
from exgen.topics.syllabus import TOPIC

WORDS = frozenset(f"{v}_{word}" for v in TOPIC.variables for word in ("name", "unit", "heading"))
NUMBERS = frozenset(["trend", *(f"{v}_{end}" for v in TOPIC.variables for end in ("low", "high"))])


@lru_cache(maxsize=256)  # saves 1% of the time that sheets take
def story_names(story: Story) -> dict[str, Value]:
    names: dict[str, Value] = {}
    for letter, variable in story.rest.items():
        name, unit = str(variable.name), str(variable.unit or "")
        # "Advertising" is lowered for use in a sentence; "IQ" and "X" are not.
        names[f"{letter}_name"] = name[0].lower() + name[1:] if name[1:2].islower() else name
        names[f"{letter}_unit"] = unit or str(Message("bank.units"))
        names[f"{letter}_heading"] = f"{name} ({unit})" if unit else name
        low, high = bounds(variable.range or variable.name.saying("1..40"))
        names[f"{letter}_low"], names[f"{letter}_high"] = low, high
    if story.trend:
        names["trend"] = Rational(1 if story.trend == "rising" else -1)
    return names
