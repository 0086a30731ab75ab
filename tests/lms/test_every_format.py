"""What holds for all four exports."""

import re

import pytest
from lms.samples import FORMATS, HOSTILE, export, files_of, hostile, key_of, part, shown, tree

from exgen.api import draw_key
from exgen.errors import ExgenError
from exgen.sets.problems import Follows, Text

pytestmark = pytest.mark.parametrize("name", FORMATS)

FIELDS = {
    "moodle": ("//questiontext/text", "//generalfeedback/text"),
    "canvas": ("//presentation/material/mattext", "//itemfeedback[@ident='general_fb']//mattext"),
    "qti": ("//itemBody", "//modalFeedback[@title='Solution']"),
    "blackboard": ("//flow[@class='QUESTION_BLOCK']", "//itemfeedback[@ident='incorrect']"),
}


def texts(name, key):
    """What a student reads in the first question, and in its solution."""
    files = files_of(name, key)
    roots = [tree(files[path]) for path in files if path.endswith((".xml", ".dat"))]
    for path in FIELDS[name]:
        text = "".join(next(each for root in roots for each in root.xpath(path)).itertext())
        yield text if name == "qti" else shown(text)


def test_markup_and_other_scripts_survive(name):
    question, solution = texts(name, hostile())
    assert question.count(HOSTILE) >= 4  # story, heading, cell and ask
    assert solution.count(HOSTILE) == 3


def test_no_tag_shows_as_text(name):
    for text in texts(name, draw_key("both-lines", versions=1, seed=1)):
        assert not re.search("[<&][a-z/#]", text)


def test_the_solution_is_feedback_and_the_title_is_not_shown(name):
    key = key_of([part("1", "number", "1")], title="Method", solution=(Text("Worked."),))
    question, solution = texts(name, key)
    assert "Sheet K7QM-3F, problem 1" in question
    assert "to 2 decimal places" in question
    assert not re.search("Worked|Method", question)
    assert "Worked." in solution


def test_identifiers_are_stable_for_a_key_and_differ_between_keys(name):
    first, second = (draw_key("r-from-coefficients", versions=2, seed=seed) for seed in (1, 2))
    assert export(name, first) == export(name, first)

    def identifiers(key):
        content = b"".join(files_of(name, key).values())
        return set(re.findall(rb"exgen_\w+|(?<=object_id>)\w+", content))

    assert len(identifiers(first)) >= 2
    assert not identifiers(first) & identifiers(second)


def test_drawings_and_follow_through_are_named_and_drawings_carry_no_marks(name):
    follows = part("2b", "number", "1", follows=Follows("a", ("a",), {}))
    key = key_of([part("1", "drawing")], [part("2a", "drawing", marks="70"), follows])
    notes = " ".join(map(str, export(name, key).notes))
    assert "drawings are left out of the marks (1, 2a)" in notes
    assert re.search(r"no follow-through[^(]*\(2b\)", notes)
    assert f"lms/{name}." in notes
    question, _ = texts(name, key)
    assert "problem 2" in question
    assert "not marked here" in question
    assert not re.search(rb"\b7[02]\b", b"".join(files_of(name, key).values()))


def test_a_sheet_of_drawings_is_refused(name):
    with pytest.raises(ExgenError, match="drawing"):
        export(name, key_of([part("1", "drawing")]))
