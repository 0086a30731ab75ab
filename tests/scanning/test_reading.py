"""Reading ink: what is settled must earn what it would have, typed."""

import random
from collections import defaultdict
from fractions import Fraction
from itertools import groupby, product
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import ImageDraw
from scanning import simulated

import exgen
from exgen import api
from exgen.scanning import likelihoods, settling
from exgen.scanning.model import SYMBOLS
from exgen.scanning.numbers import may_have_lost_point, number_in


def test_likelihoods_are_the_sums_over_every_path():
    chances = np.zeros((5, len(SYMBOLS) + 1))
    chances[:, :3] = np.random.default_rng(1).dirichlet([1, 1, 1], 5)
    sums = defaultdict(float)
    for path in product(range(3), repeat=5):
        text = "".join(SYMBOLS[step - 1] for step, _ in groupby(path) if step)
        sums[text] += chances[range(5), path].prod()
    assert likelihoods.likelihoods(chances, list(sums)) == pytest.approx(list(sums.values()))


def test_a_reading_is_settled_by_its_marks_and_by_those_that_follow_from_it():
    problem = api.draw_key("residuals", versions=1, seed=1).sheets[0].problems[0]
    fitted, residual = (Fraction(part.exact[0]) for part in problem.parts[:2])

    def flaws(first, second):
        guesses = (
            settling.PossibleAnswers({str(float(number)): p for number, p in chances.items()}, None)
            for chances in (first, second)
        )
        return settling.flaws(problem, dict(zip(("1a", "1b"), guesses, strict=True)))

    right, followed, far = {residual: 1}, {residual - 20: 1}, fitted + 31
    assert flaws({fitted: 0.9, far: 0.1}, right) == {}
    assert flaws({fitted: 0.55, far: 0.45}, right) == {"1a": "unsure"}
    assert flaws({far: 0.999, fitted: 0.001}, right) == {"1a": "unsure"}
    assert flaws({far: 0.6, fitted + 20: 0.4}, right) == {}
    assert flaws({far: 0.999, fitted + 20: 0.001}, followed) == {"1a": "unsure", "1b": "follows"}


@pytest.mark.parametrize("damage", ["", *simulated.DAMAGE])
def test_what_is_settled_earns_the_marks_that_it_would_typed(damage, reference, model, tmp_path):
    tally = simulated.trial(tmp_path, reference, damage, sheets=1, seed=2, writers=[simulated.NEAT])
    assert tally.different == 0
    if damage in ("", "pencil", "staple"):
        assert tally.settled >= 0.75 * tally.parts
    elif damage != "fold":
        assert 0 < tally.settled < tally.parts


def test_empty_boxes_are_blank_and_unclear_ones_go_to_the_teacher(reference, model, tmp_path):
    sources = ["r-from-coefficients"] * 4 + ["true-or-false"] * 4 + ["predict-value"]
    made = exgen.make(*sources, versions=1, seed=1, formats="pdf", compact=True, out=tmp_path)
    ((entry, page),) = simulated.printed(tmp_path)
    boxes = {(box["part"], box["field"]): box for box in entry["boxes"]}
    hand, canvas = simulated.Hand(reference, simulated.NEAT, random.Random(1)), ImageDraw.Draw(page)

    def pixels(*box):
        return [side * simulated.SCALE for side in boxes[box]["rect"]]

    left, top, _, _ = pixels("2", "value")
    hand.write(page, "0.5", (left - 330, top + 30))
    left, top, right, bottom = pixels("3", "value")
    canvas.rectangle([left - 20, top - 20, right + 20, bottom + 20], fill=255)  # a torn corner
    hand.fill(page, boxes["4", "value"], "1/2", "stacked")
    for field in ("option:A", "option:B"):
        hand.fill(page, boxes["6", field], "✓")
    canvas.rectangle(pixels("7", "option:A"), fill=40)
    left, top, right, bottom = pixels("8", "option:B")
    canvas.ellipse([left - 18, top - 18, right + 80, bottom + 18], outline=40, width=4)
    hand.fill(page, boxes["9a", "intercept"], "1/2", "stacked")
    page.save(tmp_path / "page.jpg")

    (student,) = exgen.grade(made.folder, tmp_path / "page.jpg", pdf=False)
    outcomes = {a.part.label: a.doubt.code if a.doubt else a.status for a in student.answers}
    assert outcomes.pop("7") in ("paper.crossed_out", "paper.unseen", "paper.outside")
    assert outcomes == {
        "1": "blank",
        "2": "paper.outside",
        "3": "paper.unseen",
        "4": "paper.stacked",
        "5": "blank",
        "6": "paper.two_ticks",
        "8": "paper.outside",
        "9a": "paper.half_done",
        "9b": "paper.astray",  # the fraction may be its answer
    }


def test_answers_that_may_be_in_each_others_boxes_go_to_the_teacher(reference, model, tmp_path):
    options = {"versions": 3, "seed": 1, "formats": "pdf", "compact": True, "answers_only": True}
    made, rng = exgen.make("residuals", out=tmp_path, **options), random.Random(1)
    hand, pages = simulated.Hand(reference, simulated.NEAT, rng), []
    # For each box, the part whose right answer is written in it.
    layouts = [(None, 0, 1), (None, 1, 2), (1, None, None)]
    for (entry, page), sheet, layout in zip(
        simulated.printed(tmp_path), made.key.sheets, layouts, strict=True
    ):
        for box, whose in zip(entry["boxes"], layout, strict=True):
            if whose is not None:
                hand.fill(page, box, simulated.answer(sheet.parts[whose], rng, wrong=0)[1])
        pages.append(page)
    pages[0].save(tmp_path / "scan.pdf", save_all=True, append_images=pages[1:])
    marks = exgen.grade(tmp_path, tmp_path / "scan.pdf", pdf=False)
    assert [[answer.marks for answer in student.answers] for student in marks] == [
        [None, None, None],
        [0, 1, 1],
        [None, None, 0],
    ]
    empty = next(item for item in marks.review if item.answer and not item.answer.typed)
    api.decide(tmp_path, next(choice for choice in empty.choices if choice.word == "ok").edits)
    assert api.present_marks(tmp_path).marks[0].answers[0].marks == 0


def test_a_point_may_be_lost_from_any_likely_reading():
    steps = [{"3": 1}, {}, {"9": 0.9, "4": 0.1}, {}, {"4": 1}]
    rows = [[not step, *(step.get(symbol, 0) for symbol in SYMBOLS)] for step in steps]
    model = SimpleNamespace(chances=lambda ink: np.array(rows, float))
    writing = SimpleNamespace(
        characters="394", shapes="000", flaw=None, may_have_struck_digit=False, cut_out=list
    )
    assert number_in(writing, model, [], is_slope=False).chances["3.44"] > settling.MAY_EARN_MORE


def test_only_a_whole_number_far_above_the_answer_is_taken_to_have_lost_its_point():
    texts = "+6105", "-394", "61.05", "7", "405/100", "?", ""
    assert [text for text in texts if may_have_lost_point(text, -4.05)] == ["+6105", "-394"]
