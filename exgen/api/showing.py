"""What a set is and what has become of it, and its problems for a page."""

from dataclasses import dataclass
from pathlib import Path

from exgen.api.exporting import added_name, additions, formats_in
from exgen.documents import layouts
from exgen.documents.handouts import Handout, handout_of
from exgen.messages import Message
from exgen.sets.amendments import amended
from exgen.sets.formats import FORMATS, Options
from exgen.sets.history import Event, described
from exgen.sets.key import Addition, Key
from exgen.sets.key_file import load_key
from exgen.sets.printing import Printing, load_printing
from exgen.writers import WRITERS

LAYOUTS = layouts.BUILT_IN
fill_layout = layouts.render


@dataclass(frozen=True)
class SetDetails:
    folder: Path
    key: Key  # as amended; its `recipe` is what the set was made from
    printing: Printing

    @property
    def history(self) -> list[Event]:
        return described(self.key)

    @property
    def additions(self) -> list[Event]:
        """The events that added sheets, in the order of `added_files`."""
        pairs = zip(self.history, self.key.history, strict=True)
        return [event for event, stored in pairs if isinstance(stored, Addition)]

    @property
    def files(self) -> dict[str, list[str]]:
        """The whole set's files, by the format that they are in."""
        return {name: self._present(FORMATS[name].files) for name in formats_in(self.folder)}

    @property
    def added_files(self) -> list[list[str]]:
        """For each addition, the files that hold just its sheets."""
        names = [name for files in self.files.values() for name in files]
        numbers = range(1, len(additions(self.key)) + 1)
        return [self._present(tuple(added_name(name, n) for name in names)) for n in numbers]

    @property
    def steps(self) -> dict[str, list[Message]]:
        """How to import each format that the set has, where that needs saying."""
        found = {name: WRITERS[name].steps(self.key) for name in formats_in(self.folder)}
        return {name: steps for name, steps in found.items() if steps}

    def _present(self, names: tuple[str, ...]) -> list[str]:
        return [name for name in names if (self.folder / name).is_file()]


def show(folder: str | Path) -> SetDetails:
    """What the set was made from, how it is printed, and its history."""
    return SetDetails(Path(folder), amended(load_key(Path(folder))), load_printing(Path(folder)))


def handout(key: Key) -> Handout:
    """The key's sheets as students see them, without their answers."""
    return handout_of(key, Options())
