"""What a student handed in, whichever kind of file it came in.

The set's store keeps these between markings, so their messages take only plain arguments.
"""

from msgspec import Struct

from exgen.messages import Message, Place
from exgen.sets.key import Student


class Attempt(Struct, omit_defaults=True):
    place: Place
    student: Student
    sheet: str  # its id as typed; several, where an LMS drew each problem from a different sheet
    answers: dict[str, str]  # by part label
    drawn: dict[int, str] = {}  # by problem number, the sheet that an LMS drew it from
    doubt: Message | None = None  # why none of it can be marked as it stands
    doubts: dict[str, Message] = {}  # the same for single parts, by label
    handed_in: bool = True  # false for a row of the grid with no answer in it
    from_teacher: bool = False  # only then is the number in a drawing's cell its mark
    source: str = ""  # the file or folder that was given to be marked
    id: str = ""  # see gradebook/recognising.py


class FileNotice(Struct):
    """Something about a whole file that the teacher should know."""

    file: str
    message: Message
    source: str = ""


class Responses(Struct):
    """All that was read from some files, in order."""

    attempts: list[Attempt] = []
    notices: list[FileNotice] = []
    account: list[Message] = []  # of the rows read and passed over; it is told once, and not kept

    def __add__(self, later: "Responses") -> "Responses":
        attempts, notices = self.attempts + later.attempts, self.notices + later.notices
        return Responses(attempts, notices, self.account + later.account)
