"""The practice page as a SCORM 1.2 package, which reports a score and resumes."""

from exgen.documents import layouts
from exgen.errors import ExgenError
from exgen.files import zipped
from exgen.lms.steps import labels_of
from exgen.messages import Message
from exgen.practice.page import counts_unaided, html
from exgen.sets.formats import Options, Output
from exgen.sets.key import Key

FILE = "lms/scorm.zip"
MAX_PARTS = 400  # whose marks always fit in the 4,096 characters that an LMS keeps


def render(key: Key, options: Options) -> Output:
    parts = max(len(sheet.parts) for sheet in key.sheets)
    if parts > MAX_PARTS:
        raise ExgenError("practice.scorm_too_long", most=MAX_PARTS, parts=parts)
    manifest = layouts.render(
        "practice/imsmanifest.xml", options.layouts, title=key.title, fingerprint=key.id
    )
    package = zipped({"imsmanifest.xml": manifest, "index.html": html(key, options, scorm=True)})
    return Output({FILE: package}, steps(key))


def steps(key: Key) -> list[Message]:
    """How to add it to a course, and what it cannot mark as exgen does."""
    drawn = labels_of(key, lambda part: not counts_unaided(part))
    return [
        Message("practice.scorm_import", file=FILE),
        Message("practice.scorm_limits"),
        *([Message("practice.scorm_by_hand", labels=drawn)] if drawn else []),
        *([Message("practice.scorm_replace")] if key.history else []),
    ]
