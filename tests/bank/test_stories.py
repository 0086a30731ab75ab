import json
from fractions import Fraction

import oracle
import pytest

import exgen
from exgen.api import draw_key
from exgen.marking.judging.judge import judge_problem
from exgen.sets.vocabulary import texts_of


@pytest.fixture
def problems_of(tmp_path):
    def drawn(template, x, y, text="A survey.", versions=12, **choices):
        story = {"text": text, "x": x, "y": y, "trend": "rising"}
        path = tmp_path / "own.yaml"
        path.write_text(json.dumps({"problems": [{"template": template, "story": story}]}))
        return [s.problems[0] for s in draw_key(path, versions=versions, seed=1, **choices).sheets]

    return drawn


@pytest.mark.parametrize(
    ("x", "y", "units", "is_neat"),
    [
        ("20000..80000", "5000..20000", (1000, 500), True),
        ("2..24", "200..500", (1, 10), True),
        ("1.5..2", "2..4", (Fraction(1, 100), Fraction(1, 20)), True),
        ("100..900 step 50", "100..900 step 50", (50, 50), True),
        ("20000..80000", "2..20", (1000, 1), False),
    ],
)
def test_a_table_fills_its_range_in_round_steps(problems_of, x, y, units, is_neat):
    ranges = {"x": x, "y": y}
    for problem in problems_of("both-lines", *({"name": v, "range": ranges[v]} for v in "xy")):
        columns = [list(map(Fraction, problem.given[v])) for v in "xy"]
        for values, text, unit in zip(columns, (x, y), units, strict=True):
            low, high = map(Fraction, text.split()[0].split(".."))
            assert low <= min(values) and max(values) <= high
            assert max(values) - min(values) >= (high - low) / 4
            assert all(value % unit == 0 for value in values)
        fit = oracle.fit(*columns)
        assert not is_neat or all(100 * v % 1 == 0 for v in (fit.yx[1], fit.xy[1], fit.r))
        oracle.check(problem)


def test_a_summary_keeps_units_and_capitals(problems_of):
    x, y = {"name": "English mark", "unit": "marks"}, {"name": "Height", "unit": "cm"}
    (problem,) = problems_of("lines-from-summary", x, y, "English marks and heights.", 1)
    assert "the English mark and $Y$ the height (cm)" in texts_of(problem.question)


@pytest.mark.parametrize("worksheet", ["class-test", "revision"])
def test_no_sheet_tells_a_story_twice(worksheet):
    for sheet in draw_key(
        worksheet, versions=20 if worksheet == "class-test" else 2, seed=3
    ).sheets:
        names = [p.vocabulary.names for p in sheet.problems if p.vocabulary and p.vocabulary.names]
        assert len({str(pair).lower() for pair in names}) == len(names) >= 4


@pytest.mark.parametrize(
    ("currency", "heading", "typed"),
    [
        ("₹", "lakh rupees", ["{} lakh rupees", "₹{} lakh", "Rs. {} lakhs"]),
        ("GBP", "thousand pounds", ["{} thousand pounds", "£{}k"]),
        ("euros", "thousand euros", ["€{} thousand"]),
        ("yen", "hundred thousand yen", ["{} hundred thousand yen"]),
    ],
)
def test_money_follows_the_currency(tmp_path, currency, heading, typed):
    path = tmp_path / "own.yaml"
    path.write_text("currency: dollar\nproblems: [{template: predict-value, story: income-saving}]")
    made = exgen.make(path, versions=1, currency=currency, formats="html", out=tmp_path / "set")
    for key in (made.key, draw_key(made.folder, versions=1)):
        (problem,) = key.sheets[0].problems
        assert f"Income ({heading})" in texts_of(problem.question)
        for form in typed:
            results = judge_problem(problem, {"1b": form.format(problem.parts[1].answer)})
            assert results[1].status == "correct", form


def test_an_unknown_currency_is_refused_at_its_line(tmp_path):
    (path := tmp_path / "own.yaml").write_text("problems: [both-lines]\ncurrency: rupe")
    with pytest.raises(exgen.ExgenError, match=r"line 2.*Did you mean 'rupee'"):
        draw_key(path)


@pytest.mark.parametrize(
    "template", ["read-correlation", "interpret-line", "normal-equations", "predict-from-variances"]
)
def test_her_story_suits_any_kind_of_problem(problems_of, template):
    x, y = {"name": "Income", "range": "20000..80000"}, {"name": "Rent", "range": "5000..20000"}
    for problem in problems_of(template, x, y, versions=6):
        oracle.check(problem)
