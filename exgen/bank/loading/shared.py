"""What templates share: stories, pieces of working, notations and currencies."""

from functools import cache
from importlib.resources import files
from typing import Any

from exgen.bank.loading.schema import Currency, Notation, Pieces, Story
from exgen.bank.loading.validation import fitted
from exgen.bank.loading.yaml_text import Written, read_yaml
from exgen.errors import ExgenError, suggestion

BANK = files("exgen.problem_banks")
DEFAULT_NOTATION = "chapter"


def load(name: str, shape: Any) -> Any:
    file = f"shared/{name}.yaml"
    return fitted(read_yaml(BANK.joinpath(file).read_text(encoding="utf-8"), file), shape)


@cache  # or its YAML would be read for every template
def _stories() -> dict[Written, Story]:
    found: dict[Written, Story] = load("stories", dict[Written, Story])
    return found


def stories() -> dict[Written, Story]:
    return {name: story for name, story in _stories().items() if name != "plain"}


def plain_story() -> Story:
    """For a teacher's own numbers, which no other story would fit."""
    return _stories()[Written("plain")]


@cache  # or its YAML would be read for every template
def pieces() -> Pieces:
    found: Pieces = load("working", Pieces)
    return found


@cache  # or its YAML would be read for every template
def notations() -> dict[str, Notation]:
    found: dict[str, Notation] = load("notations", dict[Written, Notation])
    return found


def notation_called(name: str) -> Notation:
    if name.lower() not in notations():
        raise ExgenError("bank.no_notation", name=name, hint=suggestion(name, notations()))
    return notations()[name.lower()]


@cache  # or its YAML would be read for every story
def currencies() -> dict[str, Currency]:
    found: dict[str, Currency] = load("currencies", dict[Written, Currency])
    return found


def currency_called(name: str) -> str:
    """The currency's own name, given any of its names or its symbol."""
    for own, currency in currencies().items():
        if name.strip().lower() in (own, *currency.also):
            return str(own)
    raise ExgenError("bank.no_currency", name=name, hint=suggestion(name, currencies()))
