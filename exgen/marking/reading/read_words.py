"""Answers given in words: a verdict, or one of some options."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from exgen.marking.reading.spelling import Unreadable, plain

_FILLER = r"be|a|an|at|all|even|\w+ally|think|believe|it|this|that|they|these|is|are"
_VERDICT = re.compile(
    rf"\b(?P<denied>(?:not|never|cannot|no way)(?: (?:{_FILLER}))*[ -]?)?"
    r"(?:(?P<opposite>i[mn]|un|non)[- ]?)?"
    r"(?:pos+[ia]b(?:le?|el?)|consist[ae]nt|valid|feasible|compatible|plausible|admissible"
    r"|acceptable|true|correct|ok(?:ay)?|(?P<against>false|wrong|contradictory|contradiction))\b"
)
_ANSWER = re.compile(
    r"(?:(?P<yes>yes|yeah|yep|yup)|no|nope|nah)"
    r"(?=$| (?:it|its|they|this|these|that|the|both|not|way|such|r|i[mn]?pos\w+)\b|(?(yes) |$))"
)
_CAN = re.compile(
    r"(?:(?:it|they|this|that|these|such)(?: \w+)? ?|^)"
    r"(?:(?P<can>(?<= )can)|cannot|(?:is|are|do|does|could) not)"
    r"(?: both)?(?: (?:be|happen|occur|exist))?(?: (?:together|right|regression coefficients))?"
)
_HEDGE = re.compile(r"\?|\b(?:maybe|perhaps|probably|unsure|sure|know|idk|idea|clue|depends)\b")
_WEAKENS = re.compile(
    r"\b(?:might|may|possibly|either|neither|whether|tell|say|determined?|doubt|hardly"
    r"|necessarily|always|sometimes|almost|nearly)\b"
)
_BOTH_WAYS = re.compile(r"\bor not?\b|^\w+ ?/ ?\w+$|\((?:i[mn]|not)\)")
_OBJECTION = re.compile(r"\b(?:but|however|except)\b|(?<!not )\ban? (?:error|mistake)\b")
_CLAUSE = re.compile(r"[,;:!()\n]|\.(?![0-9])| - |=>|\b(?:so|therefore|hence|thus|but|and|or)\b")
_REASON = re.compile(r"\b(?:because|since|as|cause|bc)\b")
_SUPPOSING = re.compile(r"\b(?:if|when|unless|only|must|should|needs?|have to|has to|to be)\b")
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|nothing|none)\b")


def read_verdict(typed: str, pair: tuple[str, str] = ("possible", "impossible")) -> str:
    """One of the pair. Yes means the first; a reason may come with it."""
    text = plain(typed).lower().strip("\"'*")
    text = re.sub(r"^(?:([yt])|[nf])(?=\.?$|,)", lambda short: "yes" if short[1] else "no", text)
    text = re.sub(r"\bcan ?(?:'?t|not)\b", "cannot", text)
    text = re.sub(r"\b(is|are|do|does|could|would|was)n'?t\b|n't\b", r"\1 not", text)
    text = re.sub(r"\b(it|that)'?s\b", r"\1 is", text).replace("'re", " are")
    claims, reasons = [], []
    for clause in _CLAUSE.split(text):
        claim, *reason = _REASON.split(clause, 1)
        claims.append(claim.strip())
        reasons += reason if not claim.strip() else []
    # A reason has words of its own ("r cannot be 2"), so it decides only if nothing else does.
    found = _verdicts(claims) or _verdicts(reasons)
    hedged = any(map(_HEDGE.search, claims)) or _BOTH_WAYS.search(text)
    if found == {True} and _OBJECTION.search(text):  # "the signs are consistent, but r > 1"
        hedged = True
    if len(found) != 1 or None in found or hedged:
        raise Unreadable("Answer 'possible' or 'impossible'.")
    return pair[0] if found.pop() else pair[1]


def _verdicts(clauses: list[str]) -> set[bool | None]:
    """What the clauses say. None stands for a verdict that may not be meant."""
    found: set[bool | None] = set()
    for clause in clauses:
        if answer := _ANSWER.match(clause):
            found.add(bool(answer["yes"]))
            clause = clause[answer.end() :].strip()
        if _SUPPOSING.search(clause):  # "it is only possible when..." asserts nothing
            continue
        for word in _VERDICT.finditer(clause):
            turns = sum(word[group] is not None for group in ("denied", "opposite", "against"))
            before, after = clause[: word.start()], clause[word.end() :].strip()
            stray = _NEGATION.search(before) or _NEGATION.fullmatch(after)
            found.add(None if stray or _WEAKENS.search(clause) else turns % 2 == 0)
        if can := _CAN.fullmatch(clause):
            found.add(bool(can["can"]))
    return found


_LEAD_IN = re.compile(
    r"^(?:(?:the|my|correct|answer|ans|option|choice|letter|is|it's|it is|i choose)\b[ .:=-]*)+"
)
_LETTER = re.compile(r"[(\[]?([a-z])(?:[)\].:,]+ ?-?| -| |$)(.*)", re.DOTALL)


def read_choice(typed: str, options: Sequence[str]) -> str:
    """The letter of the option that was given by its letter, its text, or both."""
    text = plain(typed).lower().strip("\"'*")
    letters = ascii_uppercase[: len(options) or None]
    wordings = {letter: _gist(option) for letter, option in zip(letters, options, strict=False)}
    found = {letter for letter, wording in wordings.items() if wording == _gist(text) != ""}
    if lettered := _LETTER.fullmatch(_LEAD_IN.sub("", text)):
        letter, rest = lettered[1].upper(), _gist(lettered[2])
        if letter in letters and rest in ("", "iscorrect", wordings.get(letter)):
            # Where an option's whole text is "b", a capital or a bracket still means the letter.
            found = {letter} if found and typed.strip() != text[:1] else found | {letter}
    if len(found) != 1:
        raise Unreadable("Type the letter of one option.")
    return found.pop()


def _gist(markdown: str) -> str:
    """Text without the markup, spacing and punctuation that a student would not copy."""
    try:
        text = plain(markdown)
    except Unreadable:
        text = markdown
    return re.sub(r"[\s$*_,;:'\"()]|\.(?![0-9])|(?<=[a-z]{2})-(?=[a-z]{2})", "", text.lower())
