"""One student's share of a teacher's own data."""

from random import Random

from exgen.bank.loading.picks import Pick
from exgen.bank.loading.template import Plan
from exgen.errors import ExgenError
from exgen.expressions.values import Value


def given_to_one(pick: Pick, plan: Plan, random: Random) -> dict[str, Value]:
    """The teacher's numbers. Of a table that is sampled, some rows in their own order."""
    if not pick.sample:
        return pick.values
    table = {name: v for name in plan.kind.columns if isinstance(v := pick.values[name], tuple)}
    if len(lengths := {*map(len, table.values())}) > 1:
        raise ExgenError("regression.unequal_columns")
    rows = sorted(random.sample(range(lengths.pop()), pick.sample))
    return pick.values | {name: tuple(own[row] for row in rows) for name, own in table.items()}
