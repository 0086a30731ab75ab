"""Moodle XML: a category for each problem, and a Cloze question for each version."""

import re
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from html import escape
from math import lcm

from markupsafe import Markup

from exgen.documents import layouts, plots
from exgen.documents.escaping import printable
from exgen.lms.questions import Blank, Pool, Quiz, html_of, marks_in_lms, plots_in, quiz_of, short
from exgen.lms.steps import common_steps, each_box_alone, is_given, labels_of
from exgen.marking.boxes.boxes import WRONG
from exgen.marking.boxes.spans import Span
from exgen.marking.rules import Outcome
from exgen.messages import Message
from exgen.sets.formats import Options, Output
from exgen.sets.key import Key
from exgen.sets.problems import Markdown, Plot

MAX_NAME = 200  # Moodle stops importing at a category name over 255
NARROWEST = 8

# Moodle's own list, which its default filter turns into icons wherever they are not in maths.
EMOTICONS = (
    ":-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ xx-P |-. }-] "
    "(grr) (h) (heart) (y) (n) (martin)"
)
_EMOTICON = re.compile(
    r'<span class="math .*?</span>|<[^>]*>|&#?\w+;'
    rf"|(\( \)|{'|'.join(map(re.escape, EMOTICONS.split()))})",
    re.DOTALL,
)
_BLANK = re.compile(r'<blank id="(\w+)"/>')
_WITHIN_BLANK = str.maketrans({"&": "&amp;"} | {mark: f"&#{ord(mark)};" for mark in "}~#"})


def render(key: Key, options: Options) -> Output:
    # pandoc works while the ranges are found and the layouts compiled.
    converting = ThreadPoolExecutor(1).submit(html_of, key, "tex_html")
    quiz = quiz_of(key, boxes_if_dropped=True)  # a download is read by the boxes' places
    widths = {pool.id: _width(pool) for pool in quiz.pools}

    def cloze(body: str, blanks: list[Blank], pool: Pool) -> str:
        # A weight must be a whole number, or Moodle takes the blank for text.
        scale = lcm(*(blank.box.marks.denominator for blank in blanks))
        coded = {b.id: _blank(b, scale, widths[pool.id], converting.result()) for b in blanks}
        return _BLANK.sub(lambda found: coded[found[1]], _inert(body))

    xml = layouts.render(
        "lms/moodle.xml",
        options.layouts,
        target="tex_html",
        quiz=quiz,
        converting=converting,
        category=partial(_category, quiz),
        cloze=cloze,
        without_icons=_without_icons,
        plots_in=plots_in,
        encoded=_encoded,
    )
    return Output({"lms/moodle.xml": xml.encode()}, steps(key))


def steps(key: Key) -> list[Message]:
    """How to import it, and what Moodle cannot mark as exgen does."""
    marks = [
        Message("lms.moodle_mark", marks=out_of, number=number)
        for number, problem in key.outline().items()
        if (out_of := marks_in_lms(problem))
    ]
    given = labels_of(key, is_given)
    return [
        Message("lms.moodle_import", marks=marks),
        Message("lms.moodle_fractions"),
        Message("lms.extra_digits", lms="Moodle"),
        *each_box_alone(key, "Moodle"),
        *([Message("lms.moodle_everyone", labels=given)] if given else []),
        *common_steps(key, "Moodle"),
        Message("lms.moodle_download"),
    ]


def _category(quiz: Quiz, pool: Pool) -> str:
    """The key's stamp keeps two class sets with one title out of each other's draw."""
    return f"$course$/top/{_name(quiz.key.title)} ({quiz.id[-6:]})/{_name(pool.title)}"


def _name(text: str) -> str:
    cut = re.sub(r"&\w*$", "", escape(printable(text), quote=False)[:MAX_NAME])
    return cut.strip(" /").replace("/", "//")


def _width(pool: Pool) -> int:
    """Moodle sizes a blank to its longest answer, so each is given one decoy as long as any."""
    blanks = (blank for question in pool.questions for blank in question.blanks)
    lengths = (len(_centre(span)) for blank in blanks for span, _ in blank.box.ranges)
    return max(NARROWEST, max(lengths, default=0))


def _blank(blank: Blank, scale: int, width: int, html: Mapping[Markdown, str]) -> str:
    box, decoy = blank.box, "9" * width

    def alternative(answer: str, outcome: Outcome) -> str:
        percent = short(100 * outcome.marks / box.marks) if outcome.marks else "0"
        credit = "=" if outcome.is_right else f"%{percent}%"
        return f"{credit}{answer}#{_within_blank(html[outcome.say])}"

    if box.options:
        kind = "MULTICHOICE_V"  # a dropdown cannot show maths
        answers = [(_within_blank(o.lead + html[o.text]), o.outcome) for o in box.options]
    elif blank.standing == "marked":
        kind = "NUMERICAL"
        answers = [(f"{_centre(s)}:{(s.high - s.low) / 2:f}", to) for s, to in box.ranges]
        answers += [(decoy, WRONG), ("*", WRONG)]
    else:
        # Anything fits. A number's * would fit only what Moodle can read as a number.
        kind = "SHORTANSWER" if blank.standing == "everyone" else "NUMERICAL"
        key = short(round(box.values[0], blank.places))  # which Moodle shows as the right answer
        answers = [(text, box.ranges[0].outcome) for text in (key, decoy, "*")]
    return f"{{{box.marks * scale}:{kind}:{'~'.join(alternative(*each) for each in answers)}}}"


def _centre(span: Span) -> str:
    return f"{((span.low + span.high) / 2).normalize():f}"


@lru_cache(maxsize=4096)  # feedback repeats: a twentieth of the time for 200 sheets
def _within_blank(html: str) -> str:
    """Moodle decodes entities here once, and then drops the backslash of \\} and of \\#."""
    kept = re.sub(r"\\(?=[}#])", "&#92;", _without_icons(html)).translate(_WITHIN_BLANK)
    return re.sub(r"\\$", "&#92;", kept)


def _inert(html: str) -> str:
    """Text that Moodle will take neither for a blank, {1:NUMERICAL:=2} or {#1}, nor for an icon."""
    return re.sub(r"\{(?=[0-9]*:|#)", "&#123;", _without_icons(html))


def _without_icons(html: str) -> str:
    return _EMOTICON.sub(lambda m: f'<span class="nolink">{m[1]}</span>' if m[1] else m[0], html)


def _encoded(plot: Plot) -> Markup:
    return Markup(b64encode(plots.svg(plot).encode()).decode())
