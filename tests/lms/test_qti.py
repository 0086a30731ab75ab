"""The QTI 2.1 package, scored by pyslet and checked against the schemas."""

import re
from itertools import chain

import pytest
from lms.readers import engine_for
from lms.samples import LEVELS, answered, bank_files, files_of, hostile, tree

from exgen.api import draw_key

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:pyslet")

QTI = "qti21/www.imsglobal.org/xsd/imsqti_v2p1.xsd"


@pytest.mark.parametrize("level", LEVELS)
def test_an_independent_engine_marks_every_template_as_the_judge_does(level):
    files = bank_files("qti", level)
    contents = [files[name] for name in tree(files["test.xml"]).xpath("//@href")]
    for content, (heading, parts) in zip(contents, answered(level), strict=True):
        item, submit = tree(content), engine_for(content)
        assert item.get("title") == heading
        names = item.xpath("responseDeclaration/@identifier")
        # A part that runs out of attempts is left blank, which is its first.
        for turn in range(max(len(attempts) for _, attempts in parts)):
            tried = [attempts[turn if turn < len(attempts) else 0] for _, attempts in parts]
            state = submit(zip(names, chain(*(entries for entries, _ in tried)), strict=True))
            assert state["SCORE"].value == pytest.approx(sum(result.marks for _, result in tried))
            for (part, _), (entries, judged) in zip(parts, tried, strict=True):
                assert state[f"part_{part.label}_score"].value == pytest.approx(judged.marks)
                if judged.mistake in {mistake.id for mistake in part.mistakes}:
                    outcome = f"part_{part.label}_feedback"
                    case = f"[@outcomeIdentifier='{outcome}'][@identifier='{state[outcome].value}']"
                    said = "".join(item.find(f"modalFeedback{case}").itertext())
                    words = re.findall("[a-z]+", re.sub(r"\$.*?\$", " ", judged.say))
                    assert all(word in said for word in words), (part, entries)
        declared = item.xpath("responseDeclaration//value/text()")
        most = float(item.findtext("outcomeDeclaration[@identifier='MAXSCORE']//value"))
        assert submit(zip(names, declared, strict=True))["SCORE"].value == pytest.approx(most)


def test_every_file_is_valid(faults):
    for files in (*(bank_files("qti", level) for level in LEVELS), files_of("qti", hostile())):
        assert faults("cp11/imscp_v1p1.xsd", files["imsmanifest.xml"]) == []
        listed = tree(files["imsmanifest.xml"]).xpath("//file/@href")
        assert set(listed) == files.keys() - {"imsmanifest.xml"}
        for name in listed:
            if name.endswith(".xml"):
                assert faults(QTI, files[name]) == [], name
                assert set(tree(files[name]).xpath("//img/@src")) <= files.keys()


def test_the_schema_would_notice_a_fault(faults):
    content = bank_files("qti", "standard")["test.xml"]
    assert faults(QTI, content.replace(b"<selection ", b"<choose "))


def test_the_test_draws_one_version_of_each_problem():
    files = files_of("qti", draw_key("r-from-coefficients", "impossible-pair", versions=3, seed=1))
    sections = tree(files["test.xml"]).findall(".//assessmentSection")
    assert [section.find("selection").get("select") for section in sections] == ["1", "1"]
    for number, section in enumerate(sections, 1):
        titles = {tree(files[href]).get("title") for href in section.xpath("*/@href")}
        assert len(titles) == 3
        assert all(title.endswith(f"problem {number}") for title in titles)
