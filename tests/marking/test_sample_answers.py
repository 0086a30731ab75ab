"""Both files hold invented answers with model-labelled outcomes."""

import json
from pathlib import Path

import pytest

import exgen


def lines(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()


def more_answers():
    for line in lines("more_answers.txt"):
        if line.startswith(("number |", "line |", "point |", "verdict |", "choice |")):
            kind, key, places = line.split(" | ")
            against = {kind: key.split(", ") if kind == "point" else key, "places": int(places)}
        elif line and not line.startswith("#"):
            status, answers = line.split(": ", 1)
            answers = answers.replace("⏎", "\n").split(" ¦ ")
            yield pytest.param(against, status, answers, id=f"{kind}-{status}")


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in lines("answers.jsonl")], ids=lambda case: case["group"]
)
def test_sample_answer(case):
    key = case["key"]
    if case["kind"] == "line":
        key = "{dependent} = ({intercept}) + ({slope})*{independent}".format(**key)
    result = exgen.mark(case["typed"], places=case["places"], **{case["kind"]: key})
    assert result.status.replace("partial", "incorrect") == case["expect"], case
    assert result.say
    assert bool(result.read_as) == (result.status != "unreadable")


@pytest.mark.parametrize(("against", "status", "answers"), list(more_answers()))
def test_more_answers(against, status, answers):
    results = {typed: exgen.mark(typed, **against) for typed in answers}
    assert {typed: result for typed, result in results.items() if result.status != status} == {}
