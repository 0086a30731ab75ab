"""Moodle XML, read by the rules of Moodle's importer, and each of that importer's traps."""

import re
from base64 import b64decode
from fractions import Fraction
from html import unescape

import pytest
from lms.readers import blanks, matching, quiz, stems
from lms.samples import (
    HOSTILE,
    LEVELS,
    PLOT,
    answered,
    bank_files,
    export,
    files_of,
    hostile,
    key_of,
    part,
    shown,
    tree,
)

from exgen.api import draw_key
from exgen.sets.problems import Mistake, Text


@pytest.mark.parametrize("level", LEVELS)
def test_every_template_is_marked_as_the_judge_marks_it(level):
    root = tree(bank_files("moodle", level)["lms/moodle.xml"])
    for stem, (heading, parts) in zip(stems(root), answered(level), strict=True):
        assert stem.startswith(f"<p>{heading}</p>")  # not bold, which a download puts in capitals
        found = blanks(stem)
        unit = sum(Fraction(each.marks) for each, _ in parts) / sum(weight for weight, _ in found)
        for each, attempts in parts:
            own = [found.pop(0) for _ in each.exact]
            for entries, judged in attempts[1:]:
                pairs = zip(own, entries, strict=True)
                marks = unit * sum(weight * matching(to, e)[0] for (weight, to), e in pairs)
                # Two boxes are marked apart, so between none and all their marks may differ.
                if len(own) == 1 or judged.status == "correct":
                    assert marks == pytest.approx(judged.marks), (each, entries)
        assert not found


def test_a_named_mistake_in_a_line_earns_its_marks_and_its_sentence():
    mistakes = (
        Mistake("both", ("15.8", "-1.3"), "Divisor.", "1"),
        Mistake("one", ("4.1", "-0.65"), "Added.", "2"),
    )
    (stem,) = stems(
        quiz(key_of([part("1", "line", "11.9", "-0.65", marks="3", mistakes=mistakes)]))
    )
    (_, intercept), (_, slope) = blanks(stem)
    for mistake in mistakes:
        first, second = matching(intercept, mistake.exact[0]), matching(slope, mistake.exact[1])
        assert 1.5 * (first[0] + second[0]) == pytest.approx(float(mistake.marks))
        assert first[1] == mistake.say


def test_weights_are_whole_and_in_proportion():
    parts = [part("1a", "line", "1", "2", marks="3"), part("1b", "number", "1", marks="1/3")]
    (stem,) = stems(quiz(key_of(parts)))
    assert [weight for weight, _ in blanks(stem)] == [9, 9, 2]


@pytest.mark.parametrize("level", LEVELS)
def test_numbers_are_plain_decimals_with_the_key_first_and_no_negative_credit(level):
    root = tree(bank_files("moodle", level)["lms/moodle.xml"])
    # Only Cloze takes any percentage; one that is not on Moodle's list stops other imports.
    assert set(root.xpath("question/@type")) == {"category", "cloze"}
    for stem in stems(root):
        for _, alternatives in blanks(stem):
            assert all(0 <= share <= 1 for share, _, _ in alternatives)
            if alternatives[-1][1] == "*":
                assert alternatives[0][0] == 1
                assert "Use no fractions" in stem
                for _, answer, _ in alternatives[:-1]:
                    assert re.fullmatch(r"-?[0-9]+(\.[0-9]+)?(:[0-9]+(\.[0-9]+)?)?", answer)


def test_a_mistake_that_meets_the_key_does_not_hide_it():
    mistakes = (Mistake("near", ("0.5712",), "Near."),)
    (stem,) = stems(quiz(key_of([part("1", "number", "4/7", mistakes=mistakes)])))
    ((_, alternatives),) = blanks(stem)
    assert alternatives[0][1].startswith("0.57:")  # which Moodle shows as the right answer
    shares = [matching(alternatives, e)[0] for e in ("0.57", "0.571", "0.571428", "0.5712", "0.58")]
    assert shares == [1, 1, 1, 0, 0]


def test_blanks_of_a_problem_are_equally_wide():
    found = stems(quiz(draw_key("predict-value", versions=6, seed=2, level="realistic")))
    longest = {
        max(len(answer.partition(":")[0]) for _, answer, _ in alternatives)
        for stem in found
        for _, alternatives in blanks(stem)
    }
    assert len(longest) == 1


def test_markup_in_options_and_feedback_stays_inside_its_blank():
    (_, number), (_, options) = blanks(stems(quiz(hostile()))[0])
    assert shown(matching(number, "5")[1]) == HOSTILE
    assert [shown(text) for _, text, _ in options] == [
        f"A. {HOSTILE}",
        f"B. ={HOSTILE} \\",
        r"C. %50% \(\{a\}\)",
    ]
    assert [share for share, _, _ in options] == [0, 1, 0]


def test_text_that_looks_like_a_blank_is_not_one():
    stem = stems(quiz(hostile()))[0]
    assert len(blanks(stem)) == 2
    assert "{#1}" not in stem


def test_a_space_between_two_formulas_is_not_between_two_entities():
    key = key_of([part("1", "number", "1")], question=(Text("$a$ $b$"),))
    assert b"</span> <span" in files_of("moodle", key)["lms/moodle.xml"]


def test_nothing_is_left_for_the_emoticon_filter():
    text = Text("sd(y), (n), (h), 8-) and $f(y)$")
    say = (Mistake("m", ("2",), "Use sd(y)."),)
    key = key_of([part("1", "number", "1", mistakes=say)], question=(text, PLOT), solution=(text,))
    for markup in quiz(key).xpath("//questiontext/text/text() | //generalfeedback/text/text()"):
        assert r"\(f(y)\)" in markup
        exposed = re.sub(r'<span class="nolink">.*?</span>|\\\(.*?\\\)', "", unescape(markup))
        assert not re.search(r"\([ynh]\)|8-\)", exposed)


def test_maths_is_tex_and_plots_are_files_which_survive_cleaning():
    root = tree(bank_files("moodle", "standard")["lms/moodle.xml"])
    fields = root.xpath("//questiontext | //generalfeedback")
    assert any(field.find("file") is not None for field in fields)
    for field in fields:
        text = field.findtext("text")
        assert not re.search("<math|<svg|data:", text)
        names = re.findall(r'src="@@PLUGINFILE@@/([A-Za-z0-9_]+\.svg)"', text)
        assert set(names) == set(field.xpath("file/@name"))
        assert text.count("<img") == len(names)
        assert all(tree(b64decode(file.text)).tag == "svg" for file in field.iter("file"))


@pytest.mark.parametrize("title", ["a/b", "/a/", "&" * 200, "é" * 300, "]]>\x01"])
def test_a_category_for_each_problem_whatever_its_title(title):
    root = quiz(key_of([part("1", "number", "1")], [part("2", "number", "1")], title=title))
    paths = root.xpath("question/category/text/text()")
    assert len(set(paths)) == 2
    for path in paths:
        names = re.split("(?<!/)/(?!/)", path)
        assert names[:2] == ["$course$", "top"]
        assert len(names) == 4
        assert all(len(name.replace("//", "/")) <= 255 for name in names)
    assert all(len(number) <= 100 for number in root.xpath("//idnumber/text()"))


def test_the_notes_give_the_marks_that_a_random_slot_lacks():
    notes = export("moodle", draw_key("both-lines", "impossible-pair", versions=1, seed=1)).notes
    assert "6 for problem 1, 1 for problem 2" in str(notes[0])
