from collections import Counter

import pytest

import exgen
from exgen.api import draw_key
from exgen.marking.judging.judge import judge

CHOICE = "{ask: A, choice: %s, mistakes: {m: {choice: %s, say: S}, n: {choice: %s, say: S}}}"


@pytest.mark.parametrize(
    ("part", "levels", "told"),
    [
        (CHOICE % ("It is just <<a>>", "Not <<a>>", "Nor <<b>>"), "", "longest option earns 100%"),
        (CHOICE % ("Is <<a>>", "It is not <<a>>", "It is not at all <<b>>"), "", "shortest option"),
        ("{ask: A, choice: <<a>>, options: [<<a>>, <<b>>, <<b + 1>>]}", "", "answering 'A'"),
        (CHOICE % ("Same", "No", "Not at all"), "", "answering 'Same'"),
        ("{ask: A, verdict: a > 12}", "", "answering 'possible'"),
        ("{ask: A, number: 'min(a, 20)'}", "", "answering '20'"),
        ("{ask: A, line: Y = 2X + sign(a)}", "", "answering 'Y = "),
        ("{ask: A, number: 'max(a, b)'}", "", "copying number 2 of"),
        ("{ask: A, number: a^2}", "easy: {a: [3, 3, 3, 4]}", "easy level, always answering '9'"),
        ("{ask: A, number: a + b}", "", None),
        ("{ask: A, verdict: a > 29}", "", None),
        (CHOICE % ("<<a>>", "<<a + 1>>", "<<b>>"), "", None),
    ],
)
def test_lint_notes_a_part_that_pays_without_the_sheet(tmp_path, part, levels, told):
    (tmp_path / "own.yaml").write_text(
        f"title: T\ndata: {{a: 10..49, b: 51..98}}\nlevels: {{{levels}}}\n"
        f"question: Take <<a>> and <<b>>.\nparts:\n  p: {part}"
    )
    (report,) = exgen.lint(tmp_path, draws=60)
    assert report.faults == []
    assert [(note.place.line, told in str(note)) for note in report.notes] == [(6, True)] * bool(
        told
    )


@pytest.mark.parametrize(
    "id",
    [
        "dependent-variable",
        "regression-types",
        "mean-of-coefficients",
        "rival-line",
        "rearranged-line",
        "interpret-r-squared",
        "extreme-correlation",
    ],
)
def test_no_length_letter_or_text_is_usually_right(id):
    wins = Counter()
    for sheet in draw_key(id, versions=80, seed=1).sheets:
        part = sheet.parts[-1]
        right, by_length = part.options[ord(part.answer) - 65], sorted(part.options, key=len)
        wins.update([right, part.answer])
        wins.update(longest=right == by_length[-1], shortest=right == by_length[0])
    assert max(wins.values()) / 80 < 0.68  # a half, and three standard errors


def test_always_typing_a_half_earns_little_on_the_easy_lines():
    sheets = draw_key("r-from-lines", versions=80, seed=1, level="easy").sheets
    assert sum(judge(sheet.parts[0], "0.5").marks for sheet in sheets) / (4 * 80) < 0.25
