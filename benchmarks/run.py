"""Times every feature through every interface, on fresh seeds, and prints Markdown tables.

    python benchmarks/run.py [targets] [cli] [python] [templates] [web] [readers]

U is the wall time of `python -c "import sympy"`, so that figures compare across machines.
"""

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
from pathlib import Path
from random import Random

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
    ("30 versions, PDF sheets and solutions", 30, "pdf", 50, 6.2),
    ("30 versions, HTML", 30, "html", 21, 4.2),
    ("30 versions, Moodle XML", 30, "moodle", 18, 3.6),
    ("1 version, PDF", 1, "pdf", 2.7, 2.7),
    ("1,000 versions, PDF", 1000, "pdf", 1575, 130),
]


def fresh(suffix=""):
    return Path(SCRATCH.name) / (secrets.token_hex(4) + suffix)


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def run(*command):
    """Seconds, and the peak megabytes of the process and its children together."""
    start, sizes, done = time.perf_counter(), [0], threading.Event()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)

    def watch():
        while not done.wait(0.1):
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                sizes.append(sum(member.memory_info().rss for member in family))

    threading.Thread(target=watch).start()
    status, spent = process.wait(), time.perf_counter() - start
    done.set()
    if status:
        sys.exit(f"Failed: {command}")
    return spent, max(sizes) / 1e6


def make(versions, format, *sources):
    return run(*EXGEN, "make", *sources, "--versions", versions, "-f", format, "--out", fresh())


def unit():
    return statistics.median(run(*IMPORT)[0] for _ in range(5))


def table(headings, rows):
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def marked_set(students):
    """A class set, and a grid in which some of the answers are wrong."""
    made, grid, random = (
        exgen.make(versions=students, formats=[], out=fresh()),
        fresh(".csv"),
        Random(),
    )
    with grid.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["sheet", "name", *(part.label for part in made.key.sheets[0].parts)])
        for number, sheet in enumerate(made.key.sheets):
            slips = ({"1": "7"} if random.random() < 0.5 else {} for _ in sheet.parts)
            typed = [
                p.answer.translate(str.maketrans(s))
                for p, s in zip(sheet.parts, slips, strict=True)
            ]
            rows.writerow([sheet.id, f"Student {number}", *typed])
    return made.folder, grid


def pairs_file(rows):
    path, random = fresh(".csv"), Random()
    values = (random.uniform(0, 99) for _ in range(rows))
    path.write_text("x,y\n" + "".join(f"{x:.1f},{x + random.gauss(0, 9):.2f}\n" for x in values))
    return path


def targets():
    def rows():
        for job, versions, format, rival, target in TARGETS:
            # Each run beside its own U, as a machine's speed drifts.
            runs = [(*make(versions, format), unit()) for _ in range(1 if versions > 99 else 7)]
            spent = statistics.median(each[0] for each in runs)
            units = statistics.median(each[0] / each[2] for each in runs)
            memory = max(each[1] for each in runs)
            yield (
                job,
                f"{spent:.2f}",
                f"{units:.1f}",
                target,
                f"{rival / units:.1f}×",
                f"{memory:.0f}",
            )

    table(["Job", "Seconds", "U", "Target, U", "Against R/exams", "MB"], rows())


def cli():
    u, forty = unit(), fresh(".yaml")
    forty.write_text(
        "problems:\n" + "".join(f"- {{template: {id}, count: 10}}\n" for id in DEFAULT)
    )

    def jobs():
        yield "`--help`", run(*EXGEN, "--help")
        yield "`list`", run(*EXGEN, "list")
        for format in FORMATS:
            for versions in (30, 300):
                yield f"`make`, {format}, {versions} versions", make(versions, format)
        yield "`make`, moodle, 1,000 versions", make(1000, "moodle")
        yield "`make`, pdf, 30 versions of 40 problems", make(30, "pdf", forty)
        for students in (30, 10_000):
            yield f"`grade`, {students:,} students", run(*EXGEN, "grade", *marked_set(students))
        for rows in (10, 1000, 10_000):
            yield f"`solve`, {rows:,} pairs", run(*EXGEN, "solve", pairs_file(rows))
        yield "`lint`, one template", run(*EXGEN, "lint", "both-lines")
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


def python():
    small, large = marked_set(30), marked_set(300)
    ten, many = pairs_file(10), pairs_file(10_000)
    jobs = {
        "`make`, pdf, 30 versions": lambda: exgen.make(formats="pdf", out=fresh()),
        "`make`, html, 300 versions": lambda: exgen.make(versions=300, formats="html", out=fresh()),
        "`export`, moodle, 30 versions": lambda: exgen.export(small[0], "moodle"),
        "`grade`, 30 students": lambda: exgen.grade(*small),
        "`grade`, 300 students": lambda: exgen.grade(*large),
        "`solve` and one mark, 10 pairs": lambda: exgen.solve(table=ten).mark("a_yx", "1"),
        "`solve` and one mark, 10,000 pairs": lambda: exgen.solve(table=many).mark("a_yx", "1"),
        "`lint`, one template": lambda: exgen.lint("both-lines"),
    }
    warm_table("Python", jobs)


def templates():
    def cost(id, level):
        return f"{20 * seconds(lambda: draw_key(id, versions=50, level=level)):.1f}"

    rows = ((t.id, cost(t.id, "standard"), cost(t.id, "realistic")) for t in exgen.list_templates())
    table(["Template", "Standard, ms a problem", "Realistic, ms a problem"], rows)


def app():
    with app_requests.jobs(fresh()) as jobs:
        warm_table("Web app", jobs)


def reading():
    table(["Reader", "Median ms", "Slowest ms", "Agreement"], readers.rows())


SECTIONS = {
    "targets": targets,
    "cli": cli,
    "python": python,
    "templates": templates,
    "web": app,
    "readers": reading,
}

if __name__ == "__main__":
    # As after an ordinary install: bytecode compiled, and the programs in the disk's cache.
    compileall.compile_dir(Path(exgen.__file__).parent, quiet=1)
    make(1, "pdf")
    print(f"U = {unit():.3f} s")
    for name in sys.argv[1:] or SECTIONS:
        SECTIONS[name]()
