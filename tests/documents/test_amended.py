"""Documents of a set that has been amended, or whose sheets hold different problems."""

import re

import pytest
from documents import samples
from documents.amending import after, holding
from documents.reading import compiled, words

from exgen.documents.solutions import solutions_of
from exgen.sets.formats import Options
from exgen.writers import WRITERS

ISSUED = samples.key_of([samples.table_problem(1, 5), samples.mixed_problem(2)])  # 2 marks a part


@pytest.fixture(params=["pdf", "html", "latex", "docx"])
def texts(request, program, tmp_path):
    """The words of a key's handout and of its solutions, with no spaces."""

    def read(path, content):
        if path.endswith(".tex"):
            path, content = ".pdf", compiled(content, program("pdflatex"), tmp_path)
        return "".join(words(path, content).split())

    return lambda key: [
        read(*f) for f in WRITERS[request.param].render(key, Options()).files.items()
    ]


def test_every_part_shows_what_it_is_now_worth(texts):
    handout, solutions = texts(after(ISSUED, "1a drop", "1b marks 3.5", "2d everyone"))
    marks = ["notmarked", "3.5marks", *["2marks"] * 3, "2marks,giventoeveryone"]
    for text in (handout, solutions):
        assert re.findall(r"\[([^]]*mark[^]]*)\]", text) == marks * 2
    assert handout.count("/11.5") == 2
    assert all(f"Answer{label}:" in handout for label in ("1a", "1b", "2c", "2d"))
    assert "HIDDEN" not in handout and "1234.56" not in handout
    assert "1a(notmarked),1b(3.5),2a(2),2b(2),2c(2),2d(2,giventoeveryone);11.5inall." in solutions
    assert solutions.count("X(notmarked)") == solutions.count("0.77(giventoeveryone)") == 2


def test_a_problem_keeps_its_number_on_a_sheet_without_the_others(texts):
    handout, solutions = texts(holding(ISSUED, [2], [1]))
    assert re.findall(r"(\d)Startofproblem(\d)", handout) == [("2", "2"), ("1", "1")]
    assert re.findall(r"Mark_*/(\d)", handout) == ["8", "4"]
    assert re.findall(r"(\d)HIDDENtitle", solutions) == ["2", "1"]
    assert "1a(2),1b(2),2a(2),2b(2),2c(2),2d(2).Eachsheetgivesitsowntotal." in solutions


def test_a_total_of_thirds_says_why_it_is_not_the_sum_shown():
    marks = solutions_of(after(ISSUED, "2a drop", "2 marks 4")).marks
    assert marks.endswith("2b (1.33), 2c (1.33), 2d (1.33); 8 in all, added before rounding.")
