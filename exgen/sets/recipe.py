"""What a set was made from, kept in its key so that more sheets can be drawn like the first."""

from exgen.sets.problems import Record


class RecipeItem(Record, frozen=True):
    """A template, as it was when the set was made, with the teacher's choices for it."""

    template: str  # its id
    title: str
    text: str  # its YAML
    count: int = 1
    level: str = "standard"


class Recipe(Record, frozen=True):
    items: tuple[RecipeItem, ...]
    notation: str
