"""How simulated students are marked by `exgen.grade`, on every numeric template and level.

python benchmarks/simulated_class.py [--sheets 40] [--seed S] [TEMPLATE...]
"""

import argparse
import csv
import secrets
from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from sympy import sympify
from textbook import TABLE_METHODS, WORKINGS, Student, read, written

import exgen
from exgen.api import draw_key

LEVELS = ("easy", "standard", "hard", "realistic")
TWO_LINES = ("both-lines", "assumed-means", "lines-from-sums")
MEANS_WORKED = (*TWO_LINES, "draw-scatter", "normal-equations", "predict-value")
MEANS_WORKED += ("standard-error", "time-series-trend")
JUNK = (("1", "1"), ("0.5", "0.5"), ("0", "0"), ("2", "0.8"), ("10", "-0.5"), ("0.01", "0.01"))


class Class:
    """A class set of every numeric template, and the figures that its students' marks give."""

    def __init__(self, folder, level, sheets, seed, figures, accuracy=None, templates=WORKINGS):
        self.level, self.figures, self.random = level, figures, Random(f"{seed}/{level}")
        choices = {"versions": sheets, "seed": seed, "level": level, "accuracy": accuracy}
        self.made = exgen.make(*templates, formats=[], out=folder, **choices)
        self.sheets = self.made.key.sheets
        self.givens = {id(p): read(p.given) for s in self.sheets for p in s.problems if parts(p)}

    def sit(self, answer):
        """Grade a row for each sheet. `answer` gives a problem's numbers by part id.

        Gives each problem that was answered, its numbers, and the marked answers by part id.
        """
        rows, work = [], {}
        for sheet in self.sheets:
            rows.append({"sheet": sheet.id, "name": f"Student {sheet.id}"})
            for problem in filter(parts, sheet.problems):
                own = work[sheet.id, problem.number] = answer(problem, self.givens[id(problem)])
                rows[-1] |= {p.label: typed(p, own[p.id]) for p in parts(problem) if p.id in own}
        if not any(work.values()):
            return
        grid = self.made.folder.with_suffix(".csv")
        with grid.open("w", newline="", encoding="utf-8") as file:
            headings = ["sheet", "name", *(part.label for part in self.sheets[0].parts)]
            table = csv.DictWriter(file, headings)
            table.writeheader()
            table.writerows(rows)
        for student in exgen.grade(self.made.folder, grid):
            for sheet, problem, answers in student.problems:
                if own := work.get((sheet.id, problem.number)):
                    yield problem, own, {a.part.id: a for a in answers if a.part.id in own}

    def note(self, figure, problem, value):
        self.figures[figure][problem.template, self.level].append(value)

    def worked(self, **habits):
        def answer(problem, given):
            student = Student(**{"method": self.random.choice(TABLE_METHODS)} | habits)
            student.random = self.random
            found = WORKINGS[problem.template](student, given)
            return {part.id: as_asked(part, found[part.id], student) for part in parts(problem)}

        return answer

    def faultless(self):
        for significant, cut, carries in product((False, True), repeat=3):
            habits = {"significant": significant, "cut": cut, "carries": carries}
            for problem, own, marked in self.sit(self.worked(digits=2 + significant, **habits)):
                for name, answer in marked.items():
                    if has_moved(answer.part, own[name]):
                        self.note("moved by over 3%: under half", problem, share(answer) < 0.5)
                    else:
                        self.note("faultless: loses anything", problem, share(answer) < 1)

    def calculator(self):
        def answer(problem, given):
            found = WORKINGS[problem.template](Student(), given)
            figures = {part.id: max(part.figures, 3) for part in parts(problem)}
            return {n: [written(v, figures[n], True) for v in pair(found[n])] for n in figures}

        for problem, _, marked in self.sit(answer):
            for each in marked.values():
                self.note("calculator at 3sf: loses anything", problem, share(each) < 1)

    def wrong_total(self, total):
        def answer(problem, given):
            if problem.template not in TWO_LINES[: 3 if total == "xy" else 2]:
                return {}
            size = max(2, round(abs(sum_of_products(given)) * self.random.uniform(0.03, 0.2)))
            slip = self.random.choice((-1, 1)) * (
                size if total == "xy" else self.random.randint(1, 4)
            )
            method = self.random.choice(
                ("deviations", "raw sums", "assumed means")[: 2 + (total == "xy")]
            )
            carries = self.random.random() < 0.5
            work = self.worked(digits=4, carries=carries, method=method, slips={total: slip})
            return work(problem, given)

        name = "Sxy" if total == "xy" else "column total"
        for problem, _, marked in self.sit(answer):
            earned = share(marked["y_on_x"], marked["x_on_y"])
            self.note(f"one wrong {name}: share of both lines' marks", problem, earned)

    def wrong_cell(self):
        def answer(problem, given):
            if problem.template != "both-lines":
                return {}
            slip = {
                self.random.choice(("xx", "yy", "xy")): self.random.choice((-10, -2, -1, 1, 2, 10))
            }
            return self.worked(digits=2, method="raw sums", slips=slip)(problem, given)

        for problem, _, marked in self.sit(answer):
            self.note("one wrong cell: unnoticed", problem, share(*marked.values()) == 1)
            is_key = all(each.result.rule in ("exact", "rounded") for each in marked.values())
            self.note("one wrong cell: both lines still round to the key", problem, is_key)

    def one_line(self, figure, change, measure, templates=WORKINGS):
        """Each line in turn is changed, and the other parts are right."""
        for which in (0, -1):

            def answer(problem, given, which=which):
                own = {part.id: as_asked(part, key_of(part)) for part in parts(problem)}
                lines = [part for part in parts(problem) if part.kind == "line"]
                if not lines or problem.template not in templates or not key_of(lines[which])[1]:
                    return {}
                part = lines[which]
                changed = change(*key_of(part), *means_of(given, part))
                return own | {part.id: as_asked(part, changed), "changed": part.id}

            for problem, own, marked in self.sit(answer):
                self.note(figure, problem, measure(marked[own["changed"]]))

    def named_mistakes(self):
        def answer(problem, given):
            own = {part.id: as_asked(part, key_of(part)) for part in parts(problem)}
            if not (open_to := [part for part in parts(problem) if part.mistakes]):
                return {}
            part = self.random.choice(open_to)
            numbers = list(map(number, self.random.choice(part.mistakes).exact))
            return own | {part.id: as_asked(part, numbers), "changed": part.id}

        for problem, own, marked in self.sit(answer):
            self.note("named mistake: full marks", problem, is_full(marked[own["changed"]]))

    def junk(self, row):
        def answer(problem, given):
            return {p.id: list(map(Decimal, row[-len(p.exact) :])) for p in parts(problem)}

        for problem, _, marked in self.sit(answer):
            self.note(f"junk ({', '.join(row)}): share of marks", problem, share(*marked.values()))

    def wrong(self):
        def tilted(a, b, across, up):
            b *= self.random.choice((Decimal("0.9"), Decimal("1.1")))
            return self.random.choice((a, up - b * across)), b

        def shifted(a, b, across, up):
            return a + self.random.choice((-1, 1)) * Decimal("0.3"), b

        def guessed(a, b, across, up):
            b *= 1 + self.random.choice((-1, 1)) * Decimal(self.random.uniform(0.1, 0.5))
            return up - b * across, b

        self.one_line("slope 10% off: full marks", tilted, is_full)
        self.one_line("intercept 0.3 off: full marks", shifted, is_full)
        figure = "guessed slope through the means: not just the means' mark"
        self.one_line(figure, guessed, lambda answer: answer.marks != 1, MEANS_WORKED)
        self.named_mistakes()
        self.wrong_cell()
        for total in ("xy", "x"):
            self.wrong_total(total)
        for row in JUNK:
            self.junk(row)


def parts(problem):
    return [part for part in problem.parts if part.is_numeric]


def number(text):
    return Decimal(str(sympify(text).n(25)))


def key_of(part):
    return list(map(number, part.exact))


def pair(answer):
    return list(answer) if isinstance(answer, tuple | list) else [answer]


def as_asked(part, answer, student=None):
    """Rounded as the sheet says. A slope that was written down as a step is copied as it stands."""
    digits = (part.figures, True) if part.figures else (part.places, False)
    numbers = [written(each, *digits) for each in pair(answer)]
    if student and not student.carries and part.kind == "line":
        numbers[1] = answer[1]
    return numbers


def typed(part, numbers):
    texts = [f"{each + 0:f}" if each else "0" for each in numbers]
    if part.kind == "line":
        return f"{part.variables[0]} = {texts[0]} + {texts[1]}{part.variables[1]}".replace(
            "+ -", "- "
        )
    return f"({texts[0]}; {texts[1]})" if part.kind == "point" else texts[0]


def has_moved(part, numbers):
    pairs = zip(numbers, key_of(part), as_asked(part, key_of(part)), strict=True)
    return any(abs(own - key) > abs(key) * 3 / 100 and own != asked for own, key, asked in pairs)


def means_of(given, part):
    if hasattr(given, "mean_x"):
        means = given.mean_x, given.mean_y
    elif hasattr(given, "sum_x"):
        means = given.sum_x / given.n, given.sum_y / given.n
    elif hasattr(given, "first_year"):
        means = 0, mean(given.y)
    elif hasattr(given, "intercept"):  # a computer's output prints no means
        means = 0, given.intercept
    else:
        means = mean(given.x), mean(given.y)
    return means if part.variables[0].upper() == "Y" else means[::-1]


def sum_of_products(given):
    if hasattr(given, "sum_xy"):
        return float(given.sum_xy - given.sum_x * given.sum_y / given.n)
    return float(Student().fit(given.x, given.y).Sxy)


def share(*answers):
    return Fraction(sum(each.marks or 0 for each in answers)) / sum(each.out_of for each in answers)


def is_full(answer):
    return share(answer) == 1


def simulate(folder, sheets, seed, levels=LEVELS, templates=WORKINGS):
    """Each figure's observations, by template and level."""
    figures = defaultdict(lambda: defaultdict(list))
    for level in levels:
        usual = Class(folder / level, level, sheets, seed, figures, templates=templates)
        usual.faultless()
        usual.wrong()
        Class(folder / f"{level}-3sf", level, sheets, seed, figures, "3sf", templates).calculator()
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=40)
    parser.add_argument("--seed", default=secrets.token_hex(4))
    parser.add_argument("templates", nargs="*", default=list(WORKINGS))
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        figures = simulate(
            Path(folder), arguments.sheets, arguments.seed, LEVELS, arguments.templates
        )
    print(f"Seed {arguments.seed}, {arguments.sheets} sheets a level\n")
    (sheet,) = draw_key(*(each.id for each in exgen.list_templates()), versions=1).sheets
    if missing := {problem.template for problem in filter(parts, sheet.problems)} - {*WORKINGS}:
        print(f"Not covered, since textbook.py cannot work them: {', '.join(sorted(missing))}\n")
    print("| Figure | Cases | All |", " | ".join(LEVELS), "| Lowest | Highest |")
    for name, cells in figures.items():
        rates = {cell: float(mean(values)) for cell, values in cells.items()}
        every = [value for values in cells.values() for value in values]
        by_level = ([v for (_, at), vs in cells.items() if at == one for v in vs] for one in LEVELS)
        shown = [f"{float(mean(values or [0])):.2%}" for values in (every, *by_level)]
        ends = (pick(rates, key=rates.get) for pick in (min, max))
        shown += [f"{rates[end]:.1%} of {len(cells[end])} ({', '.join(end)})" for end in ends]
        print(f"| {name} | {len(every):,} | {' | '.join(shown)} |")


if __name__ == "__main__":
    main()
