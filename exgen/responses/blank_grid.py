"""The blank grid that a teacher types the class's answers into."""

from exgen.sets.key import Key
from exgen.tables.spreadsheets import as_csv, as_xlsx

GRIDS = ("responses.csv", "responses.xlsx")
WHO = ["sheet", "name"]  # the headings before the parts' labels


def blank_grids(key: Key) -> dict[str, bytes]:
    """By file name."""
    labels = list(key.outline_parts())
    rows = [[*WHO, *labels]] + [
        [sheet.id, sheet.student.name if sheet.student else "", *[""] * len(labels)]
        for sheet in key.sheets
    ]
    return dict(zip(GRIDS, (as_csv(rows), as_workbook(rows)), strict=True))


def as_workbook(rows: list[list[str]]) -> bytes:
    return as_xlsx(rows, "Responses", min_width=20)
