"""Whatever is pasted gives a message, or a reading that accounts for every filled row."""

import random

import pytest

from exgen import ExgenError
from exgen.givens.tables import pairs_in
from exgen.tables.class_lists import class_list_in

CELLS = 'x|Y|Name|ID|Role|First|Last|Total|Max|Var|Quiz 1|Bo Li|a@b.org|NA|-|x:|(1, 2)|(|"|3/4|0'
CELLS += "|1|2|3|2020|1,5|1.200|980|-7|40%|$5|1e99|1/0|2 kg|½|²|١|||"
CHOICES = CELLS.split("|")


def any_text(chance):
    separator = chance.choice([",", ", ", ";", "\t", " ", " | "])
    choices, width = chance.sample(CHOICES, 7) + list("12345"), chance.randint(1, 6)
    widths = (width if chance.random() < 0.8 else chance.randint(0, 6) for _ in range(7))
    rows = [separator.join(chance.choices(choices, k=count)) for count in widths]
    return "\n".join(rows[: chance.randint(1, 7)])


@pytest.mark.parametrize("read", [class_list_in, pairs_in])
def test_every_row_is_used_or_passed_over(read, count=600):
    chance, readings = random.Random(1), 0
    for text in (any_text(chance) for _ in range(count)):
        try:
            found = read(text)
        except ExgenError as error:
            assert str(error)
            continue
        table, readings = found.table, readings + 1
        used = found.students if read is class_list_in else found.x
        assert len(used) + len(table.passed_over) + (table.heading >= 0) == len(table.rows), text
        assert all(map(str, found.account()))
    assert readings > count / 20
