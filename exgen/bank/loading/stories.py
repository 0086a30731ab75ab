"""The names a story gives a template."""

from functools import lru_cache

from sympy import Rational

from exgen.bank.loading.ranges import bounds
from exgen.bank.loading.schema import Story
from exgen.expressions.values import Value

WORDS = frozenset(f"{v}_{word}" for v in "xy" for word in ("name", "unit", "heading"))
NUMBERS = frozenset(["x_low", "x_high", "y_low", "y_high", "trend"])


@lru_cache(maxsize=256)
def story_names(story: Story) -> dict[str, Value]:
    names: dict[str, Value] = {}
    for letter, variable in (("x", story.x), ("y", story.y)):
        name, unit = str(variable.name), str(variable.unit or "")
        # "Advertising" is lowered for use in a sentence; "IQ" and "X" are not.
        names[f"{letter}_name"] = name[0].lower() + name[1:] if name[1:2].islower() else name
        names[f"{letter}_unit"] = unit or "units"
        names[f"{letter}_heading"] = f"{name} ({unit})" if unit else name
        low, high = bounds(variable.range or variable.name.saying("1..40"))
        names[f"{letter}_low"], names[f"{letter}_high"] = low, high
    if story.trend:
        names["trend"] = Rational(1 if story.trend == "rising" else -1)
    return names
