"""Exports of a set that has been amended or added to, or whose sheets differ."""

import json
import re
import time
from pathlib import Path

import pytest
from documents.amending import after, holding
from lms.readers import BLANK, blanks, engine_for, matching, quiz, stems
from lms.samples import FORMATS, export, files_of, key_of, part, shown, tree
from msgspec.structs import replace

from exgen.api import draw_key
from exgen.errors import ExgenError
from exgen.sets.key_file import load_key
from exgen.sets.problems import Mistake
from exgen.writers import WRITERS

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:pyslet")
every_format = pytest.mark.parametrize("name", FORMATS)

HERE = Path(__file__).parent
ISSUED = key_of(
    [
        part("1a", "line", "5", "-1/2", marks="3"),
        part("1b", "number", "4/7", mistakes=(Mistake("half", ("2/7",), "Half.", "1"),)),
        part("1c", "choice", "B", options=("up", "down")),
        part("1d", "number", "9", marks="1"),
    ],
    [part("2", "number", "1")],
    [part("3", "verdict", "possible", marks="1")],
    [part("4", "number", "7")],
    sheets=("K7QM-3F", "A3CD-EF"),
)
STEPS = (
    "1a drop",
    "1b marks 5",
    "1c everyone",
    "1d everyone",
    "2 drop",
    "3 everyone",
    "4 everyone",
)
AMENDED = after(ISSUED, *STEPS)  # out of 0 + 5 + 2 + 1, then 1, then 2


def documents(name, key):
    return [tree(c) for path, c in files_of(name, key).items() if path.endswith((".xml", ".dat"))]


def found(name, key, path):
    return [each for root in documents(name, key) for each in root.xpath(path)]


def steps(name, key):
    return " ".join(map(str, WRITERS[name].steps(key)))


def identifiers(name, key):
    """Each name that the LMS knows a question, a pool or the quiz by."""
    content = b"".join(files_of(name, key).values()).decode("latin-1")
    return set(re.findall(r"exgen_\w+|(?<=object_id>)\w+|\$course\$[^\]]+", content))


def test_moodle_keeps_every_box_and_weighs_it_as_amended():
    before, now = (stems(quiz(key))[0] for key in (ISSUED, AMENDED))
    assert len(blanks(before)) == 5
    assert [weight for weight, _ in blanks(now)] == [0, 0, 5, 2, 1]
    assert "8 for problem 1, 1 for problem 3, 2 for problem 4." in steps("moodle", AMENDED)
    *dropped, (_, number), (_, options), (_, given) = blanks(now)
    assert [matching(number, typed)[0] for typed in ("0.57", "0.29", "3")] == [1, 0.5, 0]
    assert [share for share, _, _ in options] == [1, 1]
    assert matching(given, "123")[0] == 1
    assert BLANK.findall(now)[-1][1] == "SHORTANSWER"  # whose * fits words too
    for _, alternatives in dropped:  # or Moodle refuses the question
        assert any(share == 1 for share, _, _ in alternatives)
    assert "(not marked)" in now and "(5 marks)" in now and "(1 mark, given to everyone)" in now
    assert "nothing for an empty box" in steps("moodle", AMENDED)


def test_moodles_boxes_keep_their_order_under_any_one_amendment():
    def boxes(key):
        return [to[0][1].split(":")[0] for _, to in blanks(stems(quiz(key))[0])]

    for label in ("1a", "1b", "1c", "1d"):
        for change in ("drop", "everyone", "marks 4/3"):
            key = after(ISSUED, f"{label} {change}")
            assert boxes(key) == ["5", "-0.5", "0.57", "A. up", "9"]


def test_qti_scores_the_amended_marks_even_for_nothing_typed():
    files = files_of("qti", AMENDED)
    first, third, fourth = (files[f"exgen_{ISSUED.id}_{n}_K7QM3F.xml"] for n in (1, 3, 4))
    most = "outcomeDeclaration[@identifier='MAXSCORE']//value"
    assert [tree(each).findtext(most) for each in (first, third, fourth)] == ["8", "1", "2"]
    submit = engine_for(first)
    for typed, score in {"0.57": 8, "0.29": 5.5, "3": 3, "": 3}.items():
        assert submit([("part_1b_answer", typed), ("part_1c_answer", "A")])["SCORE"].value == score
    assert engine_for(fourth)([])["SCORE"].value == 2


def test_amended_packages_are_valid(faults):
    for path, content in files_of("qti", AMENDED).items():
        if path.startswith("exgen_"):
            assert faults("qti21/www.imsglobal.org/xsd/imsqti_v2p1.xsd", content) == []
    content = files_of("canvas", AMENDED)[f"exgen_{ISSUED.id}/exgen_{ISSUED.id}.xml"]
    assert faults("qti12/asi/ims_qtiasiv1p2.xsd", content) == []


def test_canvas_is_out_of_the_amended_marks():
    assert found("canvas", AMENDED, "//points_per_item/text()") == ["8", "1", "2"]
    assert found("canvas", AMENDED, "/quiz/points_possible/text()") == ["11"]
    first, third, fourth = found("canvas", AMENDED, "//section/item[1]")
    number, options, given = (b.xpath("*/*//mattext/text()") for b in first.iter("response_lid"))
    assert "0" not in number and {"A", "B"} <= set(options) and {"9", "0"} <= set(given)
    assert "type 0 in each box" in first.findtext("presentation/material/mattext")
    assert third.xpath(".//response_label//mattext/text()") == ["possible", "impossible"]
    assert "fill_in_multiple_blanks_question" in third.xpath(".//fieldentry/text()")
    assert float(fourth.findtext(".//vargte")) < -1e6 < 1e6 < float(fourth.findtext(".//varlte"))
    assert "says what to type to earn its boxes' share (1c, 1d, 3, 4)" in steps("canvas", AMENDED)


def test_blackboard_is_out_of_the_amended_marks():
    items = found("blackboard", AMENDED, "//item[1]")
    assert [item.findtext(".//qmd_absolutescore_max") for item in items] == ["8", "1", "2"]
    accepted = [[box.xpath("*/text()") for box in item.iter("or")] for item in items]
    assert [len(boxes) for boxes in accepted] == [3, 1, 1]
    assert accepted[1] == [["possible", "impossible"]]
    assert "0" in accepted[2][0]


@pytest.mark.parametrize("name", ["canvas", "qti", "blackboard"])
def test_a_dropped_choice_is_still_shown_but_has_no_box(name):
    content = b"".join(files_of(name, after(ISSUED, "1c drop")).values()).decode()
    assert "part_1c" not in content and "part_1d" in content
    assert re.search(r"\(not marked\)\s*A. up\s*B. down", shown(shown(content.partition("?>")[2])))


@every_format
def test_a_dropped_problem_has_no_pool_and_no_label_shifts(name):
    content = b"".join(files_of(name, AMENDED).values()).decode()
    assert set(re.findall("Sheet K7QM-3F, problem (.)", content)) == set("134")
    assert identifiers(name, AMENDED) < identifiers(name, ISSUED)
    assert "has no questions (2)" in steps(name, AMENDED)
    assert "import it again" in steps(name, AMENDED)
    assert "import it again" not in steps(name, ISSUED)
    nothing = after(ISSUED, *(f"{number} drop" for number in "1234"))
    assert "has no questions (1, 2, 3, 4)" in steps(name, nothing)
    with pytest.raises(ExgenError, match="nothing to mark"):
        export(name, nothing)


@every_format
def test_each_pool_holds_the_sheets_that_have_its_problem(name):
    content = b"".join(files_of(name, holding(ISSUED, [4], [1, 4])).values()).decode()
    assert set(re.findall(r"Sheet (\S+), problem (.)", content)) == {
        ("K7QM-3F", "4"),
        ("A3CD-EF", "1"),
        ("A3CD-EF", "4"),
    }
    assert "Problem 1" in content and "Problem 2" not in content


@every_format
def test_adding_a_sheet_changes_no_identifier(name):
    earlier = replace(ISSUED, sheets=ISSUED.sheets[1:])
    assert len(identifiers(name, earlier)) >= 8
    assert identifiers(name, earlier) < identifiers(name, ISSUED)


@pytest.mark.parametrize("name", [*FORMATS, "scorm"])
def test_a_format_1_key_has_the_identifiers_that_release_0_1_0_gave(name):
    stored = json.loads((HERE / "format-1-identifiers.json").read_text(encoding="utf-8"))
    key = load_key(HERE.parent / "whole/format-1-app/quick-quiz")
    if name == "scorm":
        assert sorted(found(name, key, "//@identifier")) == stored[name]
    else:
        assert sorted(identifiers(name, key)) == stored[name]


@pytest.mark.parametrize("name", [*FORMATS, "scorm"])
def test_the_steps_are_the_notes_and_are_quick_for_a_thousand_sheets(name):
    assert export(name, AMENDED).notes == WRITERS[name].steps(AMENDED)
    key = draw_key(versions=2, seed=1)
    large = replace(key, sheets=key.sheets * 500)
    began = time.process_time()
    assert WRITERS[name].steps(large) == WRITERS[name].steps(key)
    assert time.process_time() - began < 0.25
    assert not re.search(
        "`exgen|--format", " ".join(s.in_app(HERE) for s in export(name, ISSUED).notes)
    )
