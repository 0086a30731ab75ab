"""What the reader tells the judge, and what it takes from a key that was really drawn."""

from pathlib import Path

import pytest

import exgen
from exgen.marking.judging.judge import judge_problem
from exgen.marking.reading import Asked, Unreadable, read, read_verdict
from exgen.sets.key_file import load_key

FORMAT_1 = Path(__file__).parents[1] / "whole" / "format-1"
JOURNEY = """
title: Speed
data: {hours: 2..2}
question: A train of 8 coaches covers 120 km in <<hours>> hours.
parts:
  open: {ask: Find its speed in km/h., number: 120 / hours}
  named: {ask: Find it again., number: 120 / hours, unit: km/h}
"""


def drawn(tmp_path, source, **options):
    exgen.make(source, versions=1, seed=1, out=tmp_path / "set", formats=["html"], **options)
    return load_key(tmp_path / "set").sheets[0].problems[0]


def statuses(problem, label, *answers):
    place = [part.label for part in problem.parts].index(label)
    return [judge_problem(problem, {label: typed})[place].status for typed in answers]


@pytest.mark.parametrize(
    ("typed", "last_place"),
    [
        ("0.0330", 4),
        ("1200", -2),
        ("-41.20", 2),
        ("57.10%", 4),
        ("1.20e-3", 5),
        ("1.20 × 10^-3", 5),
        ("0.571 428", 6),
        ("4/7", None),
    ],
)
def test_a_number_keeps_the_last_place_that_was_typed(typed, last_place):
    (number,) = read(typed, Asked("number"))[0].numbers
    assert number.last_place == last_place


def test_steps_agree_by_rounding_to_the_figures_asked_for():
    assert len(read("41.163 = 41.2", Asked("number", figures=3))) == 1
    assert all(reading.doubt for reading in read("41.163 = 41.2", Asked("number", places=2)))


@pytest.mark.parametrize(
    "typed", ["Y = 16.4 - 1.3X", "y - 8.6 = -1.3(x - 6)", "13x + 10y = 164", "16.4 - 1.3x"]
)
def test_a_wrong_line_is_shown_as_the_student_would_know_it(typed):
    assert exgen.mark(typed, line="X = 3 + 2Y").read_as == "Y = 16.4 - 1.3X"


@pytest.mark.parametrize(
    ("pair", "first", "second", "neither"),
    [
        (
            ("reliable", "unreliable"),
            ["Reliable", "yes", "it is reliable because r = 0.9", "T"],
            ["not reliable", "No, it is unreliable", "un-reliable", "it isn't reliable"],
            ["possible", "nto reliable", "it can be", "ok"],
        ),
        (
            ("positive", "negative"),
            ["positive", "It is positive.", "not negative"],
            ["NEGATIVE", "negative, since b < 0"],
            ["yes", "no", "true", "positive or negative", "far from positive"],
        ),
        (("false", "true"), ["F", "no", "not true"], ["T", "yes", "True."], ["true/false"]),
        (("in range", "out of range"), ["In range"], ["out-of-range"], ["range", "yes"]),
    ],
)
def test_a_verdict_may_have_its_own_pair_of_words(pair, first, second, neither):
    assert {read_verdict(typed, pair) for typed in first} == {pair[0]}
    assert {read_verdict(typed, pair) for typed in second} == {pair[1]}
    for typed in neither:
        with pytest.raises(Unreadable):
            read_verdict(typed, pair)


def test_a_template_with_no_story_takes_the_units_that_it_names(tmp_path):
    (tmp_path / "journey.yaml").write_text(JOURNEY, encoding="utf-8")
    problem = drawn(tmp_path, tmp_path / "journey.yaml")
    for label in ("1a", "1b"):
        assert {*statuses(problem, label, "60 km/h", "60 kph", "60 km per hour")} == {"correct"}
        assert {*statuses(problem, label, "60 mph", "60 km/min", "60 kg")} == {"unreadable"}
    assert statuses(problem, "1a", "60 coaches") == ["correct"]
    assert statuses(problem, "1b", "60 coaches") == ["unreadable"]


@pytest.mark.parametrize(
    ("notation", "right", "swapped"),
    [("chapter", "a = {}, b = {}", "b = {}, a = {}"), ("ib", "b = {}, a = {}", "a = {}, b = {}")],
)
def test_a_and_b_mean_what_the_notation_says(tmp_path, notation, right, swapped):
    problem = drawn(tmp_path, "both-lines", notation=notation)
    answers = (form.format(*problem.parts[0].exact) for form in (right, swapped))
    assert statuses(problem, "1a", *answers) == ["correct", "unreadable"]


def test_b1_and_b2_are_told_apart_where_the_notation_has_them(tmp_path):
    problem = drawn(tmp_path, "which-line", notation="chapter-b1")
    part = next(part for part in problem.parts if part.id == "b_yx")
    answers = (f"{name} = {part.answer}" for name in ("b1", "byx", "b2", "bxy"))
    assert statuses(problem, part.label, *answers) == ["correct"] * 2 + ["unreadable"] * 2


def test_a_story_names_its_variables_even_without_a_table(tmp_path):
    problem = drawn(tmp_path, "lines-from-summary")
    x, y = problem.vocabulary.names
    story = problem.question[0].markdown
    assert f"$X$ be the {x}" in story and f"$Y$ the {y}" in story
    intercept, slope = problem.parts[0].exact
    assert statuses(problem, "1a", f"{y} = {intercept} + ({slope}) * {x}") == ["correct"]


def test_a_format_1_key_is_given_its_vocabulary():
    with_table, without, *_ = load_key(FORMAT_1).sheets[0].problems
    lines = ["second variable = 1.3 + 0.9 first variable", "a = 1.3, b = 0.9", "a = 0.9, b = 1.3"]
    assert statuses(with_table, "1a", *lines) == ["correct", "correct", "unreadable"]
    assert statuses(with_table, "1b", "3.55 kg", "3.55 twelfths") == ["correct", "unreadable"]
    assert statuses(without, "2a", "second variable = 1.12 first variable - 5.8") == ["correct"]
