"""The QTI 2.1 package, scored by pyslet and checked against the schemas."""

import io

import pytest
from lms.samples import LEVELS, answered, attempts, bank, bank_files, files_of, hostile, tree
from lxml import etree
from pyslet.qtiv2.variables import BaseType, ItemSessionState
from pyslet.qtiv2.xml import QTIDocument

from exgen.api import draw_key

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:pyslet")

QTI = "qti21/www.imsglobal.org/xsd/imsqti_v2p1.xsd"


def engine_for(content):
    """pyslet cannot render a body or MathML, so it gets the declarations and the processing."""
    root = etree.fromstring(content)
    for element in root.xpath("*[local-name()='modalFeedback' or local-name()='itemBody']"):
        root.remove(element)
    document = QTIDocument()
    document.read(src=io.BytesIO(etree.tostring(root)))

    def submit(responses):
        state = ItemSessionState(document.root)
        state.begin_session()
        for name, entry in responses.items():
            state[name].set_value(
                entry if state[name].baseType == BaseType.identifier else float(entry)
            )
        state.end_attempt()
        return state

    return submit


@pytest.mark.parametrize("level", LEVELS)
def test_an_independent_engine_marks_every_template_as_the_judge_does(level):
    contents = [
        content for name, content in bank_files("qti", level).items() if name[:6] == "exgen_"
    ]
    for content, (heading, parts) in zip(contents, answered(bank(level)), strict=True):
        item, submit = tree(content), engine_for(content)
        assert item.get("title") == heading
        names = iter(item.xpath("responseDeclaration/@identifier"))
        for part in parts:
            own = [next(names) for _ in part.exact]
            for entries, judged in attempts(part):
                state = submit({name: e for name, e in zip(own, entries, strict=True) if e})
                assert state["SCORE"].value == pytest.approx(judged.marks), (part, entries)
                if judged.mistake in {mistake.id for mistake in part.mistakes}:
                    outcome = f"part_{part.label}_feedback"
                    case = f"[@outcomeIdentifier='{outcome}'][@identifier='{state[outcome].value}']"
                    said = "".join(item.find(f"modalFeedback{case}").itertext())
                    assert judged.say.partition("$")[0][:15].partition("'")[0] in said
        declared = {
            each.get("identifier"): each.findtext(".//value")
            for each in item.iter("responseDeclaration")
        }
        most = float(item.findtext("outcomeDeclaration[@identifier='MAXSCORE']//value"))
        assert submit(declared)["SCORE"].value == pytest.approx(most)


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
