"""Web pages with MathML, each one file that needs no network."""

from exgen.documents.contents import documents, laid_out
from exgen.documents.solutions import one_problem
from exgen.messages import Message
from exgen.sets.formats import Options, Output
from exgen.sets.key import Key, Paper
from exgen.sets.problems import Problem


def render(key: Key, options: Options) -> Output:
    wanted = documents(key, options, ".html", "html")
    return Output(
        {path: laid_out(one, ".html", options.layouts).encode() for path, one in wanted.items()}
    )


def worked(problem: Problem, title: str, paper: Paper) -> tuple[bytes, list[Message]]:
    return laid_out(one_problem(problem, title, paper), ".html").encode(), []
