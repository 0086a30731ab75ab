from documents.samples import GRID, MARKUP, SCATTER
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from msgspec.structs import replace
from pytest import approx

from exgen.documents import plots, tables
from exgen.sets.problems import PlotLine, Table


def values_at(drawing, point):
    """Reads a point back off GRID's axes, as a student would."""
    ((left, top), (_, bottom)), (_, (right, _)) = drawing.strokes["axis"]
    return 20 * (point[0] - left) / (right - left), 40 * (bottom - point[1]) / (bottom - top)


def test_dots_stand_at_their_values():
    drawing = plots.draw(SCATTER)
    for dot, point in zip(drawing.dots, SCATTER.points, strict=True):
        assert values_at(drawing, dot) == approx(point, abs=0.03)


@given(st.integers(1, 19), st.integers(1, 39), st.integers(-9, 9), st.integers(1, 9))
def test_a_line_runs_from_edge_to_edge(x, y, dx, dy):
    drawing = plots.draw(replace(GRID, lines=(PlotLine("", (x, y), (x + dx, y + dy)),)))
    ends = [values_at(drawing, end) for end in drawing.strokes["first"][0]]
    assert ends[0] != ends[1]
    for end_x, end_y in ends:
        assert min(end_x, 20 - end_x, end_y, 40 - end_y) == approx(0, abs=0.01)
        assert (end_x - x) * dy == approx((end_y - y) * dx, abs=0.3)


def test_a_line_that_misses_the_frame_is_not_drawn():
    lines = (PlotLine("", (0, 50), (1, 50)), PlotLine("", (0, 50), (1, 51)))
    drawing = plots.draw(replace(GRID, lines=lines))
    assert drawing.strokes["first"] == drawing.strokes["second"] == []


def test_labels_stay_text():
    svg = etree.fromstring(plots.svg(replace(SCATTER, x_label=MARKUP, description=MARKUP)))
    assert svg.get("aria-label") == MARKUP
    assert MARKUP in svg.itertext()


def test_decimal_points_line_up():
    table = tables.aligned(Table(("e", "n"), (("−2", "0.25", "?"), ("1", "2", "3")), ("1.5", "6")))
    assert table.series == (("−2\u2008\u2007\u2007", "0.25", "?"), ("1", "2", "3"))
    assert table.totals == ("1.5\u2007", "6")


@given(st.lists(st.integers(0, 10**7).map(str), min_size=1, max_size=60))
def test_bands_fit_the_page_and_lose_no_cell(cells):
    bands = tables.bands(Table(("X",), (tuple(cells),), across=True))
    assert [cell for ((_, band),) in bands for cell in band] == cells
    assert all(len("  ".join(band)) <= tables.PAGE_WIDTH for ((_, band),) in bands)
