"""Whatever a formula comes to is stored, reopened and marked rightly, or refused with its line."""

from decimal import ROUND_HALF_UP, Decimal, localcontext
from random import Random

import pytest

import exgen
from exgen import ExgenError
from exgen.api import draw_key
from exgen.bank.generating import problems
from exgen.expressions.evaluate import value_of
from exgen.expressions.printing import decimal
from exgen.marking.judging.judge import judge, judge_problem
from exgen.sets.formats import Options
from exgen.sets.key_file import load_key, save_key
from exgen.writers import WRITERS

TEMPLATE = """\
title: T
data: {{a: 2..3}}
let:
  v: {v}
  w: {w}
question: Take <<a>>.
parts:
  first:
    ask: Find it.
    number: v
    places: {places}
    marks: {marks}
    within: -abs(w) - abs(v)..abs(w) + abs(v)
    mistakes:
      other: {{number: w, say: No., marks: {part_marks}}}
  second:
    ask: Add.
    number: first + w
    places: {places}
  third:
    ask: Join.
    line: Y = second + v * X
    places: {places}
"""


def formula(random, depth):
    """A formula, and its value by Python's decimals."""
    if not depth:
        power = random.choice([-150, -40, -9, 9, 20, 40, 150])
        whole = random.choice([1, 2, 3, 7, 12, 99999999977])
        return random.choice(
            [(f"10^{power}", Decimal(10) ** power)] + [(str(whole), Decimal(whole))] * 6
        )
    (one, a), (other, b) = (formula(random, random.randrange(depth)) for _ in "ab")
    return random.choice(
        [
            (f"sqrt(abs({one}))", abs(a).sqrt()),
            (f"sqrt(sqrt(abs({one})))", abs(a).sqrt().sqrt()),
            (f"(abs({one}) + 1)^(-3/2)", (abs(a) + 1).sqrt() ** -3),
            (f"({one})^3", a**3),
            (f"({one}) + ({other})", a + b),
            (f"({one}) - ({other})", a - b),
            (f"({one}) * ({other})", a * b),
            (f"({one}) / (abs({other}) + 1)", a / (abs(b) + 1)),
        ]
    )


def reopened(path):
    save_key(draw_key(path, versions=1, seed=0), path.parent)
    return load_key(path.parent)


@pytest.mark.parametrize("seed", range(40))
def test_any_value_is_marked_rightly_or_refused(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(problems, "TRIES", 2)
    random, path = Random(seed), tmp_path / "own.yaml"
    with localcontext(prec=2000):
        (v, first), (w, step) = formula(random, 3), formula(random, 2)
        places = random.choice([0, 2, 2, 8])
        marks, part_marks = random.choice([(1, 0), (0.01, 0), (999.99, 999.98), (1.33, 0.07)])
        text = TEMPLATE.format(v=v, w=w, places=places, marks=marks, part_marks=part_marks)
        path.write_text(text)
        try:
            key = reopened(path)
        except ExgenError as error:
            assert error.message.place.file.endswith("own.yaml") and error.message.place.line
            assert exgen.lint(path, draws=1)[0].faults
            return
        for part, value in zip(key.sheets[0].parts, (first, first + step), strict=False):
            near = value.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
            if near:
                assert judge(part, f"{near.normalize():f}").status == "correct", text
            assert judge(part, f"{5 * abs(near) + 3 * abs(round(step)) + 7:f}").status != "correct"
    judge_problem(key.sheets[0].problems[0], {"1a": "5", "1b": "6", "1c": "Y = 6 + 5X"})
    for name in ("moodle", "practice") if seed % 8 == 0 else ():
        WRITERS[name].render(key, Options())


@pytest.fixture
def problem_of(tmp_path):
    def drawn(text):
        (tmp_path / "own.yaml").write_text(f"title: T\nquestion: Q\n{text}")
        return reopened(tmp_path / "own.yaml").sheets[0].problems[0]

    return drawn


def test_a_root_of_a_root(problem_of):
    (part,) = problem_of("data: {a: 5}\nparts: {p: {ask: A, number: sqrt(sqrt(a))}}").parts
    assert part.exact == ("sqrt(sqrt(5))",)
    assert [judge(part, typed).marks for typed in ("1.50", "2.24")] == [1, 0]


def test_surds_that_cancel_round_and_compare_as_what_is_left():
    one = "(1 + sqrt(2)) * (sqrt(2) - 1)"
    for last in range(5, 100, 10):
        assert decimal(value_of(f"{one} * 1.1{last:02}"), 2) == f"{1.1 + (last + 5) / 1000:g}"
    assert value_of(f"{one} = 1 and sign({one} - 1) = 0 and sign(sqrt(2) / 10^90) = 1")


def test_a_plot_too_large_to_store_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(problems, "TRIES", 2)
    (tmp_path / "own.yaml").write_text(
        "title: T\ndata: {kind: pairs}\nquestion: <<f>>\nparts: {p: {ask: A, number: n}}\n"
        "pieces: {f: {plot: {ring: '(10^400, 1)'}}}"
    )
    with pytest.raises(ExgenError, match=r"own\.yaml, line 5, .*too large or too small to plot"):
        reopened(tmp_path / "own.yaml")


def test_a_list_too_long_to_follow_through_is_refused(problem_of, monkeypatch):
    monkeypatch.setattr(problems, "TRIES", 2)
    with pytest.raises(ExgenError, match=r"own\.yaml, line 7, parts\.q: .*too long to store"):
        problem_of(
            f"data: {{a: 7}}\nlet: {{s: '[{'1, ' * 200}1] / a^5'}}\nparts:\n"
            "  p: {ask: A, number: a}\n  q: {ask: B, number: sum(s * p)}"
        )


def test_a_topic_s_function_follows_through(problem_of):
    problem = problem_of(
        "data: {a: -0.8}\nparts:\n  p: {ask: A, number: a}\n  q: {ask: B, number: -0.45}\n"
        "  r: {ask: C, number: 'shared_sign(p, q) * sqrt(p * q)'}"
    )
    assert problem.parts[2].answer == "-0.6"
    for typed, marks in (("-0.63", 1), ("0.63", 0)):  # the root of 0.8 × 0.5 is 0.632
        assert judge_problem(problem, {"1a": "-0.8", "1b": "-0.5", "1c": typed})[2].marks == marks
    assert judge_problem(problem, {"1a": "-0.8", "1b": "0.5", "1c": "0.63"})[2].marks == 0
