"""Times every feature through every interface, on fresh seeds, and prints Markdown tables.

    python benchmarks/run.py [targets] [cli] [python] [templates] [web] [readers] [--quick]

`--quick` leaves out the large jobs and repeats the others less: `targets --quick` is the table
against R/exams.

U is the wall time of `python -c "import sympy"`, so that figures compare across machines.
"""

import argparse
import compileall
import csv
import secrets
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from string import digits

import app_requests
import psutil
import readers

import exgen
from exgen.api import draw_key
from exgen.bank.loading.catalog import DEFAULT
from exgen.sets.formats import FORMATS

SCRATCH = tempfile.TemporaryDirectory()
EXGEN = [sys.executable, "-m", "exgen"]
IMPORT = [sys.executable, "-c", "import sympy"]

# What R/exams 2.4-2 takes for the same four problems, and exgen's target, both in U.
TARGETS = [
    ("30 versions, PDF sheets and solutions", 30, "pdf", 52, 5.2),
    ("30 versions, HTML", 30, "html", 22, 2.8),
    ("30 versions, Moodle XML", 30, "moodle", 20, 2.8),
    ("30 versions, Canvas", 30, "canvas", 20, 4),
    ("30 versions, QTI 2.1", 30, "qti", 22, 4),
    ("30 versions, Blackboard", 30, "blackboard", 31, 4),
    ("30 versions, Word", 30, "docx", None, 4),
    ("1 version, PDF", 1, "pdf", 2.9, 2.4),
    ("1,000 versions, PDF", 1000, "pdf", 1600, 80),
]


def sizes(quick, *every):
    return every[:1] if quick else every


def fresh(suffix=""):
    return Path(SCRATCH.name) / (secrets.token_hex(4) + suffix)


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def run(*command):
    """Seconds, and the peak megabytes of the process and its children together."""
    start, memory, done = time.perf_counter(), [0], threading.Event()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)

    def watch():
        while not done.wait(0.1):
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                memory.append(sum(member.memory_info().rss for member in family))

    threading.Thread(target=watch).start()
    status, spent = process.wait(), time.perf_counter() - start
    done.set()
    if status:
        sys.exit(f"Failed: {command}")
    return spent, max(memory) / 1e6


def make(versions, format, *sources):
    return run(*EXGEN, "make", *sources, "--versions", versions, "-f", format, "--out", fresh())


def unit(runs=5):
    return statistics.median(run(*IMPORT)[0] for _ in range(runs))


def table(headings, rows):
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def marked_set(students, formats=()):
    """A class set, and a grid in which a third of the answers are wrong."""
    made, grid, random = (
        exgen.make(versions=students, formats=formats, out=fresh()),
        fresh(".csv"),
        Random(),
    )
    with grid.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["sheet", "name", *made.key.outline_parts()])
        for number, sheet in enumerate(made.key.sheets):
            typed = [
                garbled(part.answer, random) if random.random() < 1 / 3 else part.answer
                for part in sheet.parts
            ]
            rows.writerow([sheet.id, f"Student {number}", *typed])
    return made.folder, grid


def garbled(answer, random):
    return answer.translate(str.maketrans(digits, "".join(random.sample(digits, 10))))


def graded_set(students, formats=()):
    folder, grid = marked_set(students, formats)
    exgen.grade(folder, grid)
    return folder


def pairs_file(rows):
    path, random = fresh(".csv"), Random()
    values = (random.uniform(0, 99) for _ in range(rows))
    path.write_text("x,y\n" + "".join(f"{x:.1f},{x + random.gauss(0, 9):.2f}\n" for x in values))
    return path


def targets(quick):
    def rows():
        for job, versions, format, rival, target in TARGETS:
            if quick and versions > 99:
                continue
            repeats = 1 if versions > 99 else 3 if quick else 7
            # Each run beside its own U, as a machine's speed drifts.
            runs = [(*make(versions, format), unit(1 if quick else 5)) for _ in range(repeats)]
            spent = statistics.median(each[0] for each in runs)
            units = statistics.median(each[0] / each[2] for each in runs)
            memory = max(each[1] for each in runs)
            yield (
                job,
                f"{spent:.2f}",
                f"{units:.1f}",
                target,
                f"{rival / units:.1f}×" if rival else "",
                f"{memory:.0f}",
            )

    table(["Job", "Seconds", "U", "Target, U", "Against R/exams", "MB"], rows())


def cli(quick):
    u, forty = unit(), fresh(".yaml")
    forty.write_text(
        "problems:\n" + "".join(f"- {{template: {id}, count: 10}}\n" for id in DEFAULT)
    )

    def jobs():
        yield "`--help`", run(*EXGEN, "--help")
        yield "`list`", run(*EXGEN, "list")
        for format in FORMATS:
            for versions in sizes(quick, 30, 300):
                yield f"`make`, {format}, {versions} versions", make(versions, format)
        if not quick:
            yield "`make`, moodle, 1,000 versions", make(1000, "moodle")
            yield "`make`, pdf, 30 versions of 40 problems", make(30, "pdf", forty)
        for students in sizes(quick, 30, 1000, 10_000):
            yield f"`grade`, {students:,} students", run(*EXGEN, "grade", *marked_set(students))
        printed, other = graded_set(30, "pdf"), graded_set(30)
        yield "`add`, 2 sheets to 30 in pdf", run(*EXGEN, "add", printed, "--versions", 2)
        yield "`amend`, 30 marked, in pdf", run(*EXGEN, "amend", printed, "2", "--drop")
        yield (
            "`totals`, 2 sets of 30",
            run(*EXGEN, "totals", printed, other, "--out", fresh(".xlsx")),
        )
        for rows in sizes(quick, 10, 1000, 10_000):
            yield f"`solve`, {rows:,} pairs", run(*EXGEN, "solve", pairs_file(rows))
        yield "`lint`, one template", run(*EXGEN, "lint", "both-lines")
        if not quick:
            yield "`lint`, the bank", run(*EXGEN, "lint")

    rows = ((job, f"{s:.2f}", f"{s / u:.1f}", f"{mb:.0f}" if mb else "") for job, (s, mb) in jobs())
    table(["Command", "Seconds", "U", "MB"], rows)


def warm_table(heading, jobs):
    """For a process that is already running, so each job is run once before it is timed."""
    u = unit()
    times = (
        (name, statistics.median([seconds(job) for _ in range(4)][1:]))
        for name, job in jobs.items()
    )
    table(
        [heading, "Milliseconds", "U"], ((n, f"{1000 * s:.0f}", f"{s / u:.2f}") for n, s in times)
    )


def python(quick):
    small, other = marked_set(30), graded_set(30)
    exgen.grade(*small)
    weights = iter(range(20, 30))  # an amendment must change something
    jobs = {
        "`make`, pdf, 30 versions": lambda: exgen.make(formats="pdf", out=fresh()),
        "`export`, moodle, 30 versions": lambda: exgen.export(small[0], "moodle"),
        "`amend`, 30 marked": lambda: exgen.amend(other, "2", marks=next(weights)),
        "`totals`, 2 sets of 30": lambda: exgen.totals(small[0], other),
        "`add`, 2 sheets to 30": lambda: exgen.add(other, versions=2),
        "`lint`, one template": lambda: exgen.lint("both-lines"),
    }
    if not quick:
        jobs["`make`, html, 300 versions"] = lambda: exgen.make(
            versions=300, formats="html", out=fresh()
        )
    for students in sizes(quick, 30, 300):
        jobs[f"`grade`, {students} students"] = partial(exgen.grade, *marked_set(students))
    for rows in sizes(quick, 10, 10_000):
        jobs[f"`solve` and one mark, {rows:,} pairs"] = partial(solve_and_mark, pairs_file(rows))
    warm_table("Python", jobs)


def solve_and_mark(pairs):
    exgen.solve(table=pairs).mark("a_yx", "1")


def templates(quick):
    count = 2 if quick else 50

    def cost(id, level):
        return f"{1000 / count * seconds(lambda: draw_key(id, versions=count, level=level)):.1f}"

    rows = ((t.id, cost(t.id, "standard"), cost(t.id, "realistic")) for t in exgen.list_templates())
    table(["Template", "Standard, ms a problem", "Realistic, ms a problem"], rows)


def app(quick):
    with app_requests.jobs(fresh()) as jobs:
        warm_table("Web app", jobs)


def reading(quick):
    table(["Reader", "Median ms", "Slowest ms", "Agreement"], readers.rows(10 if quick else None))


SECTIONS = {
    "targets": targets,
    "cli": cli,
    "python": python,
    "templates": templates,
    "web": app,
    "readers": reading,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("sections", nargs="*", help="all of them, if none is named")
    parser.add_argument("--quick", action="store_true")
    asked = parser.parse_args()
    if unknown := set(asked.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    # As after an ordinary install: bytecode compiled, and the programs in the disk's cache.
    compileall.compile_dir(Path(exgen.__file__).parent, quiet=1)
    make(1, "pdf")
    print(f"U = {unit():.3f} s")
    for name in asked.sections or SECTIONS:
        SECTIONS[name](asked.quick)
