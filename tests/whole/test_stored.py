"""format-1/ was stored by the first release. It never changes, and must always open."""

import shutil
from pathlib import Path

import pytest

import exgen
from exgen.sets.formats import FORMATS


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "set")


def test_a_format_1_key_gives_the_same_marks(folder):
    students = exgen.grade(folder, folder / "responses.csv")
    assert [[answer.marks for answer in student.answers] for student in students] == [
        [3, 2, 3, 3, 2, 1, 2, 1, 2, 3, 1],
        [0, 2, 0, 1.5, 1, 0, 1, 0, 0.5, None, None],
    ]


def test_a_format_1_key_gives_every_format(folder):
    made = exgen.export(folder, list(FORMATS))
    assert len(made.files) == 14 and all(path.stat().st_size > 1000 for path in made.files)
