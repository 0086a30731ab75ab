"""Regression worksheets with neat answers, a version for every student, and fair marking."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from exgen.errors import ExgenError
from exgen.messages import Message, Place
from exgen.topics.regression.givens import GIVENS

if TYPE_CHECKING:
    from exgen.api import (
        Solution,
        copy_built_in,
        export,
        list_templates,
        make,
        plain_text,
        ready_worksheets,
    )
    from exgen.gradebook.grading import grade
    from exgen.linting.lint import lint
    from exgen.marking.judging.single import mark
    from exgen.solving.solution import solve

__all__ = [
    "GIVENS",
    "ExgenError",
    "Message",
    "Place",
    "Solution",
    "copy_built_in",
    "export",
    "grade",
    "lint",
    "list_templates",
    "make",
    "mark",
    "plain_text",
    "ready_worksheets",
    "solve",
]

# Imported on first use, so that `exgen --help` does not wait for SymPy.
_HOMES = {
    "copy_built_in": "api",
    "plain_text": "api",
    "ready_worksheets": "api",
    "Solution": "api",
    "export": "api",
    "grade": "gradebook.grading",
    "lint": "linting.lint",
    "list_templates": "api",
    "make": "api",
    "mark": "marking.judging.single",
    "solve": "solving.solution",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"exgen has no '{name}'")
    return getattr(import_module(f"exgen.{_HOMES[name]}"), name)
