"""The Moodle backup: whole in itself, shaped like Moodle's own, and marking as the XML does."""

import json
from hashlib import sha1
from zipfile import ZipFile

import pytest
from documents.amending import after
from lms.readers import blanks, quiz, stems
from lms.samples import HOSTILE, bank_files, export, files_of, hostile, key_of, part, shown, tree
from msgspec.structs import replace

from exgen.api import draw_key

QUIZ = "activities/quiz_1/quiz.xml"
SMALL = key_of(
    [part("1a", "line", "5", "-1/2", marks="3"), part("1b", "number", "4/7")],
    [part("2", "drawing")],
    [part("3a", "verdict", "possible", marks="1"), part("3b", "drawing")],
    [part("4", "number", "7")],
    sheets=("K7QM-3F", "A3CD-EF"),
)


def gaps(files):
    """For each question, what `blanks` gives for its code, but from the records that mark it."""
    root = tree(files["questions.xml"])
    by_id = {question.get("id"): question for question in root.iter("question")}
    for parent in root.xpath("//question[qtype='multianswer']"):
        found = []
        for gap in map(by_id.get, parent.findtext(".//sequence").split(",")):
            assert gap.findtext("parent") == parent.get("id")
            assert f"{{#{len(found) + 1}}}" in parent.findtext("questiontext")
            margins = {r[0].text: r[1].text for r in gap.iter("numerical_record")}
            answers = [
                (
                    pytest.approx(float(one.findtext("fraction")), abs=1e-6),
                    one.findtext("answertext"),
                    float(margins[one.get("id")]) if margins else 0,
                    one.findtext("feedback"),
                )
                for one in gap.xpath(".//answers/answer")
            ]
            found.append((int(gap.findtext("defaultmark")), answers))
        yield found


def split(share, answer, say):
    centre, _, margin = answer.partition(":") if answer[0] in "-0123456789" else (answer, "", "")
    return share, centre, float(margin or 0), say


@pytest.mark.parametrize("name", ["bank", "amended"])
def test_its_gaps_are_those_of_the_xml(name):
    if name == "bank":
        files = bank_files("moodle-quiz", "standard")
        xml = tree(bank_files("moodle", "standard")["lms/moodle.xml"])
    else:
        key = after(SMALL, "1a drop", "1b marks 5", "4 everyone")
        files, xml = files_of("moodle-quiz", key), quiz(key)
    expected = [
        [(weight, [split(*one) for one in answers]) for weight, answers in blanks(stem)]
        for stem in stems(xml)
    ]
    assert list(gaps(files)) == expected


@pytest.mark.parametrize(
    ("steps", "marks"), [((), [5, 1, 2]), (("1a drop", "3a marks 2.5", "4 drop"), [2, 2.5])]
)
def test_each_problem_is_a_random_question_with_its_marks(steps, marks):
    files = files_of("moodle-quiz", after(SMALL, *steps))
    settings, questions = tree(files[QUIZ]), tree(files["questions.xml"])
    assert list(map(float, settings.xpath("//maxmark/text()"))) == marks
    maxima = settings.xpath("quiz/grade/text() | quiz/sumgrades/text()")
    maxima += tree(files["activities/quiz_1/grades.xml"]).xpath("//grademax/text()")
    assert list(map(float, maxima)) == [sum(marks)] * 3
    referred = tree(files["activities/quiz_1/inforef.xml"]).xpath("//question_category/id/text()")
    assert referred == questions.xpath("question_category/@id")
    # In the quiz's own bank, so that restoring twice does not mix two editions.
    assert set(questions.xpath("//contextid/text()")) == {settings.get("contextid")}
    for number, condition in zip(
        (1, 3, 4), settings.xpath("//filtercondition/text()"), strict=False
    ):
        [id] = json.loads(condition)["filter"]["category"]["values"]
        names = questions.xpath(f"*[@id={id}]//question[parent=0]/name/text()")
        assert names == [f"Sheet {sheet.id}, problem {number}" for sheet in SMALL.sheets]


def test_nothing_that_gives_an_answer_away_shows_before_the_quiz_closes():
    settings = tree(files_of("moodle-quiz", SMALL)[QUIZ])[0]
    for name in ("correctness", "specificfeedback", "generalfeedback", "rightanswer"):
        assert settings.findtext(f"review{name}") == "16"  # after it closes
    assert not int(settings.findtext("reviewattempt")) & 0x1100  # just after, or while it is open
    assert settings.findtext("preferredbehaviour") == "deferredfeedback"
    assert settings.findtext("attempts_number") == "1"


def test_every_plot_is_stored_with_its_question():
    files = bank_files("moodle-quiz", "standard")
    stored = set()
    for file in tree(files["files.xml"]):
        checksum = file.findtext("contenthash")
        assert sha1(files[f"files/{checksum[:2]}/{checksum}"]).hexdigest() == checksum
        stored.add(tuple(map(file.findtext, ("itemid", "filearea", "filename"))))
    shown_in = {
        (question.get("id"), area, piece.partition('"')[0])
        for question in tree(files["questions.xml"]).xpath("//question[parent=0]")
        for area in ("questiontext", "generalfeedback")
        for piece in question.findtext(area).split("@@PLUGINFILE@@/")[1:]
    }
    assert stored == shown_in
    assert {area for _, area, _ in stored} == {"questiontext", "generalfeedback"}


def test_markup_stays_text():
    files = files_of("moodle-quiz", replace(hostile(), instructions="Use a <pen> & ink."))
    question = tree(files["questions.xml"]).find(".//question")
    assert shown(question.findtext("questiontext")).count(HOSTILE) >= 4
    assert question.findtext("questiontext").count("{#") == 2
    assert shown(question.findtext("generalfeedback")).count(HOSTILE) == 3
    settings = tree(files[QUIZ])[0]
    assert shown(settings.findtext("name")) == HOSTILE
    assert shown(settings.findtext("intro")) == "Use a <pen> & ink."


def test_the_same_key_gives_the_same_bytes():
    first, second = (draw_key("both-lines", versions=2, seed=816) for _ in range(2))
    assert export("moodle-quiz", first).files == export("moodle-quiz", second).files


def test_it_has_the_files_of_moodles_own_backup_and_no_element_that_lacks(reference):
    def paths(content):
        return {tuple(e.tag for e in (one, *one.iterancestors())) for one in tree(content).iter()}

    model = ZipFile(reference / "cases/moodle/quiz-backup.mbz")
    own = {name.replace("quiz_3", "quiz_1"): name for name in model.namelist() if ".xml" in name}
    files = bank_files("moodle-quiz", "standard")
    assert {name for name in files if ".xml" in name} == set(own)
    for name, theirs in own.items():
        assert paths(files[name]) <= paths(model.read(theirs)), name


def test_feedback_on_a_number_has_no_tex_since_moodle_never_typesets_it():
    root = tree(bank_files("moodle-quiz", "standard")["questions.xml"])
    said = " ".join(root.xpath("//plugin_qtype_numerical_question//feedback/text()"))
    assert "S<sub>xy</sub>" in said
    assert not any(sign in said for sign in ("\\", "<math", "$"))


def test_the_teacher_is_told_if_the_sheets_differ_in_their_problems():
    first, second = SMALL.sheets
    uneven = replace(SMALL, sheets=(first, replace(second, problems=second.problems[2:])))
    told = [
        any("gets every problem" in str(note) for note in export("moodle-quiz", key).notes)
        for key in (SMALL, uneven)
    ]
    assert told == [False, True]
