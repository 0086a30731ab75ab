import io
import zipfile
from textwrap import indent

import pytest

from exgen import ExgenError
from exgen.api import draw_key
from exgen.sets.formats import Options
from exgen.sets.problems import Table, Text
from exgen.writers import WRITERS

TEMPLATE = """title: Tables
data: {{a: -3, b: 4/7, f: 3 of 5..9}}
parts: {{total: {{ask: {ask}, number: sum(f)}}}}
question: {style}
{question}
"""


@pytest.fixture
def key_with(tmp_path):
    def draw(question, style="|", ask="Add them."):
        text = TEMPLATE.format(question=indent(question, "  "), style=style, ask=ask)
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return draw_key(tmp_path / "own.yaml", versions=1, seed=1)

    return draw


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (
            "| $X$ | Count |\n|---|--:|\n| 0-10 | <<a>> |\n| **All** | <<b>> |",
            Table(("$X$", "Count"), (("0-10", "All"), ("−3", "4/7"))),
        ),
        (
            "| Day | 1 | 2 |\n|:-|:-:|-|\n| $|d|$ | $<<a>>$ | <<fixed(b - b, 2)>> |",
            Table(("Day", "$|d|$"), (("1", "2"), ("−3", "0.00")), across=True),
        ),
        (
            "Item | Cost\n--- | ---\nTea \\| milk | $5",
            Table(("Item", "Cost"), (("Tea | milk",), ("$5",))),
        ),
        (
            "| | Low | High |\n|-|-|-|\n| Rent | $5 | $20 |\n| Fees | | 3 |",
            Table(("", "Low", "High"), (("Rent", "Fees"), ("$5", ""), ("$20", "3"))),
        ),
    ],
)
def test_a_table_needs_no_empty_lines_around_it(key_with, question, expected):
    (problem,) = key_with(f"Before $|r|$:\n{question}\nAfter.").sheets[0].problems
    assert problem.question == (Text("Before $|r|$:"), expected, Text("After."))


@pytest.mark.parametrize(
    ("question", "choices", "code", "line"),
    [
        ("Text\n\n| a | b |\n|---|---|\n| 1 | 2 | 3 |", {}, "ragged", 7),
        ("| a | b |\n|---|---|", {}, "no_rows", 5),
        ("| a | b |\n|---|---|\n| 1 | $x^2$ |", {}, "maths_in_cell", 5),
        ("| a | $X$ |\n|---|---|\n| $Y$ | 2 |", {}, "maths_in_cell", 5),
        ("| a | b |\n|---|---|\n| 1 | 2 |", {"style": ">"}, "misplaced", 5),
        ("Text", {"ask": '"| a | b |\\n|-|-|\\n| 1 | 2 |"'}, "misplaced", 3),
    ],
)
def test_a_table_that_would_print_badly_is_refused(key_with, question, choices, code, line):
    with pytest.raises(ExgenError) as caught:
        key_with(question, **choices)
    message = caught.value.message
    assert (message.code, message.place.line) == (f"pipe_tables.{code}", line)


def test_a_list_is_drawn_item_by_item(key_with):
    (problem,) = key_with("<<f>>").sheets[0].problems
    drawn = list(map(int, problem.given["f"]))
    assert len(drawn) == 3 and set(drawn) <= set(range(5, 10))
    assert problem.parts[0].exact == (str(sum(drawn)),)


def test_every_format_prints_the_cells_and_no_pipes(key_with):
    key = key_with("| Class | $f$ |\n|---|---|\n| Juniors & <i> | 731 |\n| | <<a>> |")
    for name, writer in WRITERS.items():
        text = b"".join(map(unpacked, writer.render(key, Options()).files.values()))
        if name not in ("pdf", "moodle-quiz"):
            assert b"Juniors" in text and b"|---" not in text and b"& <i>" not in text, name


def unpacked(content):
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return b"".join(map(archive.read, archive.namelist()))
