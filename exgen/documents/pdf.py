"""PDF, typeset by Typst, so that no TeX need be installed."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from exgen.documents import lettering, typesetting
from exgen.documents.contents import Document, documents, laid_out
from exgen.documents.solutions import one_problem
from exgen.key import Key, Paper, Problem
from exgen.output import Options, Output


def render(key: Key, options: Options) -> Output:
    wanted = documents(key, options, ".pdf", "typst")
    with ThreadPoolExecutor(2) as pool:
        made = list(pool.map(lambda one: _typeset(one, options.layouts), wanted.values()))
    files = {path: content for path, (content, _) in zip(wanted, made, strict=True)}
    respelt = {word for _, words in made for word in words}
    return Output(
        files, lettering.note(respelt, "This computer has no font for some words in the PDF")
    )


def worked(problem: Problem, title: str, paper: Paper) -> bytes:
    return _typeset(one_problem(problem, title, paper), None)[0]


def _typeset(document: Document, folder: Path | None) -> tuple[bytes, set[str]]:
    """The PDF, and the words in it that no font could print."""
    source = laid_out(document, ".typ", folder)
    doubtful = set(filter(typesetting.UNCOMMON.search, lettering.words_in(source)))
    lacking = doubtful and typesetting.unprintable(doubtful, installed_fonts=False)
    respelt = lacking and typesetting.unprintable(lacking, installed_fonts=True)
    return typesetting.pdf(lettering.romanised(source, respelt), lacking != respelt), respelt
