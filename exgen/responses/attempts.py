"""What a student handed in, whichever kind of file it came in."""

from dataclasses import dataclass, field

from exgen.sets.key import Student


@dataclass(slots=True)
class Attempt:
    place: str  # "responses.csv, line 4"
    student: Student
    sheets: dict[int, str]  # the id as typed, by the index of each problem that was set
    answers: dict[str, str]  # by part label
    doubt: str = ""  # why none of it can be marked as it stands
    doubts: dict[str, str] = field(default_factory=dict)  # the same for single parts, by label
    handed_in: bool = True  # false for a row of the grid with no answer in it
    drawn: bool = False  # the LMS chose the sheets, so they do not say who the student is

    @property
    def sheet(self) -> str:
        """The sheet id; or several, where an LMS drew each problem from a different sheet."""
        return " ".join(dict.fromkeys(self.sheets.values()))
