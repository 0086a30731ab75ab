"""What a student handed in, whichever kind of file it came in.

The set's store keeps these between markings, so their messages take only plain arguments.
"""

from msgspec import Struct

from exgen.messages import Message, Place
from exgen.sets.key import Student


class Started(Struct, order=True, frozen=True):
    """When an attempt was begun. What could not be read is 0."""

    year: int = 0
    month: int = 0
    day: int = 0
    minute: int = 0  # of the day
    words: str = ""  # of a date whose month could not be read, which others of that month share


class Sitting(Struct, omit_defaults=True):
    """What an LMS records of one attempt at its quiz."""

    started: Started
    quiz_out_of: str = ""  # the quiz's maximum there, if it is known and has only this set in it
    is_finished: bool = True
    first_box: str = ""  # such as "part 1:", in the student's language


class Scan(Struct, frozen=True):
    """A file of scanned pages."""

    name: str
    home: str  # the folder of its pictures and its reading, within the set's
    source: str  # as an attempt's


class ScannedPage(Struct, frozen=True):
    place: Place
    picture: str  # like every picture here, a path in the set's folder
    size: tuple[float, float]  # as printed, in points


class InkedAnswer(Struct, frozen=True):
    """A handwritten answer."""

    picture: str
    page: str  # the picture of its page
    top: float  # points down that page


class Attempt(Struct, omit_defaults=True):
    place: Place
    student: Student
    sheet: str  # its id as typed; several, where an LMS drew each problem from a different sheet
    answers: dict[str, str]  # by part label
    drawn: dict[int, str] = {}  # by problem number, the sheet that an LMS drew it from
    doubt: Message | None = None  # why none of it can be marked as it stands
    doubts: dict[str, Message] = {}  # the same for single parts, by label
    handed_in: bool = True  # false for a grid's row with no answer in it, or an unfinished sitting
    from_teacher: bool = False  # only then is the number in a drawing's cell its mark
    sitting: Sitting | None = None  # if it was made in an LMS
    source: str = ""  # the file or folder that was given to be marked
    id: str = ""  # see gradebook/recognising.py
    pages: list[ScannedPage] = []  # if it was scanned
    ink: dict[str, InkedAnswer] = {}  # by label
    name_picture: str = ""  # of a name that was written on it by hand


class FileNotice(Struct):
    """Something about a whole file that the teacher should know."""

    file: str
    message: Message
    source: str = ""
    pictures: list[str] = []
    is_of_scan: bool = False


class Responses(Struct):
    """All that was read from some files, in order."""

    attempts: list[Attempt] = []
    notices: list[FileNotice] = []
    account: list[Message] = []  # of the rows read and passed over; it is told once, and not kept
    scans: list[Scan] = []  # all whose pages are among these

    def __add__(self, later: "Responses") -> "Responses":
        attempts, notices = self.attempts + later.attempts, self.notices + later.notices
        return Responses(attempts, notices, self.account + later.account, self.scans + later.scans)
