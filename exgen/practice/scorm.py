"""The practice page as a SCORM 1.2 package, which reports a score and resumes."""

from exgen.documents import layouts
from exgen.errors import ExgenError
from exgen.files import zipped
from exgen.practice.page import html
from exgen.sets.formats import Options, Output
from exgen.sets.key import Key

MAX_PARTS = 400  # whose marks always fit in the 4,096 characters that an LMS keeps
NOTE = (
    "SCORM: add lms/scorm.zip to your course as a SCORM package, without unzipping it. It reports "
    "each student's best sheet as a percentage. The answers reach the student's browser, so it is "
    "for practice, not exams. It gives no follow-through marks."
)


def render(key: Key, options: Options) -> Output:
    parts = key.sheets[0].parts
    if len(parts) > MAX_PARTS:
        raise ExgenError(
            f"SCORM can resume a sheet of at most {MAX_PARTS} parts, and this has {len(parts)}. "
            "Make it in shorter sheets."
        )
    manifest = layouts.render(
        "practice/imsmanifest.xml", options.layouts, title=key.title, fingerprint=key.id
    )
    package = zipped({"imsmanifest.xml": manifest, "index.html": html(key, options, scorm=True)})
    drawn = ", ".join(part.label for part in parts if part.kind == "drawing")
    left_out = f" Drawings are left out of the score: {drawn}." if drawn else ""
    return Output({"lms/scorm.zip": package}, [NOTE + left_out])
