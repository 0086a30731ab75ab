"""The dates in a Moodle download, which are written in the teacher's language."""

import re

from anyascii import anyascii

from exgen.responses.attempts import Started

# How the months begin in most languages that took them from Latin, once in Latin letters.
_MONTHS = [
    re.compile(rf"\b(?:{beginnings})")
    for beginnings in (
        "[jiy]an|ene|gen",
        "fe[bv]",
        "maa?r(?!r)",
        "a[pbv]r",
        "ma[iygj]|mei",
        "[jiy]y?un|juin|giu",
        "[jiy]y?ul|juil|lug",
        "a[uv]g|ag[ou]|aou",
        "se[ptn]",
        "o[ckut]t",
        "no[veiy]",
        "de[czsk]|di[cz]",
    )
]
_CLOCK = re.compile(r"(?<![0-9])([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?(?: ?([ap])\.?m\b)?", re.I)
_YEAR = re.compile(r"(?<![0-9])[0-9]{4}(?![0-9])")


def is_date(cell: str) -> bool:
    return len(cell) < 80 and bool(_CLOCK.search(cell) and _YEAR.search(cell))


def started(cell: str) -> Started:
    """From "23 December 2026 6:52 PM", "2026年12月23日 18:52" and the like."""
    clock, year = _CLOCK.search(cell), _YEAR.search(cell)
    if not (clock and year):
        return Started()
    hour = int(clock[1])
    if clock[3] and hour <= 12:
        hour = hour % 12 + 12 * (clock[3].lower() == "p")
    minute = 60 * hour + int(clock[2])

    date = _CLOCK.sub(" ", cell)
    numbers = [int(number) for number in re.findall("[0-9]+", _YEAR.sub(" ", date))]
    if len(numbers) == 2 and date.startswith(year[0]):
        return Started(int(year[0]), numbers[0], numbers[1], minute)
    if len(numbers) != 1:  # 3/4/2027 is in March or in April
        return Started(int(year[0]), minute=minute, words=date)
    words = re.sub("[0-9]", "", anyascii(date).lower())
    months = [n for n, month in enumerate(_MONTHS, 1) if month.search(words)]
    if len(months) == 1:
        return Started(int(year[0]), months[0], numbers[0], minute)
    return Started(int(year[0]), 0, numbers[0], minute, words)


def can_be_ordered(times: list[Started]) -> bool:
    """Whether sorting them puts them in the order in which they happened."""
    years = {time.year for time in times}
    months = {(time.year, time.words) for time in times}
    return 0 not in years and len(months) == len(years)
