"""What a number may say, and how likely each reading is, from the model's chances."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np

from exgen.scanning.model import SYMBOLS
from exgen.scanning.pixels import Floats


def plainest(chances: Floats) -> str:
    """The likeliest symbol at each step, with repeats and gaps closed up."""
    return "".join(SYMBOLS[best - 1] for best, _ in groupby(chances.argmax(1)) if best)


def neighbours(text: str) -> set[str]:
    """The text, and all that differ from it by one symbol more, less or changed."""
    return {
        text[:at] + symbol + text[at + skipped :]
        for at in range(len(text) + 1)
        for symbol in ("", *SYMBOLS)
        for skipped in (0, 1)
    }


def likelihoods(chances: Floats, texts: Sequence[str]) -> Floats:
    """Of each text, summed over every way to line it up with the steps: CTC's forward pass."""
    lengths = np.array([len(text) for text in texts])
    states = np.zeros(
        (len(texts), 2 * lengths.max() + 2), int
    )  # a gap before and after each symbol
    for row, text in zip(states, texts, strict=True):
        row[1 : 2 * len(text) : 2] = [SYMBOLS.index(symbol) + 1 for symbol in text]
    may_skip_gap = states[:, 2:] != states[:, :-2]
    reached = np.zeros(states.shape)
    reached[:, :2] = chances[0][states[:, :2]]
    for step in chances[1:]:
        ways = reached.copy()
        ways[:, 1:] += reached[:, :-1]
        ways[:, 2:] += reached[:, :-2] * may_skip_gap
        reached = ways * step[states]
    rows = np.arange(len(texts))
    total: Floats = reached[rows, 2 * lengths] + (lengths > 0) * reached[rows, 2 * lengths - 1]
    return total


def readings(chances: Floats, also: Iterable[str]) -> dict[str, float]:
    """The likelihoods of the plain reading, its neighbours, and the numbers among `also`."""
    spelt = {text for text in also if set(text) <= set(SYMBOLS)}
    texts = sorted(neighbours(plainest(chances)) | spelt)
    return dict(zip(texts, likelihoods(chances, texts).tolist(), strict=True))
