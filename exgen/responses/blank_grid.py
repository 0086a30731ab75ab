"""The blank grid that a teacher types the class's answers into."""

from exgen.sets.formats import Options, Output
from exgen.sets.key import Key
from exgen.tables.spreadsheets import as_csv, as_xlsx


def render(key: Key, options: Options) -> Output:
    labels = [part.label for part in key.sheets[0].parts]
    rows = [["sheet", "name", *labels]] + [
        [sheet.id, sheet.student.name if sheet.student else "", *[""] * len(labels)]
        for sheet in key.sheets
    ]
    return Output(
        {"responses.csv": as_csv(rows), "responses.xlsx": as_xlsx(rows, "Responses", min_width=20)}
    )
