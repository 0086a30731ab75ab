"""Moodle XML read by the rules of Moodle's importer, and QTI 2.1 scored by pyslet."""

import io
import re
from decimal import Decimal
from html import unescape

from lms.samples import files_of, tree
from lxml import etree
from pyslet.qtiv2.variables import BaseType, ItemSessionState
from pyslet.qtiv2.xml import QTIDocument

BLANK = re.compile(r"(?s)\{([0-9]*):(NUMERICAL|MULTICHOICE_V|SHORTANSWER):(.*?)(?<!\\)\}")


def quiz(key):
    return tree(files_of("moodle", key)["lms/moodle.xml"])


def stems(root):
    return root.xpath("question[@type='cloze']/questiontext/text/text()")


def blanks(stem):
    """Each blank's weight, and its alternatives as share, answer and feedback."""

    def decoded(text):
        return unescape(text).replace("\\}", "}").replace("\\#", "#")

    found = []
    for weight, _, body in BLANK.findall(stem):
        pieces = (
            re.fullmatch(r"(?s)(?:=|%([0-9.]+)%)(.+?)(?<!&)#(.*)", each) for each in body.split("~")
        )
        alternatives = [(float(m[1] or 100) / 100, decoded(m[2]), decoded(m[3])) for m in pieces]
        found.append((int(weight), alternatives))
    return found


def matching(alternatives, entry):
    """The first alternative that fits, as Moodle takes it."""
    for share, answer, say in alternatives:
        centre, _, tolerance = answer.partition(":")
        if entry[0].isalpha():
            fits = answer.lower() == entry or answer.startswith(f"{entry}. ")
        else:
            fits = answer == "*" or abs(Decimal(entry) - Decimal(centre)) <= Decimal(tolerance or 0)
        if fits:
            return share, say
    raise AssertionError(f"nothing fits {entry}")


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
        for name, entry in filter(all, responses):
            state[name].set_value(
                entry.replace(" ", "_")
                if state[name].baseType == BaseType.identifier
                else float(entry)
            )
        state.end_attempt()
        return state

    return submit
