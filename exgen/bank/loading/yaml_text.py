"""YAML as text, lists and mappings, in which every piece of text knows where it was written."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from exgen.errors import ExgenError

MAX_MEGABYTES = 1
MAX_DEPTH = 12
MAX_ENTRIES = 50_000  # counted with every alias written out

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_HARD_SPACE = re.compile(r"(?:^|[-:,])[ \xa0]+", re.MULTILINE)
_NUMERAL = re.compile(r"-?[0-9.]+")
_ADVICE = {
    "mapping values": "Put text that holds ': ' in single quotes, or under a | on its own line.",
    "escape": "Put text that holds a backslash in single quotes, or under a | on its own line.",
    "hexdecimal": "Put text that holds a backslash in single quotes.",
    "cannot start any token": "Indent with spaces, not tabs, and quote text that starts oddly.",
    "tab character": "Indent with spaces, not tabs.",
}


class BankError(ExgenError):
    """A mistake in a bank, already told with its file, line and field."""


class Place(NamedTuple):
    file: str
    line: int
    field: str = ""

    def error(self, message: object) -> BankError:
        field = f", {self.field}" if self.field else ""
        return BankError(f"{self.file}, line {self.line}{field}: {message}")

    def __enter__(self) -> None:
        """Under `with place:`, any error that has no place yet is told as a mistake here."""

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, ExgenError) and not isinstance(error, BankError):
            raise self.error(error) from None


class Written(str):
    """A scalar. It is always text: `0.1`, `no` and `010` stay as typed."""

    place = Place("", 0)

    def saying(self, text: str) -> "Written":
        """Other text, from the same place."""
        return written(text, self.place)


class Listed(list[Any]):
    place: Place


class Keyed(dict[Written, Any]):
    place: Place


def written(text: str, place: Place) -> Written:
    scalar = Written(text)
    scalar.place = place
    return scalar


def read_yaml(text: str, file: str) -> Any:
    if found := _UNPRINTABLE.search(text):
        place = Place(file, 1 + text.count("\n", 0, found.start()))
        raise place.error("This is not plain text. Save the file as UTF-8.")
    # Both come with text pasted from a web page.
    text = _FENCE.sub("", _HARD_SPACE.sub(lambda found: found[0].replace("\xa0", " "), text))
    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return _Builder(events, file).document()
    except yaml.MarkedYAMLError as error:
        mark, problem = error.problem_mark, error.problem or ""
        advice = next((_ADVICE[cue] for cue in _ADVICE if cue in problem), None)
        if not advice and error.context_mark:
            advice = (
                f"Check the indents, quotes and brackets from line {error.context_mark.line + 1}."
            )
        place = Place(file, mark.line + 1 if mark else 1)
        raise place.error(f"This is not YAML ({problem}). {advice or ''}".strip()) from None


class _Builder:
    """Builds from events, because composing first would follow any depth and any alias."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events, self.file = events, file
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.entries = 0

    def document(self) -> Any:
        nodes = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        found = [node for event in nodes if (node := self.node(event, ())) != ""]
        if not found:
            raise Place(self.file, 1).error("The file is empty.")
        if len(found) > 1:
            raise found[1].place.error("A file holds one document. Remove the --- above.")
        return found[0]

    def node(self, event: Any, path: tuple[str, ...]) -> Any:
        place = Place(self.file, event.start_mark.line + 1, ".".join(filter(None, path)))
        if len(path) > MAX_DEPTH:
            raise place.error(f"This is nested more than {MAX_DEPTH} deep.")
        before = self.entries
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise place.error(f"Nothing is called &{event.anchor}. Quote text starting with *.")
            value, size = self.anchors[event.anchor]
            self.entries += size
        else:
            value = self.content(event, path, place)
            self.entries += 1
            if event.anchor:
                self.anchors[event.anchor] = value, self.entries - before
        if self.entries > MAX_ENTRIES:
            raise place.error(f"The file has over {MAX_ENTRIES:,} entries. Split it.")
        return value

    def content(self, event: Any, path: tuple[str, ...], place: Place) -> Any:
        if event.tag:
            raise place.error(f"The tag {event.tag} is not allowed. Quote text starting with !.")
        if isinstance(event, yaml.ScalarEvent):
            return _scalar(event, place)
        result: Any = Listed() if isinstance(event, yaml.SequenceStartEvent) else Keyed()
        result.place = place
        items = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            entry = self.node(event, (*path, ""))
            if isinstance(result, Listed):
                result.append(entry)
                items.append(event)
            elif not isinstance(entry, Written):
                raise entry.place.error("A name is needed here. Quote text starting with [ or {.")
            elif entry.endswith(")") and "(" not in entry:
                raise entry.place.error(
                    "Inside { } a comma starts a new field. Put each field on a line of its own."
                )
            elif entry in result:
                raise entry.place.error(f"'{entry}' is here twice. Rename or remove one.")
            else:
                result[entry] = self.node(next(self.events), (*path, entry))
        if _has_split_number(items):
            raise place.error(
                "A comma here may be inside a number. Write 1500 and 2.5, "
                "and put a space after each comma between values."
            )
        return result


def _has_split_number(items: list[Any]) -> bool:
    """As in [1,500, 2,500], where only some commas have a space after them."""
    pairs = [
        pair
        for pair in pairwise(items)
        if all(_NUMERAL.fullmatch(getattr(e, "value", "")) for e in pair)
    ]
    tight = [b.value for a, b in pairs if b.start_mark.index == a.end_mark.index + 1]
    return 0 < len(tight) < len(pairs) or any(re.fullmatch("0[0-9]+", text) for text in tight)


def _scalar(event: Any, place: Place) -> Written:
    text = event.value if event.style == '"' else event.value.replace("\t", " ")
    if _CONTROL.search(text):
        raise place.error(
            "In double quotes a backslash starts a control code, as in \\bar or \\frac. "
            "Use single quotes, or put the text under a | on its own line."
        )
    below = event.style in ("|", ">")  # a block's text starts on the next line
    return written(text.strip(), place._replace(line=place.line + below))
