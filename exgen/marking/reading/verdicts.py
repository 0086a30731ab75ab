"""Reading a verdict. Every word of it must be in the grammar; only its reason is free text.

answer = clause {break clause}
clause = [yes | no] [claim] [reason]
claim  = {filler} [denial] {filler} (verdict | can | is) {filler}
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from exgen.marking.reading.characters import plain
from exgen.marking.reading.lexicon import Phrases, indexed, key_of, phrases
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.tokens import Token, Tokens, kinds, tokenize

MAX_CLAIM = 20  # words

_BREAKS = (",", ";", ":", "!", "(", ")", "\n", ".", "...", "=>")
_COMPARISONS = ("<", ">", "≤", "≥", "=")
_FILLERS = ("subject", "filler", "is", "would", "opinion", "heading")
_ONLY_OF_POSSIBLE = ("fine", "can", "cannot", "happen")
_ONLY_OF_OPPOSITES = ("yes", "no", "short_yes", "short_no")


class _Words(NamedTuple):
    """The lexicon for one pair, in which the role "verdict" means "yes" or "no"."""

    known: Phrases
    yes: str
    no: str


class _Unclear(Exception):
    pass


def read_verdict(typed: str, pair: tuple[str, str] = ("possible", "impossible")) -> str:
    """One of the pair of words. Yes and no will do for a pair such as reliable and unreliable."""
    words = _words_for(pair)
    try:
        return words.yes if _verdict(tokenize(plain(typed), words.known)) else words.no
    except _Unclear:
        raise Unreadable("reading.verdict", first=pair[0], second=pair[1]) from None


@cache
def _words_for(pair: tuple[str, str]) -> _Words:
    known, prefixes = phrases("verdicts"), phrases("endings").having("opposite")

    def is_denied_by(word: str, other: str) -> bool:
        is_yes = not known.roles_of(word).keys().isdisjoint(("yes", "true", "possible"))
        return is_yes or other in (prefix + word for prefix in prefixes)

    first, second = (key_of(plain(word)).lower() for word in pair)
    if is_denied_by(second, first) and not is_denied_by(first, second):
        pair, first, second = pair[::-1], second, first
    yes, no, unused = [first], [second], {*_ONLY_OF_POSSIBLE, *_ONLY_OF_OPPOSITES}
    if "possible" in known.roles_of(first):
        yes, no, unused = yes + known.having("possible"), no + known.having("impossible"), set()
    if is_denied_by(first, second):
        yes, no = yes + known.having("true"), no + known.having("false")
        no += [prefix + word for prefix in prefixes for word in yes]
        unused -= set(_ONLY_OF_OPPOSITES)
    roles = {key: dict.fromkeys(own.keys() - unused, "") for key, own in known.roles.items()}
    for verdict, keys in (("yes", yes), ("no", no), ("yes", [first]), ("no", [second])):
        for key in keys:
            roles.setdefault(key, {})["verdict"] = verdict
    return _Words(indexed(roles), *pair)


@dataclass
class _Found:
    claims: set[bool] = field(default_factory=set)
    echoes: set[bool] = field(default_factory=set)  # which must agree, but are not enough
    in_reasons: set[bool] = field(default_factory=set)  # which decide only if nothing else does


def _verdict(tokens: Tokens) -> bool:
    if "?" in kinds(tokens) or any(
        a.kind == "!" and not b.spaced and b.is_spelled for a, b in pairwise(tokens)
    ):
        raise _Unclear  # a programmer's !possible means the opposite
    found = _Found()
    if tokens and tokens[0].has("short_yes", "short_no") and _stands_alone(tokens):
        found.claims.add("short_yes" in tokens[0].roles)
        tokens = tokens[1:]
    is_explaining = False
    for clause in _clauses(tokens):
        start = next((at for at, t in enumerate(clause) if "reason" in t.roles), len(clause))
        _read_clause(clause[:start], found, is_explaining)
        if reason := clause[start + 1 :]:
            is_explaining = is_explaining or bool(found.claims)
            if (claim := _claim(reason)) is not None:
                found.claims.add(claim)
            elif any("hedge" in token.roles for token in reason) and not _is_topical(reason):
                raise _Unclear
            elif not start:
                found.in_reasons |= _claim_after_reason(reason)
    verdicts = found.claims or found.in_reasons
    if len(verdicts) != 1 or not found.echoes <= verdicts:
        raise _Unclear
    if True in verdicts and any("objection" in token.roles for token in tokens):
        raise _Unclear  # "possible, but r > 1"
    return verdicts.pop()


def _stands_alone(tokens: Tokens) -> bool:
    """Whether the first letter is short for a word, as it is not in "y - 8 = 2x"."""
    if len(tokens) == 1 or tokens[1].kind in (",", ".") or "reason" in tokens[1].roles:
        return True
    return tokens[1].kind in ("-", "(") and any("topic" in token.roles for token in tokens[2:4])


def _clauses(tokens: Tokens) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        is_dash = token.kind == "-" and after is not None and token.spaced == after.spaced
        if token.kind in _BREAKS or "break" in token.roles or (is_dash and token.spaced):
            clauses.append([])
        elif not is_dash:
            clauses[-1].append(token)
    return clauses


def _read_clause(clause: Tokens, found: _Found, is_explaining: bool) -> None:
    if any("hedge" in token.roles for token in clause):
        raise _Unclear
    is_answered = bool(clause) and clause[0].has("yes", "no")
    if is_answered:
        found.claims.add("yes" in clause[0].roles)
        clause = clause[1:]
    if all(token.has(*_FILLERS) or token.kind == "=" for token in clause):
        if clause and "is" in clause[-1].roles and "subject" in clause[0].roles:
            found.echoes.add(True)  # "yes, it is"
        elif is_answered and clause:  # "no data"
            raise _Unclear
        return
    for end in range(min(len(clause), MAX_CLAIM), 0, -1):
        if (claim := _claim(clause[:end])) is not None:
            found.claims.add(claim)
            clause, is_answered = clause[end:], True
            break
    if is_answered and clause and not _is_inequality(clause):  # with no comma, as in "no r > 1"
        raise _Unclear
    if clause:
        _read_remark(clause, found, is_explaining)


def _claim(tokens: Tokens) -> bool | None:
    """What the words assert, if all of them are in the grammar and in its order."""
    verdict, is_denied, has_verb = None, False, False
    for at, token in enumerate(tokens):
        is_verdict = "verdict" in token.roles or ("fine" in token.roles and at > 0)
        is_verb = not is_verdict and token.has("denial", "cannot", "can", "happen")
        if is_verdict or is_verb:
            denies = is_verb and token.has("denial", "cannot")
            if verdict is not None or (denies and is_denied):
                return None
            verdict = token.roles.get("verdict", "yes") == "yes" if is_verdict else None
            is_denied |= denies
            has_verb |= "opinion" not in token.roles
        elif not (token.has(*_FILLERS) or token.kind == "=") or (
            has_verb and token.has("subject", "heading")
        ):
            return None
    if any(token.has("can", "cannot") for token in tokens) and verdict is False:
        return None  # "it can be wrong"
    if verdict is None and not _is_whole_without_verdict(tokens):
        return None
    return (verdict is not False) != is_denied


def _is_whole_without_verdict(tokens: Tokens) -> bool:
    """As "they can", "cannot be", "does not exist" and "it is not" are. "Can" and "not" are not."""
    roles = {role for token in tokens for role in token.roles}
    if roles & {"can", "cannot"}:
        return bool(roles & {"subject", "be", "happen"})
    return "denial" in roles and (
        "happen" in roles or ("subject" in roles and "denial" in tokens[-1].roles)
    )


def _read_remark(clause: Tokens, found: _Found, is_explaining: bool) -> None:
    """A clause beside the verdict must speak of the subject, and must not take the verdict back."""
    if not (_is_topical(clause) or (is_explaining and len(clause) > 1)):
        raise _Unclear
    if len(clause) == 1 and clause[0].kind == "word" and not found.claims:
        raise _Unclear  # "opposite, possible"
    if "supposing" in clause[0].roles and not any("would" in token.roles for token in clause):
        raise _Unclear  # "possible, if r < 1"
    if "denial" in clause[-1].roles and not any("is" in token.roles for token in clause[-2:]):
        raise _Unclear  # "r > 1 not, possible"
    if any(token.has("supposing", "rule") for token in clause):
        return  # "the signs must be consistent" asserts nothing
    found.in_reasons |= _claim_after_reason(clause)
    denials = 0
    for token in clause:
        denials += token.has("denial", "cannot", "no")
        if "verdict" in token.roles and "topic" not in token.roles:
            found.echoes.add((token.roles["verdict"] == "yes") != bool(denials % 2))


def _claim_after_reason(reason: Tokens) -> set[bool]:
    """The claim that ends "since r < 1 it is possible", which has no comma before it."""
    if any(token.has("supposing", "rule") for token in reason):
        return set()
    for at in range(max(len(reason) - MAX_CLAIM, 1), len(reason)):
        before, start = reason[at - 1], reason[at]
        is_end = "topic" in before.roles and "subject" in start.roles
        is_end |= before.kind == "numeral" and start.spaced and _compares(reason[:at])
        if is_end and (claim := _claim(reason[at:])) is not None:
            return {claim}
    return set()


def _is_topical(clause: Tokens) -> bool:
    return any(token.kind == "numeral" or "topic" in token.roles for token in clause)


def _is_inequality(clause: Tokens) -> bool:
    is_symbol = clause[0].kind == "word" and len(clause[0].key) < 3 and not clause[0].roles
    is_supposed = any("supposing" in token.roles for token in clause)
    return (is_symbol or _is_topical(clause[:1])) and _compares(clause) and not is_supposed


def _compares(tokens: Tokens) -> bool:
    return any(token.kind in _COMPARISONS for token in tokens)
