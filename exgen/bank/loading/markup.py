"""What a teacher's Markdown may hold. Maths reaches LaTeX as written, so it is checked here."""

import re

from exgen.documents.escaping import MATHS
from exgen.errors import ExgenError, suggestion

_COMMANDS = """
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi
    pi rho sigma tau upsilon phi varphi chi psi omega
    Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega
    frac dfrac tfrac binom sqrt sum prod int lim limits infty partial nabla prime circ ell hbar
    bar overline underline hat widehat tilde widetilde vec dot ddot overbrace underbrace boxed
    times cdot div pm mp ast star bullet cap cup setminus land lor neg
    le leq ge geq ne neq approx sim simeq equiv cong propto ll gg in notin subset subseteq
    perp parallel mid angle triangle therefore because forall exists emptyset
    to rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow implies iff mapsto
    rightleftharpoons uparrow downarrow
    left right big Big bigl bigr Bigl Bigr lvert rvert vert lVert rVert langle rangle
    lfloor rfloor lceil rceil lbrace rbrace
    dots ldots cdots vdots quad qquad displaystyle textstyle
    text textbf textit mathrm mathbf mathit mathbb mathcal boldsymbol operatorname
    sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh exp log ln min max det gcd bmod
    begin end
"""
COMMANDS = frozenset(_COMMANDS.split())
ENVIRONMENTS = ("aligned", "gathered", "cases", "array", "matrix", "pmatrix", "bmatrix")

_TOKEN = re.compile(r"\\(?:begin|end)\s*\{(\w*)\}|\\([a-zA-Z]+)|\\.|\^\^|[{}%#$]", re.DOTALL)
_LINK = re.compile(r"\]\(|\]:[ \t]*\S|<[a-zA-Z][\w+.-]*[:@][^\s>]*>")


def check_markup(markdown: str) -> None:
    """Refuse links, pictures, and TeX that is anything but maths."""
    for found in MATHS.finditer(markdown):
        _check_maths(found["display"] or found["inline"] or "")
    if _LINK.search(MATHS.sub(" ", markdown)):
        raise ExgenError("bank.link")


def _check_maths(tex: str) -> None:
    depth = 0
    for found in _TOKEN.finditer(tex):
        token, (environment, command) = found[0], found.groups()
        if command in ("begin", "end") or environment not in (None, *ENVIRONMENTS):
            raise ExgenError("bank.environment", names=list(ENVIRONMENTS))
        if command and command not in COMMANDS:
            hint = suggestion(token, (f"\\{known}" for known in sorted(COMMANDS)))
            raise ExgenError("bank.unknown_command", token=token, hint=hint)
        if token in ("%", "#", "$"):
            raise ExgenError("bank.unescaped", token=token)
        if token in ("^^", r"\(", r"\)", r"\[", r"\]"):
            raise ExgenError("bank.not_in_maths", token=token)
        depth += {"{": 1, "}": -1}.get(token, 0)
        if depth < 0:
            break
    if depth:
        raise ExgenError("bank.braces", tex=tex)
