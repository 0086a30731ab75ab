"""The words and symbols that the reader knows, loaded from the data files beside this one."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

FILES = ("symbols.toml", "english.toml")

Roles = Mapping[str, str]  # each role that a phrase can play, with its meaning there if it has one

_IGNORED = re.compile(r"[\s_']|(?<=[^\W\d])-(?=[^\W\d])")


class Phrases(NamedTuple):
    """One table of the lexicon."""

    roles: dict[str, dict[str, str]]  # by the phrase's key
    beginnings: frozenset[str]  # of every key, in small letters

    def roles_of(self, key: str) -> Roles:
        return self.roles.get(key) or self.roles.get(key.lower(), {})

    def having(self, role: str) -> list[str]:
        return [key for key, roles in self.roles.items() if role in roles]


def key_of(phrase: str) -> str:
    """A phrase without the spaces, hyphens and apostrophes that people vary."""
    return _IGNORED.sub("", phrase)


def indexed(roles: dict[str, dict[str, str]]) -> Phrases:
    beginnings = (key[: end + 1].lower() for key in roles for end in range(len(key)))
    return Phrases(roles, frozenset(beginnings))


@cache
def phrases(table: str) -> Phrases:
    roles: dict[str, dict[str, str]] = {}
    for file in FILES:
        for role, entry in _tables(file).get(table, {}).items():
            for meaning, listed in (entry if isinstance(entry, dict) else {"": entry}).items():
                for phrase in re.split(r",\s", listed):
                    roles.setdefault(key_of(phrase), {})[role] = meaning
    return indexed(roles)


@cache
def _tables(file: str) -> dict[str, dict[str, str | dict[str, str]]]:
    return tomllib.loads(files(__package__).joinpath(file).read_text("utf-8"))
