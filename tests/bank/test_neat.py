from fractions import Fraction
from random import Random

import oracle
import pytest

from exgen.sets.sheet_ids import ALPHABET, bare, new_sheet_id
from exgen.topics.regression.neat import Wanted, neat_table


@pytest.mark.parametrize("n", range(5, 31))
def test_tables_of_every_length_are_neat_and_in_range(n):
    random, trend = Random(n), (-1) ** n
    tries = (
        neat_table(Wanted(n, (2, 24), (20, 90), trend, (50, 99), 7.5), random) for _ in range(30)
    )
    tables = list(filter(None, tries))
    assert len(tables) >= 3
    for x, y in tables:
        table = oracle.fit(list(map(Fraction, x)), list(map(Fraction, y)))
        assert len(x) == n and min(x) >= 2 and max(x) <= 24 and min(y) >= 20 and max(y) <= 90
        assert all(mean.denominator == 1 for mean in table.means)
        assert all((100 * Fraction(v)).denominator == 1 for v in (*table.yx, *table.xy, table.r))
        assert 0.5 <= trend * table.r < 1 and table.yx[1] != table.xy[1]


def test_no_sheet_id_is_one_slip_from_another():
    random = Random(0)
    ids = {bare(new_sheet_id(random)) for _ in range(30_000)}
    for id in sorted(ids)[::100]:
        slips = {id[:i] + other + id[i + 1 :] for i in range(6) for other in ALPHABET}
        slips |= {id[:i] + id[i + 1] + id[i] + id[i + 2 :] for i in range(5)}
        assert slips & ids == {id}
