"""LaTeX that a teacher can edit: one file for pdflatex, with only the commonest packages."""

import re
import unicodedata
from pathlib import Path

from exgen.documents import romanising
from exgen.documents.contents import Document, documents, laid_out
from exgen.documents.solutions import one_problem
from exgen.messages import Message
from exgen.sets.formats import Options, Output
from exgen.sets.key import Key, Paper
from exgen.sets.problems import Problem

GREEK = (
    "α alpha β beta γ gamma δ delta ε varepsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu "
    "ν nu ξ xi π pi ρ rho σ sigma τ tau υ upsilon φ varphi χ chi ψ psi ω omega Γ Gamma Δ Delta "
    "Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega"
)
SIGNS = (
    "× times ÷ div ± pm · cdot ≈ approx ≠ neq ≤ leq ≥ geq √ surd ∑ sum ∞ infty → to ⇒ Rightarrow"
)
MATHS = (
    {letter: "\\" + name for letter, name in re.findall(r"(\S) (\w+)", f"{GREEK} {SIGNS}")}
    | {digit: f"{{}}^{n}" for n, digit in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")}
    | {digit: f"{{}}_{n}" for n, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")}
    | {"°": r"{}^\circ", "′": "{}'"}
)
SYMBOL = re.compile(f"[{''.join(MATHS)}]")
ACCENTED = re.compile("([A-Za-z])([\u0304\u0302])")  # a mean or an estimate, in a plot's label
ACCENTS = {"\u0304": "=", "\u0302": "^"}
# Beyond the Latin letters and punctuation of the T1 fonts, or a Greek word rather than a symbol.
UNSETTABLE = re.compile(
    f"[^\x00-\x7e\xa0-\u017eȘșȚțȲȳ\u2007\u2008−–—‘’“”„†‡•…‰€™{''.join(MATHS)}]|[ĦħĸĿŀŉŦŧ]|[Α-ω]{{3}}"
)


def render(key: Key, options: Options) -> Output:
    wanted = documents(key, options, ".tex", "latex")
    made = {path: _source(one, options.layouts) for path, one in wanted.items()}
    respelt = {word for _, words in made.values() for word in words}
    files = {path: content for path, (content, _) in made.items()}
    return Output(files, _notes(respelt))


def worked(problem: Problem, title: str, paper: Paper) -> tuple[bytes, list[Message]]:
    content, respelt = _source(one_problem(problem, title, paper), None)
    return content, _notes(respelt)


def _notes(respelt: set[str]) -> list[Message]:
    words = romanising.changes(respelt)
    return [Message("documents.respelt_in_latex", words=words)] if words else []


def _source(document: Document, folder: Path | None) -> tuple[bytes, set[str]]:
    """The file, and the words in it that pdflatex could not set."""
    source = unicodedata.normalize("NFC", laid_out(document, ".tex", folder))
    source = ACCENTED.sub(lambda pair: rf"\{ACCENTS[pair[2]]}{{{pair[1]}}}", source)
    respelt = set(filter(UNSETTABLE.search, romanising.words_in(source)))
    source = romanising.romanised(source, respelt)
    return SYMBOL.sub(lambda sign: rf"\ensuremath{{{MATHS[sign[0]]}}}", source).encode(), respelt
