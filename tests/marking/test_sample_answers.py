"""answers.jsonl holds invented answers with model-labelled outcomes."""

import json
from pathlib import Path

import pytest

import exgen

LINES = Path(__file__).with_name("answers.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in LINES], ids=lambda case: case["group"]
)
def test_sample_answer(case):
    key = case["key"]
    if case["kind"] == "line":
        key = "{dependent} = ({intercept}) + ({slope})*{independent}".format(**key)
    result = exgen.mark(case["typed"], places=case["places"], **{case["kind"]: key})
    assert result.status.replace("partial", "incorrect") == case["expect"], case
    assert result.say
    assert bool(result.read_as) == (result.status != "unreadable")
