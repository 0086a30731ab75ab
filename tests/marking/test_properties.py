"""Expected values come from Fraction and Decimal, which the marking does not use to compare."""

import gc
import time
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exgen
from exgen.expressions.syntax import parse

KEYS = [
    {"number": "3/5"},
    {"line": "Y = 11.9 - 0.65X"},
    {"point": (6, 8)},
    {"verdict": "possible"},
    {"choice": "B"},
]
PIECES = [
    *"0123456789..,,  ++--**//^==(())[]{}xXyYekr%$'\"\\_:;|<>!?&\n±√·½²₁°≈−…\u0302\u0305\u0307ıſİ",
    *["0.6", "1,234", "1 1/2", "sqrt", "\\frac", "\\sqrt", "\\overline", "\\text", "...", "=>"],
    *[" or ", " and ", " so ", " is ", "minus ", "not ", " kg", " thousand", "when x=2", "six"],
    *["y=", "r^2=", "(x-6)", "(y-8)/", "possible", "e99", "^30", "^(1/2)", " recurring", "(6,8)"],
]

fractions = st.builds(Fraction, st.integers(-9999, 9999), st.integers(1, 99))
scales = st.integers(1, 40)


def decimal(number, places, rounding=ROUND_HALF_UP):
    exact = Decimal(number.numerator) / number.denominator
    return f"{exact.quantize(Decimal(10) ** -places, rounding):f}"


@st.composite
def spellings(draw, number):
    """The number exactly, in one of the ways that students write it."""
    top, bottom, scale = abs(number.numerator), number.denominator, draw(scales)
    whole, rest = divmod(top, bottom)
    forms = [
        f"{top * scale}/{bottom * scale}",
        f"({top} ÷ {bottom})",
        rf"\frac{{{top}}}{{{bottom}}}",
        f"{whole} {rest}/{bottom}",
        rf"{whole}\dfrac{{{rest}}}{{{bottom}}}",
        f"√({top**2}/{bottom**2})",
        f"{top}√{scale}/({bottom}√{scale})",
        f"{top}/{bottom}".translate(str.maketrans("0123456789", "०१२३४५६७८९")),
    ]
    return (draw(st.sampled_from("-−–")) if number < 0 else "") + draw(st.sampled_from(forms))


@st.composite
def dressed(draw, text):
    before = ["", "r = ", "b_{yx}=", "ŷ ≈ ", "Answer: ", "The slope is ", "= ", "Rs. ", "(a) b1 = "]
    after = ["", ".", " kg", " marks", " (approx)", " (2 d.p.)", " \t", " km/h"]
    return draw(st.sampled_from(before)) + text + draw(st.sampled_from(after))


@settings(max_examples=400)
@given(fractions, fractions, st.data())
def test_a_number_is_correct_in_any_form_and_no_other_number_is(key, shift, data):
    typed = data.draw(dressed(data.draw(spellings(key))))
    assert exgen.mark(typed, number=key).rule == "exact"
    if shift:  # at least 1/99, which no rounding to two places can hide
        assert exgen.mark(typed, number=key + shift).status != "correct"


@settings(max_examples=300)
@given(fractions, st.integers(2, 8), st.sampled_from([-2, 2, 3, 10]), st.data())
def test_a_rounding_is_correct_and_its_neighbours_are_not(key, places, units, data):
    typed = decimal(key, places)
    assert exgen.mark(data.draw(dressed(typed)), number=key).status == "correct"
    moved = decimal(Fraction(typed) + Fraction(units, 10**places), places)
    assert exgen.mark(moved, number=key).status != "correct"
    cut = decimal(key, places, ROUND_DOWN)
    if abs(key - Fraction(cut)) > Fraction(1, 2 * 10**places) and Fraction(cut):
        assert exgen.mark(cut, number=key).status == ("partial" if places == 2 else "correct")


@settings(max_examples=300)
@given(
    fractions, fractions, fractions.filter(bool), scales, st.sampled_from(["yx", "XY"]), st.data()
)
def test_a_line_is_correct_in_any_form_and_no_other_line_is(a, b, shift, k, letters, data):
    def n(number):
        return f"({data.draw(spellings(number))})"

    y, x = letters
    forms = [
        lambda: f"{y} = {n(a)} + {n(b)}{x}",
        lambda: f"{n(b)}*{x} + {n(a)} = {y}",
        lambda: f"{k}{y} - {n(k * b)}{x} - {n(k * a)} = 0",
        lambda: f"{y} - {n(a + b * k)} = {n(b)}({x} - {k})",
        lambda: f"({y} - {n(a + b * k)})/({x} - {k}) = {n(b)}",
        lambda: f"({n(a * k)} + {x}{n(b * k)})/{k}",
    ]
    typed = data.draw(st.sampled_from(forms))()

    def against(intercept, slope):
        return exgen.mark(typed, line=f"{y} = ({intercept}) + ({slope})*{x}")

    assert against(a, b).rule == "exact"
    assert against(a + 100 * shift, b).status != "correct"
    assert against(a, b + shift).status != "correct"


@given(fractions, fractions, st.sampled_from(["({}, {})", "{}; {}", "y = {1}, x = {0}"]), st.data())
def test_a_point_is_correct_in_any_form_but_not_in_any_order(x, y, form, data):
    typed = form.format(data.draw(spellings(x)), data.draw(spellings(y)))
    assert exgen.mark(typed, point=(x, y)).rule == "exact"
    if abs(x - y) > Fraction(1, 100):
        assert exgen.mark(typed, point=(y, x)).status != "correct"


@settings(max_examples=200)
@given(st.text("abcdfghjkqvwz", min_size=3, max_size=8).map("q{}".format), st.data())
def test_a_word_that_is_in_no_lexicon_is_never_passed_over(word, data):
    """Only a label before an equals sign, or a reason, may hold such a word."""
    answers = ["0.6 kg", "11.9 - 0.65X", "6 and 8", "it is possible", "not impossible"]
    answer, key = data.draw(st.sampled_from(list(zip(answers, [*KEYS[:4], KEYS[3]], strict=True))))
    assert exgen.mark(answer, **key).status == "correct"
    words = answer.split()
    words.insert(data.draw(st.integers(0, len(words))), word)
    assert exgen.mark(" ".join(words), **key).status == "unreadable"


@given(st.integers(1, 999), st.integers(1, 999), st.sampled_from([" = ", " or ", "; ", " => "]))
def test_two_different_numbers_never_earn_marks(first, second, joint):
    result = exgen.mark(f"r = {first}{joint}{second}", number=first)
    assert exgen.mark(f"{second}{joint}{first}", number=first).marks == result.marks
    assert result.marks == (first == second)


@settings(max_examples=500)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gets_a_result(typed):
    for key in KEYS:
        result = exgen.mark(typed, **key)
        assert result.say
        assert bool(result.read_as) == (result.status != "unreadable")


EXPLOSIVE = [
    "9^9^9",
    "2^2^2^2^2^2",
    "((9^30)^30)^30",
    "1e999999999",
    "1e-999999999",
    "1e" + "9" * 280,
    "10^-99999",
    "1." + "0" * 100 + "1",
    "(" * 500 + "1" + ")" * 500,
    "(" * 45 + "1" + ")" * 45,
    "-" * 90 + "1",
    "√" * 90 + "2",
    "sqrt(1+" * 12 + "2" + ")" * 12,
    "\\sqrt" * 150 + "2",
    "\\frac{1}{" * 90 + "2" + "}" * 90,
    "sqrt(10^30*10^30*10^30+7)",
    f"sqrt({2**900 + 1})",
    "(99^30+1)^(29/2)",
    "+".join(f"√{n}" for n in range(2, 30)),
    "*".join(["9^30"] * 20),
    "+".join(["1"] * 400),
    "=".join(["0.6"] * 40),
    "." * 999,
    "1 " * 499,
    "not " + "really " * 100,
    "ﷺ" * 999,
    "7" * 10**6,
]


@pytest.fixture
def no_collections():
    """Collecting the whole test run's garbage can itself take 50 ms."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collections")
@pytest.mark.parametrize("typed", EXPLOSIVE, ids=range(len(EXPLOSIVE)))
@pytest.mark.parametrize("form", ["{}", "Y = X + {}", "({}, 8)"])
def test_explosive_input_is_refused_quickly(typed, form):
    exgen.mark("1 + 1", number=2)  # builds the parser
    for key in KEYS:
        start = time.thread_time()
        result = exgen.mark(form.format(typed), **key)
        assert time.thread_time() - start < 0.05
        assert result.status == "unreadable"


def test_formulas_of_one_shape_keep_their_own_numbers():
    for numbers in (["1", "2.5", ".75"], ["30", "4", "5"]):
        tree = parse("b1 * {} + f({}, x2)^{}".format(*numbers))
        assert [node.words[0] for node in tree.walk() if node.op == "number"] == numbers
