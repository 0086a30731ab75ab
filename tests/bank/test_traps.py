"""What goes wrong when a teacher edits a copy of a template."""

import pytest

import exgen
from exgen.api import draw_key, template_text

ASK = "    ask: Find the regression line of $Y$ on $X$."
SPACE = "    space: 9"


@pytest.fixture
def edited(tmp_path):
    def save(old, new):
        text = template_text("both-lines")
        (path := tmp_path / "own.yaml").write_text(text.replace(old, new, 1))
        return path, 1 + text.count("\n", 0, text.index(old))

    return save


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (ASK, "    ask: Find the line for shop #3.", "yaml.hash"),
        (ASK, "    ask: Estimate the # of sales.", "yaml.hash"),
        ("title: Both", "title: Test #2 on both", "yaml.hash"),
        (ASK, "    ask: Find this: the line.", "yaml.colon"),
        (ASK, "    ask Find the line.", "yaml.no_colon"),
        (SPACE, "    space:9", "yaml.no_colon"),
        (SPACE, "     space: 9", "yaml.indent"),
        (SPACE, "   space: 9", "yaml.indent"),
        (ASK, ASK[1:], "yaml.indent"),
        (ASK, " " + ASK, "yaml.indent"),
        (SPACE, "\tspace: 9", "yaml.tab"),
        (ASK, "    ask: 'Find the line.", "yaml.open_quote"),
        (ASK, '    ask: "Find the line.', "yaml.open_quote"),
        (ASK, "    ask: 'Find Ann's line.'", "yaml.odd_start"),
        (ASK, "    ask: **Find** the line.", "yaml.odd_start"),
        (ASK, "    ask: |X| is the size.", "yaml.odd_start"),
        (ASK, r'    ask: "Find $\sum X$."', "yaml.backslash"),
        ("  n: 5..7", "  n: [5, 6", "yaml.open_bracket"),
        ("  <<table>>", "Use this table.", "yaml.no_colon"),
        ("  <<story>>", "  Here are the ages of some couples.", "bank.stray_headings"),
        ("  <<story>>", "  Couples' ages:", "bank.stray_headings"),
        ("  <<story>>", "  夫妻的年龄如下。", "bank.stray_headings"),
    ],
)
def test_lint_names_the_slip_on_the_line_that_was_changed(edited, old, new, code):
    path, line = edited(old, new)
    (fault,) = exgen.lint(path, draws=1)[0].faults
    assert (fault.code, fault.place.line) == (code, line)
    assert "YAML" not in str(fault).removeprefix(str(fault.place))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ASK, ASK + " # the usual words"),
        (ASK, "    ask: 'Find the line for shop #3.'"),
        (SPACE, SPACE + " #enough"),
        ("  <<story>>\n\n  <<table>>", "  Here are some pairs of values.\n\n  <<given_table>>"),
        ("  <<story>>", "  Here are the <<x_name>> and the <<y_name>>."),
        ("    marks: 3", "    marks: 1"),
    ],
)
def test_harmless_edits_pass(edited, old, new):
    assert exgen.lint(edited(old, new)[0], draws=1)[0].faults == []


def test_own_words_never_print_over_a_random_storys_headings(edited):
    path, line = edited("  <<story>>", "  Here are the ages of some couples.")
    with pytest.raises(exgen.ExgenError, match=f"line {line}.*picked at random"):
        draw_key(path, versions=1)


def test_mistakes_keep_their_share_when_a_parts_marks_are_lowered(edited):
    path, _ = edited("    marks: 3", "    marks: 1.5")
    part = draw_key(path, versions=1, seed=1).sheets[0].parts[0]
    earned = {mistake.id: mistake.marks for mistake in part.mistakes}
    assert (earned["intercept_added"], earned["wrong_divisor"]) == ("1", "0.5")


def test_fixed_marks_that_no_longer_fit_give_one_fault_at_the_part(edited):
    path, line = edited("    marks: 3", "    marks: 1")
    path.write_text(path.read_text().replace(" of 3", ""))
    (fault,) = exgen.lint(path, draws=1)[0].faults
    assert (fault.code, fault.place.line) == ("bank.mistake_marks", line)
