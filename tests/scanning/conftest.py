import random
from types import SimpleNamespace

import pytest
from scanning import simulated

import exgen
from exgen import api


@pytest.fixture(autouse=True)
def no_model_of_the_user(monkeypatch, tmp_path):
    monkeypatch.delenv("EXGEN_MODEL_DIR", raising=False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))


@pytest.fixture
def sit(reference, tmp_path):
    """Makes a set, and has it answered in a neat hand. Gives the set, its pages and answers."""

    def sitting(*sources, names=(), wrong=0, out=tmp_path / "set", **options):
        who = {"roster": [api.Student(name) for name in names]} if names else {"versions": 1}
        options = {"seed": 1, "formats": "pdf", "answers_only": True} | who | options
        made, rng = exgen.make(*sources, out=out, **options), random.Random(1)
        pages = list(simulated.sat(out, made.key, reference, rng, [simulated.NEAT], wrong=wrong))
        typed = {sheet.id: {} for sheet in made.key.sheets}
        for _, sheet, answers in pages:
            typed[sheet] |= answers
        return SimpleNamespace(folder=out, key=made.key, pages=[p[0] for p in pages], typed=typed)

    return sitting
