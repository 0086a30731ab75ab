import exgen
from exgen.api import draw_key
from exgen.sets.key import Student

NAMES = [f"Student {number}" for number in range(12)]


def sheets_for(names, *sources, **choices):
    roster = [Student(name) for name in names]
    return draw_key(*sources, roster=roster, seed="s", **choices).sheets


def test_one_id_never_names_two_papers(tmp_path):
    (tmp_path / "marks.yaml").write_text("problems: [{template: true-or-false, marks: 4}]")
    papers = {}
    for sheets in (
        sheets_for(NAMES, "true-or-false"),
        sheets_for(["Late", *NAMES], "true-or-false"),
        sheets_for(NAMES, "true-or-false", notation="ib"),
        sheets_for(NAMES, tmp_path / "marks.yaml"),
        sheets_for(NAMES, "both-lines"),
        sheets_for(NAMES, "both-lines", level="easy"),
    ):
        for sheet in sheets:
            assert papers.setdefault(sheet.id, sheet) == sheet


def test_two_worksheets_under_one_seed_share_no_numbers():
    homework, test = (sheets_for(NAMES[:4], id) for id in ("homework", "class-test"))
    tables = [str(sheet.problems[0].given) for sheet in (*homework, *test)]
    assert len(set(tables)) == 8


def test_a_title_or_a_notation_changes_no_numbers():
    one = sheets_for(NAMES[:3], "both-lines")
    other = sheets_for(NAMES[:3], "both-lines", title="T", notation="us", paper="letter")
    assert [s.problems[0].given for s in one] == [s.problems[0].given for s in other]


def test_a_student_at_the_end_changes_no_other_sheet():
    assert sheets_for([*NAMES, "Late"], "homework")[:-1] == sheets_for(NAMES, "homework")


def test_a_roster_may_be_a_list_of_names(tmp_path):
    made = exgen.make(roster=["Ann Lee", "Bo Wu"], formats=[], out=tmp_path / "set")
    assert [sheet.student.name for sheet in made.key.sheets] == ["Ann Lee", "Bo Wu"]
