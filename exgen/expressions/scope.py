"""Named formulas, each worked out when it is first needed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from exgen.expressions.evaluate import evaluate
from exgen.expressions.syntax import names_in, parse
from exgen.expressions.values import Value


class Scope(Mapping[str, Value]):
    """`fixed` values, and what follows from them by `formulas`, which must hold no cycle."""

    def __init__(self, formulas: Mapping[str, str], fixed: Mapping[str, Value]) -> None:
        self.formulas = {name: text for name, text in formulas.items() if name not in fixed}
        self.known = dict(fixed)

    def __getitem__(self, name: str) -> Value:
        if name not in self.known:
            self.known[name] = evaluate(parse(self.formulas[name]), self)
        return self.known[name]

    def get(self, name: str, default: Any = None) -> Any:
        """As any mapping's, without the cost of an exception for each function that is named."""
        if name in self.known:
            return self.known[name]
        return self[name] if name in self.formulas else default

    def __contains__(self, name: object) -> bool:
        return name in self.known or name in self.formulas

    def __iter__(self) -> Iterator[str]:
        return iter({**self.formulas, **self.known})

    def __len__(self) -> int:
        return len({*self.formulas, *self.known})

    def behind(self, names: Iterable[str]) -> list[str]:
        """These names and all they rest on, each after the names it needs."""
        order: dict[str, None] = {}

        def visit(name: str) -> None:
            if name not in order:
                if name in self.formulas:
                    for needed in sorted(names_in(parse(self.formulas[name]))):
                        visit(needed)
                order[name] = None

        for name in sorted(names):
            visit(name)
        return list(order)
