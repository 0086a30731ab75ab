"""What a teacher waits for in the web app, as requests to a running `exgen serve`."""

import json
import secrets
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from exgen.bank.loading.catalog import DEFAULT, source_of
from exgen.sets.key_file import load_key

WARM_UP = 5  # seconds; the app fills its caches while a teacher reads the first page


@contextmanager
def jobs(folder: Path) -> Iterator[dict[str, Callable[[], object]]]:
    """Each job by name, with the app running on `folder`. A job that is refused raises."""
    command = [sys.executable, "-m", "exgen", "serve", "--no-browser", "--port=0"]
    with subprocess.Popen([*command, f"--folder={folder}"], stdout=subprocess.PIPE) as app:
        try:
            assert app.stdout
            address = app.stdout.readline().decode().split()[-1].rstrip("/")
            time.sleep(WARM_UP)
            yield _jobs(address, folder)
        finally:
            app.terminate()


def _jobs(address: str, folder: Path) -> dict[str, Callable[[], object]]:
    client = build_opener(ProxyHandler({}))

    def post(path: str, form: dict[str, str]) -> Any:
        reply = json.load(client.open(address + path, urlencode(form).encode()))
        assert "error" not in reply, reply["error"]
        return reply

    def sheet() -> dict[str, str]:
        return {f"count:{id}": "1" for id in DEFAULT} | {"seed": secrets.token_hex(8)}

    def class_pdf() -> str:
        made: str = post("/make", sheet() | {"versions": "30", "format": "pdf"})["go"]
        assert client.open(f"{address}{made}/files/handouts/worksheets.pdf").read()[:4] == b"%PDF"
        return made

    made, cells = class_pdf(), {}
    for row, drawn in enumerate(load_key(folder / Path(made).name).sheets, 1):
        typed = [f"Student {row}", *(part.answer for part in drawn.parts)]
        cells |= {f"{row}:{column}": text for column, text in enumerate(typed, 1)}
    post(f"{made}/grid", cells)

    table = {"kind": "table", "table.table": "X\tY\n6\t9\n2\t11\n10\t5\n4\t8\n8\t7"}
    return {
        "preview": lambda: post("/preview", sheet()),
        "30 versions, PDF made and downloaded": class_pdf,
        "bank, with an example of every template": lambda: post("/bank", {}),
        "solve a table": lambda: post("/solve", table),
        "lint a template": lambda: post("/write/lint", {"text": source_of("both-lines")}),
        "mark 30 students": lambda: post(f"{made}/mark", {}),
    }
