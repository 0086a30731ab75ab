"""How simulated students are marked by `exgen.grade`, on every numeric template and level.

python benchmarks/simulated_class.py [--sheets 40] [--seed S] [--jobs 2] [--misses] [TEMPLATE...]
"""

import argparse
import csv
import secrets
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from itertools import product
from operator import itemgetter
from pathlib import Path
from random import Random
from statistics import mean
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from sympy import sympify
from textbook import TABLE_METHODS, WORKINGS, Student, read, written

import exgen

LEVELS = ("easy", "standard", "hard", "realistic")
TWO_LINES = ("both-lines", "assumed-means", "lines-from-sums")
MEANS_WORKED = (*TWO_LINES, "draw-scatter", "normal-equations", "predict-value")
MEANS_WORKED += ("standard-error", "time-series-trend")
JUNK = (("1", "1"), ("0.5", "0.5"), ("0", "0"), ("2", "0.8"), ("10", "-0.5"), ("10", "0"))
JUNK += (("999999999", "999999999"),)
PICKS = {
    "first": itemgetter(0),
    "last": itemgetter(-1),
    "longest": partial(max, key=len),
    "shortest": partial(min, key=len),
}
SHEETS_A_CLASS = 5  # small classes can be marked side by side

# The least and the most that each figure may be, on any template at any level.
TARGETS = {
    "faultless: loses anything": (0, 0.01),
    "moved by over 3%: under half": (0, 0),
    "calculator at 3sf: loses anything": (0, 0),
    "one wrong Sxy: share of both lines' marks": (0.75, 0.9),
    "one wrong column total: share of both lines' marks": (0.75, 0.9),
    "slope 10% off: full marks": (0, 0),
    "named mistake: full marks": (0, 0),
    "intercept 0.3 off: full marks": (0, 0.05),
    "one wrong cell: unnoticed": (0, 1),
    "one wrong cell: both lines still round to the key": (0, 1),
    "guessed slope through the means: not just the means' mark": (0, 0),
    "junk: share of marks": (0, 0.03),
    "junk that is not the key or a named mistake: share of marks": (0, 0.03),
    "fixed choice: share of marks above chance": (-1, 0.2),
    "sent to review": (0, 0.01),
}


class Class:
    """A class set of some templates, its students, and the figures that their marks give."""

    def __init__(self, folder, level, sheets, seed, templates, accuracy=None):
        self.level, self.random = level, Random(f"{seed}/{level}")
        choices = {"versions": sheets, "seed": seed, "level": level, "accuracy": accuracy}
        self.made = exgen.make(*templates, formats=[], out=folder, **choices)
        self.sheets = self.made.key.sheets
        self.givens = {id(p): read(p.given) for s in self.sheets for p in s.problems if parts(p)}
        self.rows, self.work, self.notes = [], {}, []

    def sit(self, answer, observe, asked=None):
        """Seat a student at each sheet. `answer` gives a problem's answers by part id.

        Once they are graded, `observe` gets each problem, those answers, and the marked ones.
        """
        asked = asked or parts
        for sheet in self.sheets:
            # Like names on one sheet would be held for review, as perhaps one student's.
            row = {"sheet": sheet.id, "name": "".join(self.random.choices(ascii_lowercase, k=12))}
            for problem in filter(asked, sheet.problems):
                if own := answer(problem, self.givens.get(id(problem))):
                    self.work[row["name"], problem.number] = own, observe
                    row |= {p.label: typed(p, own[p.id]) for p in asked(problem) if p.id in own}
            self.rows.append(row)

    def graded(self):
        """Each observation: its figure, template, level, value, and the answers behind it."""
        grid = self.made.folder.with_suffix(".csv")
        with grid.open("w", newline="", encoding="utf-8") as file:
            headings = ["sheet", "name", *(part.label for part in self.sheets[0].parts)]
            table = csv.DictWriter(file, headings)
            table.writeheader()
            table.writerows(sorted(self.rows, key=lambda row: row["sheet"]))
        for student in exgen.grade(self.made.folder, grid):
            for _, problem, answers in student.problems:
                own, observe = self.work.get((student.name, problem.number), ({}, None))
                if own:
                    observe(problem, own, {a.part.id: a for a in answers if a.part.id in own})
        return self.notes

    def note(self, figure, problem, value, *answers):
        told = "; ".join(
            f"{a.typed} for {a.part.answer}, {a.result and (a.result.mistake or a.result.rule)}"
            for a in answers
        )
        for each in answers:
            held = ("sent to review", problem.template, self.level, float(not each.result), told)
            self.notes.append(held)
        self.notes.append((figure, problem.template, self.level, float(value), told))

    def worked(self, **habits):
        def answer(problem, given):
            student = Student(**{"method": self.random.choice(TABLE_METHODS)} | habits)
            student.random = self.random
            found = WORKINGS[problem.template](student, given)
            return {part.id: as_asked(part, found[part.id], student) for part in parts(problem)}

        return answer

    def faultless(self):
        def observe(problem, own, marked):
            for name, answer in marked.items():
                if has_moved(answer.part, own[name]):
                    self.note("moved by over 3%: under half", problem, share(answer) < 0.5, answer)
                else:
                    self.note("faultless: loses anything", problem, share(answer) < 1, answer)

        for significant, cut, carries in product((False, True), repeat=3):
            habits = {"significant": significant, "cut": cut, "carries": carries}
            self.sit(self.worked(digits=2 + significant, **habits), observe)

    def calculator(self):
        def answer(problem, given):
            found = WORKINGS[problem.template](Student(), given)
            figures = {part.id: max(part.figures, 3) for part in parts(problem)}
            return {n: [written(v, figures[n], True) for v in pair(found[n])] for n in figures}

        def observe(problem, own, marked):
            for each in marked.values():
                self.note("calculator at 3sf: loses anything", problem, share(each) < 1, each)

        self.sit(answer, observe)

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

        def observe(problem, own, marked):
            name = "Sxy" if total == "xy" else "column total"
            lines = marked["y_on_x"], marked["x_on_y"]
            figure = f"one wrong {name}: share of both lines' marks"
            self.note(figure, problem, share(*lines), *lines)

        self.sit(answer, observe)

    def wrong_cell(self):
        def answer(problem, given):
            if problem.template != "both-lines":
                return {}
            slip = {
                self.random.choice(("xx", "yy", "xy")): self.random.choice((-10, -2, -1, 1, 2, 10))
            }
            return self.worked(digits=2, method="raw sums", slips=slip)(problem, given)

        def observe(problem, own, marked):
            self.note("one wrong cell: unnoticed", problem, share(*marked.values()) == 1)
            is_key = all(each.result.rule in ("exact", "rounded") for each in marked.values())
            self.note("one wrong cell: both lines still round to the key", problem, is_key)

        for _ in range(3):
            self.sit(answer, observe)

    def one_line(self, figure, change, measure, templates=WORKINGS):
        """Each line in turn is changed, and the other parts are right."""

        def observe(problem, own, marked):
            changed = marked[own["changed"]]
            self.note(figure, problem, measure(changed), changed)

        for which in (0, 1):

            def answer(problem, given, which=which):
                own = {part.id: as_asked(part, key_of(part)) for part in parts(problem)}
                lines = [part for part in parts(problem) if part.kind == "line"]
                if len(lines) <= which or problem.template not in templates:
                    return {}
                if not key_of(part := lines[which])[1]:
                    return {}
                changed = change(*key_of(part), *means_of(given, part))
                return own | {part.id: as_asked(part, changed), "changed": part.id}

            self.sit(answer, observe)

    def named_mistakes(self):
        def answer(problem, given):
            own = {part.id: as_asked(part, key_of(part)) for part in parts(problem)}
            if not (open_to := [part for part in parts(problem) if part.mistakes]):
                return {}
            part = self.random.choice(open_to)
            numbers = list(map(number, self.random.choice(part.mistakes).exact))
            return own | {part.id: as_asked(part, numbers), "changed": part.id}

        def observe(problem, own, marked):
            changed = marked[own["changed"]]
            self.note("named mistake: full marks", problem, is_full(changed), changed)

        self.sit(answer, observe)

    def junk(self, row):
        def answer(problem, given):
            return {p.id: list(map(Decimal, row[-len(p.exact) :])) for p in parts(problem)}

        def observe(problem, own, marked):
            answers, name = marked.values(), " and ".join(row)
            self.note(f"junk: share of marks/{name}", problem, share(*answers), *answers)
            if unlucky := [each for each in answers if not is_lucky(each)]:
                figure = "junk that is not the key or a named mistake: share of marks"
                self.note(f"{figure}/{name}", problem, share(*unlucky), *unlucky)

        self.sit(answer, observe)

    def fixed_choice(self, strategy, pick):
        """`pick` is given a part's texts, and gives the one to choose."""

        def answer(problem, given):
            texts = [(part, part.options or list(part.choices)) for part in choices(problem)]
            return {part.id: list(part.choices)[own.index(pick(own))] for part, own in texts}

        def observe(problem, own, marked):
            above = mean(share(each) - chance(each.part) for each in marked.values())
            self.note(f"fixed choice: share of marks above chance/{strategy}", problem, above)

        self.sit(answer, observe, choices)

    def wrong(self):
        def tilted(a, b, across, up):
            b *= self.random.choice((Decimal("0.9"), Decimal("1.1")))
            return self.random.choice((a, up - b * across)), b

        def guessed(a, b, across, up):
            b *= 1 + self.random.choice((-1, 1)) * Decimal(self.random.uniform(0.1, 0.5))
            return up - b * across, b

        self.one_line("slope 10% off: full marks", tilted, is_full)
        for off in map(Decimal, ("-0.3", "0.3")):
            figure = "intercept 0.3 off: full marks"
            self.one_line(figure, lambda a, b, *_, off=off: (a + off, b), is_full)
        figure = "guessed slope through the means: not just the means' mark"
        self.one_line(figure, guessed, lambda answer: answer.marks != 1, MEANS_WORKED)
        self.named_mistakes()
        self.wrong_cell()
        for total in ("xy", "x"):
            self.wrong_total(total)
        for row in JUNK:
            self.junk(row)
        for strategy, pick in PICKS.items():
            self.fixed_choice(strategy, pick)


def parts(problem):
    return [part for part in problem.parts if part.is_numeric]


def choices(problem):
    return [part for part in problem.parts if part.choices]


def chance(part):
    """The share of a choice's marks that picking at random earns."""
    earned = part.out_of + sum(Fraction(mistake.marks) for mistake in part.mistakes)
    return earned / part.out_of / len(part.choices)


def is_lucky(answer):
    """Whether junk happened to be the key, or a mistake that the template gives marks to."""
    if not answer.result:
        return False
    named = [mistake.id for mistake in answer.part.mistakes]
    return answer.result.rule in ("exact", "rounded") or answer.result.mistake in named


@cache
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
    if part.choices:
        return numbers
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


def simulate(level, seed, sheets, templates):
    """The observations of one class."""
    with TemporaryDirectory() as folder:
        usual = Class(Path(folder, "usual"), level, sheets, seed, templates)
        usual.faultless()
        usual.wrong()
        in_figures = Class(Path(folder, "3sf"), level, sheets, seed, templates, "3sf")
        in_figures.calculator()
        return usual.graded() + in_figures.graded()


def report(notes, misses):
    """Each figure overall, and on the template and level where it is furthest from its target."""
    figures = defaultdict(lambda: defaultdict(list))
    for figure, template, level, value, told in notes:
        name, _, strategy = figure.partition("/")
        figures[name][", ".join(filter(None, (template, level, strategy)))].append((value, told))
    print("| Figure | Cases | All | Cells off target | Worst |")
    details = []
    for name, (least, most) in TARGETS.items():
        if not (cells := figures[name]):
            continue
        rates = {cell: mean(value for value, _ in seen) for cell, seen in cells.items()}
        beyond = {
            cell: max(rate - most, least - rate if least else -1) for cell, rate in rates.items()
        }
        ranked = sorted(cells, key=beyond.get, reverse=True)
        off = [cell for cell in ranked if beyond[cell] > 0]
        shown = {cell: f"{rates[cell]:.1%} of {len(cells[cell])} ({cell})" for cell in cells}
        every = [value for seen in cells.values() for value, _ in seen]
        overall = f"{len(every):,} | {mean(every):.2%} | {len(off)} of {len(cells)}"
        print(f"| {name} | {overall} | {shown[ranked[0]]} |")
        for cell in off:
            cases = [told for value, told in cells[cell] if told and not least <= value <= most]
            details.append(f"{name}: {shown[cell]}: {' // '.join(cases[:3])}")
    if misses:
        print("", *details, sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=40, help="for each level")
    parser.add_argument("--seed", default=secrets.token_hex(4))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--misses", action="store_true", help="list every cell that is off target")
    parser.add_argument("templates", nargs="*", default=[t.id for t in exgen.list_templates()])
    asked = parser.parse_args()
    print(f"Seed {asked.seed}, {asked.sheets} sheets a level, {len(asked.templates)} templates\n")
    classes = [
        (level, f"{asked.seed}-{done}", min(SHEETS_A_CLASS, asked.sheets - done), asked.templates)
        for done, level in product(range(0, asked.sheets, SHEETS_A_CLASS), LEVELS)
    ]
    with ProcessPoolExecutor(asked.jobs) as pool:
        found = pool.map(simulate, *zip(*classes, strict=True))
        report([note for notes in found for note in notes], asked.misses)


if __name__ == "__main__":
    main()
