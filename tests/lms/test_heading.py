"""The line by which a download names a version."""

import csv
from random import Random

import pytest

from exgen.api import draw_key
from exgen.sets.lms_heading import heading, sheet_and_problem
from exgen.sets.sheet_ids import ALPHABET, DIGITS, LETTERS


def test_any_heading_is_read_back_from_among_other_words():
    random = Random(1)
    for _ in range(200):
        id = "".join(map(random.choice, (LETTERS, DIGITS, LETTERS, ALPHABET, "-", *[ALPHABET] * 2)))
        number = random.randrange(1, 400)
        text = f"Do 3 of these.   {heading(id, number)}      12 shops sell 40 hats."
        assert sheet_and_problem(text) == (id, number)


@pytest.mark.parametrize(
    "text",
    [
        "Sheet K7QM-3F, problem 2",
        "SHEET K7QM-3F, PROBLEM 2 A shop",
        "Blatt K7QM-3F, Aufgabe Nr. 2\n12 Läden",
        "K7QM-3F lap, 2. feladat",
        "试卷K7QM-3F，第2题",
        "Write an id such as A3CD-EF on page 1 too.   Sheet K7QM-3F, problem 2   A shop",
    ],
)
def test_the_words_do_not_matter(text):
    assert sheet_and_problem(text) == ("K7QM-3F", 2)


def test_an_ordinary_answer_is_not_a_heading():
    typed = ["K7QM-3F", "2 K7QM-3F", "K7QM-3F 1a", "K7QM-3F r = 1", "K7QM-3F: 0.65", "K7QM-3F -2"]
    typed += ["Y3X4-4X + 2", "x3y4-4x and 2", "2026-12, week 3", "part 1: 11.9; part 2: -0.65"]
    typed += [part.answer for sheet in draw_key(versions=5, seed=1).sheets for part in sheet.parts]
    assert [text for text in typed if sheet_and_problem(text)] == []


def test_real_downloads_name_each_problem_in_its_own_column(reference):
    with (reference / "cases/moodle/sv.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    for row in rows:
        found = {title: named for title in row if (named := sheet_and_problem(row[title]))}
        assert list(found) == [f"Fråga {number}" for number in range(1, 9)]
        for title, (id, number) in found.items():
            assert f"Sheet {id}, problem {number} " in row[title]
