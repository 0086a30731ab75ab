"""The HTML documents in a browser."""

import pytest
from documents import samples

from exgen.documents import html
from exgen.sets.formats import Options

WORKSHEETS, SOLUTIONS = "handouts/worksheets.html", "solutions.html"


@pytest.fixture(scope="module")
def files():
    key = samples.awkward(names=("محمد علي", ""))
    return html.render(key, Options(practice_url="https://school.example/p.html")).files


@pytest.fixture
def opened(page, files, tmp_path):
    def open_file(path):
        (tmp_path / "page.html").write_bytes(files[path])
        page.goto((tmp_path / "page.html").as_uri())

    return open_file


@pytest.mark.parametrize(("path", "scheme"), [(WORKSHEETS, "light"), (SOLUTIONS, "dark")])
def test_a_page_is_accessible_and_whole_on_a_phone_offline(page, opened, violations, path, scheme):
    requests, faults = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda fault: faults.append(fault))
    page.set_viewport_size({"width": 360, "height": 800})
    page.emulate_media(color_scheme=scheme)
    opened(path)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    edges = "[...document.querySelectorAll('math, td')].map(e => e.getBoundingClientRect().right)"
    assert max(page.evaluate(edges)) <= 360
    assert violations(page) == []
    assert requests == [page.url] and faults == []


def test_each_part_but_a_drawing_has_a_box(page, opened):
    opened(WORKSHEETS)
    sheet = page.locator("section.sheet[data-sheet='K7QM-3F']")
    boxes = sheet.locator("[data-label]").evaluate_all("b => b.map(i => i.dataset.label + i.value)")
    assert boxes == ["1a", "1b", "2bA", "2bB", "2bC", "2c", "2d", "3a", "3b"]
    assert sheet.locator("[data-name]").input_value() == "محمد علي"
    page.locator("[value=B]").first.check()
    page.locator("[value=A]").last.check()
    assert page.locator(":checked").count() == 2  # one sheet's choice leaves another's alone
