"""What is wrong with text that is not YAML, in a teacher's words and at the line to change.

A parser stops where it can go no further, which is often some lines below the slip.
"""

import re
from collections import Counter

import yaml

from exgen.messages import Message, Place

_FIELD = re.compile(r"\s*(?:- +)?[\w-]+:(?:\s|$)")
_QUOTED = re.compile(r"""^ *(?:[\w-]+:|-) +('(?:[^']|'')*+'?|"(?:[^"\\]|\\.)*+"?)""", re.M | re.S)
_ODD_START = re.compile(r"""\s*(?:[\w-]+:|-) +(?:['"\[\]{}*&%@`!,]|[|>?-].)""")


def syntax_fault(error: yaml.MarkedYAMLError, text: str, file: str) -> Message:
    lines = [*text.splitlines(), "", ""]
    stop = error.problem_mark.line if error.problem_mark else 0
    start = error.context_mark.line if error.context_mark else stop
    account, line = f"{error.context} {error.problem}", lines[stop]

    def at(index: int) -> Place:
        return Place(file, index + 1)

    if re.match(r" *\t", line):
        return Message("yaml.tab", place=at(stop))
    if "escape" in account or "hexdecimal" in account:
        return Message("yaml.backslash", place=at(stop))
    if (opened := _open_quote(text, stop)) is not None:
        return Message("yaml.open_quote", place=at(opened))
    if "flow" in account:
        unclosed = (i for i in range(start, -1, -1) if _has_open_bracket(lines[i]))
        return Message("yaml.open_bracket", place=at(next(unclosed, start)))
    if "simple key" in account:
        return Message("yaml.no_colon", place=at(start))
    is_inside_line = error.problem_mark and error.problem_mark.column > _indent(line)
    field = _FIELD.match(line)
    if is_inside_line and (_ODD_START.match(line) or "any token" in account):
        return Message("yaml.odd_start", place=at(stop))
    if "mapping values" in account and (not field or re.search(r":(\s|$)", line[field.end() :])):
        return Message("yaml.colon", place=at(stop))
    filled = [i for i in range(stop) if lines[i].strip() and not lines[i].lstrip().startswith("#")]
    above = filled[-1] if filled else stop
    if "mapping values" in account and _indent(lines[above]) == _indent(line):
        return Message("yaml.no_colon", place=at(above))
    # Of two lines that disagree, the slip is in the one whose indent is the rarer.
    indents = Counter(_indent(each) for each in lines if each.strip())
    culprit = min(stop, above, key=lambda index: indents[_indent(lines[index])] > 1)
    return Message("yaml.indent", place=at(culprit))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _has_open_bracket(line: str) -> bool:
    return line.count("[") + line.count("{") > line.count("]") + line.count("}")


def _open_quote(text: str, stop: int) -> int | None:
    """The line of a quote that runs on past its own, as far as the line where parsing stopped."""
    for found in _QUOTED.finditer(text):
        first = text.count("\n", 0, found.start(1))
        is_closed = found[1][1:].endswith(found[1][0])
        if first <= stop and (not is_closed or first < stop == first + found[1].count("\n")):
            return first
    return None
