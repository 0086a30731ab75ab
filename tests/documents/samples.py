"""Keys with everything that is awkward to lay out, built without the bank."""

from msgspec.structs import replace

from exgen.sets.key import Sheet, Student, new_key
from exgen.sets.problems import Part, Plot, PlotLine, Problem, Table, Text

IDS = ["K7QM-3F", "A3CD-EF", "H4JK-MN", "P6QR-TV", "W9XY-AC", "D3EF-HJ", "M4NP-QR", "T6VW-XY"]
MARKUP = r"""<b>&amp; "#panic()" $x$ \input{a} *[_%^~`]* // -- }{ @r </script>"""

WORKING = (Text("HIDDEN working"),)
GRID = Plot("An empty grid", "Price, X", "Demand, Y", (0, 5, 10, 15, 20), (0, 10, 20, 30, 40))
SCATTER = replace(
    GRID,
    description="Five points and both lines",
    points=((2, 8), (6, 12), (10, 26), (14, 22), (18, 32)),
    lines=(PlotLine("Y on X", (10, 20), (20, 34.5)), PlotLine("X on Y", (10, 20), (15.9, 30))),
    ring=(10, 20),
)
LONG_FORMULA = (
    r"$$b_{yx} = \frac{n\sum XY - \sum X \sum Y}{n\sum X^2 - (\sum X)^2}"
    r" = \frac{30 \times 123456 - 1234 \times 5678}{30 \times 65432 - 1234^2}"
    r" = \frac{3703680 - 7006652}{1962960 - 1522756} = \frac{-3302972}{440204} \approx -7.5033$$"
)


def part(label, kind="number", answer="1234.56", exact=("30864/25",), **more):
    more = {"ask": "Find $r$.", "prompt": "$r =$"} | more
    return Part("hidden_id", label, "2", answer, kind, exact, hint="HIDDEN hint", **more)


def problem(question, parts, solution=WORKING):
    return Problem("hidden-template", "HIDDEN title", {"k": "HIDDEN"}, question, parts, solution)


def table_problem(number, n):
    x, y = range(101, 101 + n), range(501, 501 + 3 * n, 3)
    columns = [x, y, [a * b for a, b in zip(x, y, strict=True)], [a * a for a in x]]
    series = tuple(tuple(map(str, column)) for column in columns)
    totals = tuple(str(sum(column)) for column in columns)
    return problem(
        (
            Text(f"Start of problem {number}. A shop records **{n}** prices, from $5 to $20."),
            Table(("Price, $X$", "Demand in thousands, $Y$"), series[:2], across=True),
        ),
        (
            part(f"{number}a", "line", "Y = 187/7 - (4/7)X", ("187/7", "-4/7"), prompt="$Y =$"),
            part(f"{number}b", places=3, ask=f"End of problem {number}."),
        ),
        (
            Text("HIDDEN working"),
            Table(("$X$", "$Y$", "$XY$", "$X^2$"), series, totals),
            Text(LONG_FORMULA),
            SCATTER,
        ),
    )


def mixed_problem(number):
    options = ("It rises by $0.5$.", "It falls, " + "and goes on falling " * 7, "Neither")
    return problem(
        (Text(f"Start of problem {number}.\n\n1. Plot.\n2. Look."), GRID),
        (
            part(f"{number}a", "drawing", "", (), ask="Draw the line.", prompt="", space=0),
            part(f"{number}b", "choice", "B", ("B",), options=options, prompt="", space=0),
            part(f"{number}c", "verdict", "impossible", ("impossible",), prompt="", space=1),
            part(
                f"{number}d",
                "number",
                "sqrt(15)/5",
                ("sqrt(15)/5",),
                ask=f"End of problem {number}.",
            ),
        ),
    )


def key_of(problems, names=("", ""), title="Regression test", **more):
    sheets = [
        Sheet(sheet, tuple(problems), Student(name, {"ID": "HIDDEN"}) if name else None)
        for sheet, name in zip(IDS, names, strict=False)
    ]
    return new_key(title, "HIDDEN-seed", sheets, **more)


def awkward(**more):
    problems = [table_problem(1, 5), mixed_problem(2), table_problem(3, 30)]
    return key_of(problems, instructions="Show *all* working, as in $\\bar X$.", **more)


def full_of_markup():
    table = Table(("$X$", "$Y$"), ((MARKUP,), ("[1]",)))
    plot = replace(SCATTER, x_label=MARKUP, description=MARKUP)
    parts = (part("1", "verdict", MARKUP),)
    troubled = replace(problem((table, plot), parts), title=MARKUP)
    return key_of([troubled], names=(MARKUP + "\x00\x0b",), title=MARKUP)
