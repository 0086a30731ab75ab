"""What a set was made from, kept in its key so that more sheets can be drawn like the first."""

from exgen.messages import Message, Place
from exgen.sets.problems import Record


class RecipeItem(Record, frozen=True):
    """A template, as it was when the set was made, with the teacher's choices for it."""

    template: str  # its id
    title: str
    text: str  # its YAML
    count: int = 1
    level: str = "standard"
    marks: dict[str, str] = {}  # by part id; empty if the template's own were kept
    given: dict[str, str | list[str]] = {}  # her own numbers, as she typed them
    case: str = ""
    story: str = ""  # the YAML of the one story that she chose
    stories: str = ""  # the stories.yaml that stood beside the template

    # For errors. Files go by name alone, so that a key says nothing about her computer.
    file: str = ""
    chosen_at: Place | None = None

    def described(self) -> list[Message]:
        """The teacher's choices, in a few words each."""
        applies = [
            (self.count > 1, Message("sets.item_count", count=self.count)),
            (True, Message("sets.item_level", level=self.level)),
            (self.marks, Message("sets.item_marks", marks=list(self.marks.values()))),
            (self.given, Message("sets.item_given", names=list(self.given))),
            (self.case, Message("sets.item_case", case=self.case)),
            (self.story, Message("sets.item_story")),
        ]
        return [message for is_chosen, message in applies if is_chosen]


class Recipe(Record, frozen=True):
    items: tuple[RecipeItem, ...]
    notation: str

    @property
    def size(self) -> int:
        """The number of problems on a sheet."""
        return sum(item.count for item in self.items)
