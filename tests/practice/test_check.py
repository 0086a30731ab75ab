import io
import subprocess
import sys
from fractions import Fraction

import pytest
from documents.amending import after, holding

from exgen.api import draw_key
from exgen.errors import ExgenError
from exgen.practice.terminal import check
from exgen.sets.key_file import save_key


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def run(monkeypatch, capsys):
    """Types these lines, and gives what was printed, unwrapped."""

    def answer(key, lines, source=io.StringIO):
        monkeypatch.setattr("sys.stdin", source("".join(f"{line}\n" for line in lines)))
        check(key, key.sheets[0].id)
        return " ".join(capsys.readouterr().out.split())

    return answer


def test_the_command_takes_piped_answers_and_a_loosely_typed_id(key, tmp_path):
    save_key(key, tmp_path)
    sheet = key.sheets[1]
    lines = b"\xff\r\n" + "\r\n".join(part.answer for part in sheet.parts).encode()
    command = [sys.executable, "-m", "exgen", "check", tmp_path, sheet.id.replace("-", "").lower()]
    done = subprocess.run(command, input=lines, capture_output=True, check=True)
    assert done.stdout.count(b"Please type it again") == 1
    assert done.stdout.rstrip().endswith(b"Total: 14 out of 14.")


def test_every_template_is_asked_and_its_answer_marked(whole_bank, run):
    parts = [part for part in whole_bank.sheets[0].parts if part.kind != "drawing"]
    printed = run(whole_bank, [part.answer for part in parts])
    total = sum(Fraction(part.marks) for part in parts)
    assert printed.endswith(f"Total: {total} out of {total}.")


def test_a_wrong_line_gets_the_hint_and_its_estimate_follows_through(run):
    key = draw_key("predict-value", versions=1, seed=1)
    (problem,) = key.sheets[0].problems
    line, estimate = problem.parts
    dependent, other = ("Y", "X") if "at_x" in problem.given else ("X", "Y")
    at = Fraction(problem.given[f"at_{other.lower()}"])
    a, b = Fraction(line.exact[0]) + 9, Fraction(line.exact[1]) * 2
    printed = run(key, [f"{dependent} = {a} + ({b}){other}", a + b * at])
    assert "Hint:" in printed
    assert "follows from your earlier answer" in printed
    assert printed.endswith(
        f"Total: {estimate.marks} out of {int(line.marks) + int(estimate.marks)}."
    )


def test_hints_skips_and_an_early_end(key, run):
    first, second = key.sheets[0].parts[:2]
    printed = run(key, ["?", first.answer, ""])
    assert first.hint in printed
    assert second.answer not in printed
    assert "Problem 3" not in printed
    assert printed.endswith("Total: 3 out of 14. Parts not answered: 5.")


def test_at_a_keyboard_a_wrong_answer_can_be_tried_again(key, run):
    first, second = key.sheets[0].parts[:2]
    half_right = f"X = ({second.exact[0]}) + 3 + ({second.exact[1]})Y"
    printed = run(key, ["Y = 1234 + 56X", first.answer, half_right], Keyboard)
    assert printed.count("Try again") == 2
    assert "Total: 4.5 out of 14." in printed


def test_a_mistyped_id_names_the_nearest(key):
    wanted = key.sheets[2].id
    with pytest.raises(ExgenError, match=f"Did you mean '{wanted}'"):
        check(key, wanted[:-1] + "0")


def test_the_total_is_out_of_the_amended_marks(key, run):
    first, second = key.sheets[0].parts[:2]  # 3 marks each, then 2 and 1, of 14
    amended = after(key, "1a drop", "1b marks 5", "2 everyone", "3 everyone")
    printed = run(amended, [first.answer, second.answer, "77"])
    assert printed.count("[not marked]") == printed.count("[2 marks, given to everyone]") == 2
    assert "[5/5]" in printed
    assert printed.endswith("Total: 8 out of 13. Parts not answered: 2.")


def test_a_problem_keeps_its_number_on_a_sheet_without_the_others(key, run):
    key = holding(key, [3], [1], [2])
    printed = run(key, [key.sheets[0].parts[0].answer])
    assert "Problem 3" in printed and "Problem 1" not in printed
    assert printed.endswith("Total: 1 out of 1.")
