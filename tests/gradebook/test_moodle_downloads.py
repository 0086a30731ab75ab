"""Moodle's Responses download: read in any language, checked, and one attempt counted."""

import re
import shutil
from datetime import datetime
from random import Random

import pytest
from gradebook.downloads import (
    FOUR,
    LANGUAGES,
    RIGHT,
    SHEETS,
    SIX,
    WRONG,
    new_set,
    rows_of,
    saved,
    sitting,
    table,
)
from lms.readers import blanks, stems
from lms.samples import bank, bank_files, shown, tree

import exgen
from exgen import ExgenError, api
from exgen.responses.attempts import Started
from exgen.responses.moodle_dates import started
from exgen.sets.key import Student
from exgen.sets.key_file import save_key
from exgen.tables.spreadsheets import as_xlsx

ANN, BO = "Ann Lee ann", "Bo Li bo"
THREE = [sitting(ANN, FOUR, 4, 9), sitting(ANN, RIGHT, 10, 10), sitting(ANN, SIX, 6, 11)]
every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture
def folder(tmp_path):
    return new_set(tmp_path / "set")


def grade(folder, *sittings, language="en", columns=(0, 1), **options):
    return exgen.grade(folder, saved(folder, table(sittings, language, columns)), **options)


def totals(marked):
    return {student.name: None if student.pending else student.marks for student in marked}


@every_language
@pytest.mark.parametrize("columns", [(0, 1), (0, 1, 2)])
def test_names_ids_and_marks_in_any_language(folder, language, columns):
    sittings = [
        sitting(ANN, RIGHT, 10, label="子问题 {}："),
        sitting(BO, SIX, 6, label="{}. zatia: "),
        sitting("Bo Li other", FOUR, 4, label="partie {}\xa0: "),
        sitting("Bo Li late", RIGHT, None),
    ]
    marked = grade(folder, *sittings, language=language, columns=columns)
    assert [(s.name, *s.ids.values(), s.marks, s.pending) for s in marked] == [
        ("Ann Lee", "ann@example.invalid", 10, 0),
        ("Bo Li", "bo@example.invalid", 6, 0),
        ("Bo Li", "other@example.invalid", 4, 0),
    ]
    assert [[*one.student.ids.values()] for one in marked.missing] == [["late@example.invalid"]]
    assert "1 attempt was not submitted" in str(marked.account[-1])


def test_a_site_with_no_emails_tells_namesakes_apart_by_its_ids_and_not_by_department(folder):
    rows = table([sitting(BO, SIX, 6), sitting(BO, FOUR, 4), sitting(ANN, RIGHT, 10)], "ru")
    for row, id in zip(rows, ("Номер", "bli", "boli", "alee"), strict=True):
        row[2:3] = [id, "Отдел" if row is rows[0] else "7Б"]
    marked = exgen.grade(folder, saved(folder, rows))
    assert [(s.ids, s.marks) for s in marked][:2] == [({"Номер": "bli"}, 6), ({"Номер": "boli"}, 4)]
    assert [row[0] for row in rows_of(folder / "marks/for-moodle.csv")][:2] == ["Номер", "bli"]


def test_a_download_that_is_mostly_of_those_who_made_no_attempt(folder):
    rows = table([sitting(ANN, RIGHT, 10)], "zh")
    rows += [["Roe", f"R{n}", f"r{n}@example.invalid", *["-"] * 9] for n in range(40)]
    marked = exgen.grade(folder, saved(folder, rows))
    assert (totals(marked), len(marked.missing)) == ({"Ann Lee": 10}, 40)


def test_attempts_are_matched_to_the_class_list_by_email(tmp_path):
    listed = (Student("Bo Li", {"Email": f"{id}@example.invalid"}) for id in ("bo", "other"))
    marked = grade(new_set(tmp_path, *listed), sitting("Bo Li OTHER", SIX, 6), language="eu")
    assert [(s.ids["Email"][:5], s.sheet) for s in marked] == [("other", " ".join(SHEETS))]
    assert [one.sheet for one in marked.missing] == [SHEETS[0]]


def test_a_download_with_its_times_and_grade_deleted(folder):
    rows = table([sitting(ANN, SIX, 6), sitting(ANN, RIGHT, 10)])
    rows[2][3] = "In progress"
    marked = exgen.grade(folder, saved(folder, [row[:4] + row[8:] for row in rows]))
    assert totals(marked) == {"Ann Lee": 6}


@every_language
@pytest.mark.parametrize("deleted", [(3,), (4,), (4, 5, 6), (3, 4, 5, 6), (3, 4, 5, 6, 7)])
def test_deleted_columns_lose_no_email_and_make_no_zero(folder, language, deleted):
    rows = table([*THREE, sitting(BO, RIGHT, None)], language)
    kept = [[cell for n, cell in enumerate(row) if n not in deleted] for row in rows]
    assert totals(exgen.grade(folder, saved(folder, kept))) == {"Ann Lee": 10}
    assert [row[0] for row in rows_of(folder / "marks/for-moodle.csv")[1:]] == [
        "ann@example.invalid"
    ]


def test_marks_without_a_deleted_question_are_not_sent_to_the_quizs_column(folder):
    rows = table([sitting(ANN, FOUR, 4)])
    exgen.grade(folder, saved(folder, [row[:8] + row[10:] for row in rows]))
    headings, (_, _, mark) = rows_of(folder / "marks/for-moodle.csv")
    assert (headings[-1].endswith("(out of 100)"), mark) == (True, "100")


def test_a_quiz_of_some_problems_is_marked_out_of_those(folder):
    rows = [row[:10] for row in table([sitting(ANN, SIX, 10)])]
    marked = exgen.grade(folder, saved(folder, rows))
    assert (marked[0].marks, marked[0].out_of, marked[0].pending) == (6, 6, 0)
    assert "not set problem 2" in marked.review[0].problem


def test_a_response_that_does_not_fit_the_boxes_is_left_to_the_teacher(folder):
    [student] = grade(folder, sitting(ANN, ("5; part 2: 1", *RIGHT[1:]), 8))
    assert [answer.status for answer in student.answers] == ["pending"] * 2 + ["correct"] * 2


@every_language
@pytest.mark.parametrize(
    ("columns", "advice"),
    [((1,), "tick 'question text'"), ((0,), "tick 'response'"), ((0, 2), "'response'|all three")],
)
def test_a_download_without_what_is_needed_says_what_to_tick(folder, language, columns, advice):
    with pytest.raises(ExgenError, match=advice):
        grade(
            folder, sitting(ANN, RIGHT, 10), sitting(BO, SIX, 6), language=language, columns=columns
        )


def test_right_answers_with_decimal_commas_are_refused_too(folder):
    with pytest.raises(ExgenError, match="seems to hold the right answers"):
        grade(folder, sitting(ANN, ("5", "-0,5", "0,57", *RIGHT[3:]), 0), language="ru")


def test_the_right_answers_to_the_whole_bank_are_refused(tmp_path):
    key = bank("standard")
    save_key(key, tmp_path)
    top, row = (cells[:8] for cells in table([sitting(ANN, RIGHT, 0)], "ru"))
    for number, stem in enumerate(stems(tree(bank_files("moodle", "standard")["lms/moodle.xml"]))):
        keys = (
            next(shown(a) for share, a, _ in listed if share == 1) for _, listed in blanks(stem)
        )
        boxes = (re.sub(r"^([-0-9.]+):.*", r"\1", text) for text in keys)
        top += [f"Вопрос {number + 1}", f"Правильный ответ: {number + 1}"]
        row += [shown(stem)[:60], "; ".join(f"part {n}: {b}" for n, b in enumerate(boxes, 1))]
    with pytest.raises(ExgenError, match="seems to hold the right answers"):
        exgen.grade(tmp_path, saved(tmp_path, [top, row]))


def test_a_class_that_got_everything_right_is_not_refused(folder):
    assert totals(grade(folder, sitting(ANN, RIGHT, 10), language="ru")) == {"Ann Lee": 10}


@pytest.mark.parametrize(("entries", "given"), [(SIX, 9), (SIX, 3), (WRONG, 1), (RIGHT, 9)])
def test_a_mark_that_was_changed_in_moodle_is_not_overwritten(folder, entries, given):
    sittings = sitting(ANN, entries, given), sitting(BO, FOUR, 4)
    marked = grade(folder, *sittings)
    assert totals(marked) == {"Ann Lee": None, "Bo Li": 4}
    [item] = marked.review
    assert f"Moodle's grade, {given}.00" in item.problem
    api.decide(folder, item.choices[0].edits)
    assert None not in totals(grade(folder, *sittings)).values()


@pytest.mark.parametrize(
    ("entries", "given", "marks"),
    [
        (("5", "-1/2", "4/7", *RIGHT[3:]), 6, 10),  # Moodle reads 4/7 as 4
        (("5", "-0,5", "0,57", *RIGHT[3:]), 6, 10),  # and 0,57 as 57, in English
        (("5", "-0,5", "0,57", *RIGHT[3:]), 10, 10),
        (("5", "", *RIGHT[2:]), 8, 6),  # each box alone
        (("5", "-0.5", "0.29", *RIGHT[3:]), 9, 9),
        (SIX, 5, 6),  # both questions were left at one mark
    ],
)
def test_what_moodle_is_known_to_mark_otherwise_raises_no_alarm(folder, entries, given, marks):
    marked = grade(folder, sitting(ANN, entries, given))
    assert (totals(marked), marked.review) == ({"Ann Lee": marks}, [])


@pytest.mark.parametrize(
    ("part", "change", "marks", "out_of"),
    [("1a", {"drop": True}, 2, 6), ("2", {"marks": 14}, 6, 20), ("2a", {"everyone": True}, 9, 10)],
)
def test_the_quiz_may_be_from_before_or_after_an_amendment(folder, part, change, marks, out_of):
    exgen.amend(folder, part, **change)
    marked = grade(folder, sitting(ANN, SIX, 6), sitting(BO, SIX, 10 * marks / out_of))
    assert (totals(marked), marked.review) == ({"Ann Lee": marks, "Bo Li": marks}, [])


@every_language
def test_the_rule_picks_the_attempt_however_the_rows_are_sorted(folder, language):
    sittings = [*THREE, sitting(ANN, WRONG, None, 12)]
    for seed, (rule, marks) in enumerate([(None, 10), ("first", 4), ("last", 6), ("highest", 10)]):
        Random(seed).shuffle(sittings)
        marked = grade(folder, *sittings, language=language, attempt=rule)
        assert (totals(marked), marked.review, marked.settled) == ({"Ann Lee": marks}, [], [])


def test_a_blank_attempt_that_was_submitted_is_the_last(folder):
    marked = grade(folder, *THREE, sitting(ANN, [""] * 5, 0, 12), attempt="last")
    assert totals(marked) == {"Ann Lee": 0}


def test_the_set_remembers_the_rule(folder):
    grade(folder, *THREE, attempt="first")
    exgen.amend(folder, "2a", marks=5)
    assert rows_of(folder / "marks/gradebook.csv")[1][-3:-1] == ["6", "12"]
    assert 6 in exgen.totals(folder).table()[1]
    present = api.present_marks(folder)
    assert (totals(present.marks), present.is_written) == ({"Ann Lee": 6}, True)
    assert totals(grade(folder, *THREE)) == {"Ann Lee": 6}
    with pytest.raises(ExgenError, match="'best' is no rule"):
        grade(folder, *THREE, attempt="best")


@pytest.mark.parametrize(("mark", "total"), [(0, 6), (3, 7)])
def test_no_total_is_final_while_another_attempt_may_beat_it(folder, mark, total):
    sittings = sitting(ANN, SIX, 6), sitting(ANN, (*RIGHT[:2], "", "see margin", "A. x"), 4, 2)
    marked = grade(folder, *sittings)
    assert totals(marked) == {"Ann Lee": None}
    api.override(folder, marked.review[0].subject, mark=mark)
    marked = grade(folder, *sittings)
    assert (totals(marked), marked.review) == ({"Ann Lee": total}, [])


@pytest.mark.parametrize(("choice", "marks"), [(0, 4), (1, 10), (2, 6)])
def test_the_teacher_may_count_any_attempt(folder, choice, marks):
    [item] = grade(folder, *THREE).by_rule
    api.decide(folder, item.rivals[choice].choice.edits)
    marked = grade(folder, *THREE)
    assert (totals(marked), marked.review) == ({"Ann Lee": marks}, [])


def test_two_downloads_of_one_attempt_are_one_attempt(folder):
    paths = (saved(folder, table(THREE[:1], one), f"{one}.csv") for one in ("en", "zh"))
    marked = exgen.grade(folder, *paths)
    assert (totals(marked), marked.review, marked.by_rule) == ({"Ann Lee": 4}, [], [])


def test_a_paper_handed_in_after_the_quiz_is_compared_with_the_attempt_that_counts(tmp_path):
    folder = new_set(tmp_path, Student("Ann Lee"), Student("Bo Li"))
    grid = [["sheet", "name", "1a", "1b", "2a", "2b"], [SHEETS[0], "Ann Lee", "", "", "9", ""]]
    marked = exgen.grade(folder, saved(folder, table(THREE)), saved(folder, grid, "grid.csv"))
    assert totals(marked) == {"Ann Lee": None}
    assert [rival.marks.marks for rival in marked.review[0].rivals] == [10, 3]


def test_months_that_cannot_be_read_are_not_guessed_at(folder):
    dates = "28 Ocak 2027  09:00", "2 Şubat 2027  09:00", "3 Şubat 2027  09:00"
    sittings = [sitting(ANN, *one[1:3], date=date) for one, date in zip(THREE, dates, strict=True)]
    assert totals(grade(folder, *sittings)) == {"Ann Lee": 10}
    assert totals(grade(folder, *sittings[:0:-1], attempt="first")) == {"Ann Lee": 10}
    marked = grade(folder, *sittings)
    assert totals(marked) == {"Ann Lee": None}
    [item] = marked.review
    api.decide(folder, next(r.choice for r in item.rivals if r.marks.marks == 4).edits)
    assert totals(grade(folder, *sittings)) == {"Ann Lee": 4}


MONTHS = (
    "January February March April May June July August September October November December",
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "januari februari maart april mei juni juli augustus september oktober november december",
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
)


def test_dates():
    for names in MONTHS:
        found = [started(f"3 de {name} de 2027 00:05") for name in names.split()]
        assert found == [Started(2027, month, 3, 5) for month in range(1, 13)]
    for hour in range(24):
        time = datetime(2027, 11, 30, hour, 7)
        for layout in ("%d %B %Y %I:%M %p", "%Y年%m月%d日 %H:%M", "%Y-%m-%dT%H:%M:%S"):
            assert started(time.strftime(layout)) == Started(2027, 11, 30, 60 * hour + 7)
    assert started("3 marraskuuta 2027 10.30 10:30").month == 0  # November
    assert started("3/4/2027 10:30").words != started("4/3/2027 10:30").words


@pytest.mark.parametrize(
    "called", ["Ann Lee (ann@example.invalid)", "Ann Lee", "(ann@example.invalid)", ""]
)
def test_format_1_decisions_apply_whatever_that_release_made_of_the_student(folder, called):
    sittings = sitting(ANN, RIGHT, 10), sitting(ANN, SIX, 6, 2, label="子问题 {}：")
    sittings += (sitting(BO, SIX, 6),)  # the same answers, which that release could read
    (folder / "marks").mkdir()
    old = [
        ["student", "sheet", "part", "answer", "mark", "read as", "comment"],
        [called, " ".join(SHEETS), "row", "Y = (5) + (-0.5)X | 0.57 | 9 | B", "", "ignore", ""],
        [called, SHEETS[1], "2a", "子问题 1：74; 子问题 2：A. x", "1.5", "", ""],
    ]
    (folder / "marks/review.xlsx").write_bytes(as_xlsx(old, "Review"))
    marked = grade(folder, *sittings, language="zh")
    assert (totals(marked), marked.review) == ({"Ann Lee": 7.5, "Bo Li": 6}, [])


@pytest.fixture
def real(reference, tmp_path):
    shutil.copyfile(reference / "cases/moodle/key.json", tmp_path / "key.json")
    return lambda name, **more: exgen.grade(tmp_path, reference / "cases/moodle" / name, **more)


@pytest.mark.parametrize("name", ["en", "sv", "nl", "sv-email", "de-sorted"])
def test_real_downloads_agree_with_moodles_gradebook(real, reference, name):
    expected = {}
    for row in rows_of(reference / f"cases/moodle/{name}.csv")[1:]:
        if row[7] != "-":
            who = f"{row[1]} {row[0]}", row[2]
            expected[who] = max(expected.get(who, 0), float(row[7].replace(",", ".")))
    marked = real(f"{name}.csv")
    found = {(s.name, *s.ids.values()): s.marks for s in marked if not s.pending}
    expected["Comma English", "s14@example.invalid"] = 28  # Moodle read 70,80 as 7080
    assert found.keys() == expected.keys()
    for who, grade in expected.items():  # only partial credit may differ
        assert found[who] == grade if grade in (0, 28) else 0 < found[who] < 28, who
    assert [item.subject.student for item in marked.review] == ["Only Open (s12@example.invalid)"]


def test_a_real_download_sorted_backwards_in_german(real):
    for rule, marks in (("first", (28, 0)), ("last", (0, 28))):
        found = totals(real("de-sorted.csv", attempt=rule))
        assert (found["Ann Alder"], found["Ben Birch"]) == marks


def test_real_downloads_that_cannot_be_marked(real):
    with pytest.raises(ExgenError, match="seems to hold the right answers"):
        real("de-right-only.csv")
    with pytest.raises(ExgenError, match="no question made by exgen"):
        real("../../data/moodle-responses.csv")
