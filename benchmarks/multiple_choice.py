"""How often each blind strategy is right on multiple-choice sheets: DRAWS [TEMPLATE]..."""

import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

from exgen.bank.generating.problems import draw
from exgen.bank.loading import catalog, shared
from exgen.bank.loading.picks import Pick
from exgen.bank.loading.worksheet import LEVELS

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from blind import shares


def main(draws: int, ids: list[str]) -> None:
    notation, overall, named, count = shared.notation_called("chapter"), defaultdict(list), [], 0
    for template in map(catalog.built_in, ids or catalog.built_in_ids()):
        parts = template.file.parts.items()
        numeric = {id for id, part in parts if part.kind in ("number", "line", "point")}
        if not numeric:
            continue
        problems = [
            draw(Pick(template, level, multiple_choice=True), Random(f"{level}{seed}"), notation)
            for level in LEVELS
            for seed in range(draws)
        ]
        found, count = shares(problems, numeric), count + len(problems)
        for (_, strategy), share in found.items():
            overall[strategy].append(share)
        own = [len(part.mistakes) for p in problems for part in p.parts if part.id in numeric]
        named += own
        best = sorted(found, key=found.__getitem__, reverse=True)[:2]
        told = "; ".join(f"{found[key]:.0%} {key[0]}, {key[1]}" for key in best)
        print(f"{template.id:24} {fmean(own):.1f} named; {told}", flush=True)
    for strategy, each in sorted(overall.items(), key=lambda item: -fmean(item[1])):
        print(f"{fmean(each):.1%} {strategy} (at most {max(each):.0%} on one part)")
    offered = fmean(map(bool, named))
    print(f"{fmean(named):.2f} named mistakes a part, and some in {offered:.0%} of parts")
    print(f"{count} problems, {1000 * process_time() / count:.0f} ms each")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
