"""PDF, typeset by Typst, so that no TeX need be installed."""

import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from exgen.documents import romanising, typesetting
from exgen.documents.contents import Document, documents, laid_out
from exgen.documents.handouts import Handout
from exgen.documents.solutions import one_problem
from exgen.messages import Message
from exgen.sets.formats import Options, Output
from exgen.sets.key import Key, Paper
from exgen.sets.problems import Problem

VOLUME = 160  # problems set at once; Typst needs over a megabyte of memory for each

Item = TypeVar("Item")


def render(key: Key, options: Options) -> Output:
    wanted = documents(key, options, ".pdf", "typst")
    split = {path: _volumes(document) for path, document in wanted.items()}

    def typeset(job: tuple[str, Document]) -> tuple[bytes, set[str]]:
        path, volume = job
        # Joining drops the tags that screen readers use, so a volume is spared the cost of them.
        return _typeset(volume, options.layouts, tagged=len(split[path]) == 1)

    made: dict[str, list[bytes]] = {path: [] for path in split}
    respelt: set[str] = set()
    with ThreadPoolExecutor(2) as pool:
        for pair in _batches([(path, volume) for path in split for volume in split[path]], 2):
            typesetting.forget()
            for (path, _), (content, words) in zip(pair, pool.map(typeset, pair), strict=True):
                made[path].append(content)
                respelt |= words
    files = {path: _joined(volumes, key.title) for path, volumes in made.items()}
    note = Message("documents.respelt_in_pdf", words=romanising.changes(respelt))
    return Output(files, [note] if respelt else [])


def worked(problem: Problem, title: str, paper: Paper) -> bytes:
    return _typeset(one_problem(problem, title, paper), None, tagged=True)[0]


def _typeset(document: Document, folder: Path | None, tagged: bool) -> tuple[bytes, set[str]]:
    """The PDF, and the words in it that no font could print."""
    return typesetting.pdf(laid_out(document, ".typ", folder), tagged)


def _volumes(document: Document) -> list[Document]:
    size = max(1, VOLUME // max(len(sheet.problems) for sheet in document.sheets))
    if len(document.sheets) <= size:
        return [document]
    if isinstance(document, Handout):
        return [document._replace(sheets=some) for some in _batches(document.sheets, size)]
    answers, sheets = _batches(document.answers, 10 * size), _batches(document.sheets, size)
    return [
        *(document._replace(answers=some, sheets=[]) for some in answers),
        *(document._replace(answers=[], sheets=some) for some in sheets),
    ]


def _batches(items: list[Item], size: int) -> list[list[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _joined(volumes: list[bytes], title: str) -> bytes:
    if len(volumes) == 1:
        return volumes[0]
    from pypdf import PdfReader, PdfWriter  # heavy, and only a very large set needs it

    whole, written = PdfWriter(), io.BytesIO()
    for volume in volumes:
        for page in PdfReader(io.BytesIO(volume)).pages:
            whole.add_page(page)
    whole.add_metadata({"/Title": title})
    whole.write(written)
    return written.getvalue()
