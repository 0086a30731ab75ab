"""printing.json: how a set was last printed, which is how it is printed again."""

from pathlib import Path
from typing import TypedDict, get_args

import msgspec
from msgspec.structs import replace

from exgen.errors import ExgenError, one_of
from exgen.files import read_bytes, write_bytes
from exgen.messages import Message
from exgen.sets.formats import EACH_STUDENT, Options
from exgen.sets.key import Paper
from exgen.sets.problems import Record

PRINTING_FILE = "printing.json"
MAX_ADDRESS = 300
SWITCHES = ("two_sided", "separate", "compact", "plain", "answer_slips", "answers_only")


class PrintingChoices(TypedDict, total=False):
    """Each that is left out, or None, stays as the set remembers it."""

    paper: str | None
    two_sided: bool | None
    separate: bool | None
    practice_url: str | None
    layouts: str | Path | None  # "" for exgen's own
    compact: bool | None
    plain: bool | None
    answer_slips: bool | None
    answers_only: bool | None


class Printing(Record, frozen=True):
    paper: Paper | None = None  # none for the key's own
    two_sided: bool = False
    separate: bool = False
    practice_url: str = ""
    layouts: str = ""
    chosen_in: str = ""  # the set's own folder, when the layouts were chosen
    compact: bool = False
    plain: bool = False
    answer_slips: bool = False
    answers_only: bool = False

    def changed(self, folder: Path | None, choices: PrintingChoices) -> "Printing":
        unknown = choices.keys() - PrintingChoices.__annotations__.keys()
        if unknown:
            raise TypeError(f"unexpected keyword argument {unknown.pop()!r}")
        paper, url = choices.get("paper"), choices.get("practice_url")
        if url and (not url.lower().startswith(("https://", "http://")) or len(url) > MAX_ADDRESS):
            raise ExgenError("sets.bad_address", most=MAX_ADDRESS)
        layouts = choices.get("layouts")
        changes = {
            "paper": one_of(paper, get_args(Paper), "sets.no_paper") if paper else None,
            **{name: choices.get(name) for name in SWITCHES},
            "practice_url": url and url.partition("#")[0],
            "layouts": layouts and str(Path(layouts).resolve()),
            "chosen_in": layouts and folder and str(folder.resolve()),
        }
        return replace(self, **{name: to for name, to in changes.items() if to is not None})

    def described(self, key_paper: Paper) -> list[Message]:
        is_a4 = (self.paper or key_paper) == "a4"
        applies = [
            (True, Message("sets.paper_a4") if is_a4 else Message("sets.paper_letter")),
            (self.two_sided, Message("sets.two_sided")),
            (self.separate, Message("sets.separate")),
            (self.compact, Message("sets.compact")),
            (self.plain, Message("sets.plain")),
            (self.answer_slips, Message("sets.answer_slips")),
            (self.answers_only, Message("sets.answers_only")),
            (self.practice_url, Message("sets.practice_url", address=self.practice_url)),
            (self.layouts, Message("sets.layouts", layouts=self.layouts)),
        ]
        return [message for is_chosen, message in applies if is_chosen]

    def options(self, folder: Path | None) -> Options:
        """A layout is a program, so a set that came from elsewhere may not choose one."""
        layouts = Path(self.layouts) if self.layouts else None
        if layouts and folder and self.chosen_in != str(folder.resolve()):
            raise ExgenError("sets.layouts_elsewhere", layouts=layouts)
        if layouts and not layouts.is_dir():
            raise ExgenError("sets.no_layouts", layouts=layouts)
        return Options(
            self.two_sided,
            self.separate,
            self.practice_url,
            layouts,
            self.compact,
            self.plain,
            self.answers_only,
        )


def load_printing(folder: Path) -> Printing:
    path = folder / PRINTING_FILE
    if not path.exists():
        return Printing(separate=(folder / EACH_STUDENT).is_dir())
    try:
        return msgspec.json.decode(read_bytes(path, 1), type=Printing)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ExgenError("sets.damaged_printing", path=path, fault=str(error)) from error


def save_printing(printing: Printing, folder: Path) -> None:
    write_bytes(folder / PRINTING_FILE, msgspec.json.encode(printing))
