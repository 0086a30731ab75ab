"""What a textbook problem may give, as the command line, the app and the working all name it.

This imports no mathematics, because `exgen --help` lists these.
"""

from typing import NamedTuple

from exgen.messages import Message


class GivenNumber(NamedTuple):
    label: Message
    symbol: str = ""  # in TeX. One without is not data, but says what to work out or how
    kind: str = ""  # the kind of data that it is a sign of


GIVENS = {
    "n": GivenNumber(Message("givens.n"), "n"),
    "sum_x": GivenNumber(Message("givens.sum_x"), r"\sum X", "sums"),
    "sum_y": GivenNumber(Message("givens.sum_y"), r"\sum Y", "sums"),
    "sum_xx": GivenNumber(Message("givens.sum_xx"), r"\sum X^2", "sums"),
    "sum_yy": GivenNumber(Message("givens.sum_yy"), r"\sum Y^2", "sums"),
    "sum_xy": GivenNumber(Message("givens.sum_xy"), r"\sum XY", "sums"),
    "Sxx": GivenNumber(Message("givens.sxx"), "S_{xx}", "sums"),
    "Syy": GivenNumber(Message("givens.syy"), "S_{yy}", "sums"),
    "Sxy": GivenNumber(Message("givens.sxy"), "S_{xy}", "sums"),
    "mean_x": GivenNumber(Message("givens.mean_x"), r"\bar{X}"),
    "mean_y": GivenNumber(Message("givens.mean_y"), r"\bar{Y}"),
    "sd_x": GivenNumber(Message("givens.sd_x"), r"\sigma_x"),
    "sd_y": GivenNumber(Message("givens.sd_y"), r"\sigma_y"),
    "var_x": GivenNumber(Message("givens.var_x"), r"\sigma_x^2"),
    "var_y": GivenNumber(Message("givens.var_y"), r"\sigma_y^2"),
    "cov": GivenNumber(Message("givens.cov"), r"\operatorname{cov}(X, Y)"),
    "r": GivenNumber(Message("givens.r"), "r"),
    "b_yx": GivenNumber(Message("givens.b_yx"), "b_{yx}", "coefficients"),
    "b_xy": GivenNumber(Message("givens.b_xy"), "b_{xy}", "coefficients"),
    "at_x": GivenNumber(Message("givens.at_x")),
    "at_y": GivenNumber(Message("givens.at_y")),
    "assumed_x": GivenNumber(Message("givens.assumed_x")),
    "assumed_y": GivenNumber(Message("givens.assumed_y")),
}
LINES = {"first": Message("givens.first"), "second": Message("givens.second")}
SYMBOLS = {name: given.symbol for name, given in GIVENS.items() if given.symbol}


def kind_given(names: set[str]) -> str:
    """The kind of data that these givens make."""
    if names & {"x", "y"}:
        return "pairs"
    if names & set(LINES):
        return "lines"
    kinds = (given.kind for name, given in GIVENS.items() if name in names and given.kind)
    return next(kinds, "summary")
