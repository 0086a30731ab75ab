"""Small Responses downloads, laid out as Moodle lays them out, for a set whose marks are plain."""

import csv

from lms.samples import key_of, part
from msgspec.structs import replace

from exgen.sets.key_file import save_key
from exgen.sets.problems import Mistake

SHEETS = ("K7QM-3F", "A3CD-EF")
# Problem 1 is out of 6, in boxes of 2, 2 and 2. Problem 2 is out of 4, in boxes of 3 and 1.
KEY = key_of(
    [
        part("1a", "line", "5", "-1/2", marks="4"),
        part("1b", "number", "4/7", mistakes=(Mistake("half", ("2/7",), "Half.", "1"),)),
    ],
    [
        part("2a", "number", "9", marks="3"),
        part("2b", "choice", "B", marks="1", options=("x", "y")),
    ],
    sheets=SHEETS,
)
RIGHT = ("5", "-0.5", "0.57", "9", "B. y")
WRONG = ("71", "72", "73", "74", "A. x")
SIX = (*RIGHT[:3], *WRONG[3:])
FOUR = (*WRONG[:3], *RIGHT[3:])

# The headings up to the grade's, and those of a question's three columns; a state; and a date.
LANGUAGES = {
    "en": (
        "Last name|First name|Email address|State|Started on|Completed|Time taken|Grade/10.00",
        "Question {}|Response {}|Right answer {}",
        "Finished",
        "{} March 2027  8:40 PM",
    ),
    "ru": (
        "Фамилия|Имя|Адрес электронной почты|Состояние|Тест начат|Завершено|Время|Оценка/10,00",
        "Вопрос {}|Ответ {}|Правильный ответ: {}",
        "Завершены",
        "{} марта 2027  20:40",
    ),
    "zh": (
        "姓|名|电子邮件地址|状态|开始时间|完成时间|耗时|成绩/10.00",
        "试题 {}|回答{}|标准答案{}",
        "完成",
        "2027年03月{}日 20:40",
    ),
    "eu": (
        "Deitura|Izena|Helbide elektronikoa|Egoera|Hasiera|Osatuta|Denbora|Kalifikazioa/10,00",
        "{}. galdera|{} erantzuna|Erantzun zuzena {}",
        "Amaituta",
        "2027(e)ko martxoaren {}(e)n  20:40(e)tan",
    ),
    "it": (
        "Cognome|Nome|Indirizzo email|Stato|Iniziato|Completato|Tempo|Valutazione/10,00",
        "Domanda {}|Risposta data {}|Risposta giusta",
        "Completato",
        "{} marzo 2027  20:40",
    ),
}


def sitting(who, entries, grade, day=1, label="part {}: ", sheets=SHEETS, date=None):
    """`who` is a first name, a surname and an id. With no grade, the attempt is unfinished."""
    return who.split(), entries, grade, day, label, sheets, date


def table(sittings, language="en", columns=(0, 1)):
    """`columns` picks among each question's text, response and right answer."""
    start, each, state, dated = LANGUAGES[language]
    rows = [start.split("|") + [each.split("|")[c].format(n) for n in (1, 2) for c in columns]]
    for (first, last, id), entries, grade, day, label, sheets, date in sittings:
        began = date or dated.format(day)
        times = [began, "-", "-", "-"] if grade is None else [began, began, "1", f"{grade:.2f}"]
        rows.append([last, first, f"{id}@example.invalid", state, *times])
        for number, boxes in enumerate((slice(3), slice(3, 5)), 1):
            response, right = (
                "; ".join(label.format(n) + text for n, text in enumerate(texts[boxes], 1))
                for texts in (entries, RIGHT)
            )
            question = f"Sheet {sheets[number - 1]}, problem {number}\n\nFind _____"
            cells = question, "-" if grade is None else response, right
            rows[-1] += [cells[column] for column in columns]
    return rows


def saved(folder, rows, name="download.csv"):
    with (folder / name).open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file).writerows(rows)
    return folder / name


def new_set(folder, *students):
    sheets = tuple(
        replace(sheet, student=student)
        for sheet, student in zip(KEY.sheets, students or (None, None), strict=True)
    )
    save_key(replace(KEY, sheets=sheets), folder)
    return folder


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))
