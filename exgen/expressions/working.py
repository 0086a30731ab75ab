"""A formula in TeX with its numbers put in, as a textbook shows a step."""

from sympy import Add

from exgen.expressions.evaluate import Names, evaluate, look_up
from exgen.expressions.printing import Printer, is_tidy, tex_number, written
from exgen.expressions.syntax import Node
from exgen.expressions.values import Line, Value, sign

_SIGNS = {"<=": r"\le", ">=": r"\ge", "!=": r"\ne", "==": "="}
_SUMS = {"add": "+", "subtract": "-"}


def bracketed(tex: str) -> str:
    return rf"\left({tex}\right)" if r"\frac" in tex else f"({tex})"


def filled(node: Node, names: Names, show: Printer = tex_number, first: bool = True) -> str:
    """`first` says that no sign stands before this, so a minus needs no brackets."""
    op, words, args, _ = node
    if op in _SUMS:
        left = filled(args[0], names, show, first)
        return f"{left} {_SUMS[op]} {_factor(args[1], names, show, False)}"
    if op in ("multiply", "beside"):
        return _product(
            _factor(args[0], names, show, first), _factor(args[1], names, show, False), args[1]
        )
    if op == "divide":
        tex = rf"\frac{{{filled(args[0], names, show)}}}{{{filled(args[1], names, show)}}}"
        return tex if first or not tex.startswith(r"\frac{-") else bracketed(tex)
    if op == "power":
        base = filled(args[0], names, show)
        plain = base.replace(".", "").isalnum()
        return f"{base if plain else bracketed(base)}^{{{filled(args[1], names, show)}}}"
    if op == "compare":
        rest = zip(words, args[1:], strict=True)
        steps = (f" {_SIGNS.get(word, word)} {filled(arg, names, show)}" for word, arg in rest)
        return filled(args[0], names, show) + "".join(steps)
    tex = _single(node, names, show)
    return bracketed(tex) if tex.startswith("-") and not first else tex


def _single(node: Node, names: Names, show: Printer) -> str:
    if node.op == "negate":
        return "-" + _factor(node.args[0], names, show, False)
    if node.op == "call" and node.words[0] == "sqrt":
        return rf"\sqrt{{{filled(node.args[0], names, show)}}}"
    if node.op == "call" and node.words[0] == "abs":
        return rf"\left|{filled(node.args[0], names, show)}\right|"
    if line := _line_called(node, names):
        joint = "-" if sign(line.slope) < 0 else "+"
        at = _factor(node.args[0], names, show, False)
        return rf"{show(line.intercept)} {joint} {show(abs(line.slope))} \times {at}"
    return written(evaluate(node, names), show)


def _line_called(node: Node, names: Names) -> Line | None:
    target = look_up(node.words[0], names) if node.op == "call" else None
    return target if isinstance(target, Line) else None


def _factor(node: Node, names: Names, show: Printer, first: bool) -> str:
    if node.op in _SUMS or _line_called(node, names) or _is_surd_sum(node, names):
        return bracketed(filled(node, names, show))
    return filled(node, names, show, first)


def _is_surd_sum(node: Node, names: Names) -> bool:
    return node.op in ("name", "item") and is_sum(evaluate(node, names))


def is_sum(value: Value) -> bool:
    """Whether it prints as several terms, as 1 + √2 does."""
    return isinstance(value, Add) and is_tidy(value)


def _product(left: str, right: str, right_node: Node) -> str:
    if right in ("X", "Y"):
        return {"1": "", "-1": "-"}.get(left, left) + right
    if right_node.op in _SUMS:
        return left + right
    return rf"{left} \times {right}"
