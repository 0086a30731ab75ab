"""What a screen sends back: a page for a GET, and for a POST a reply that app.js acts on.

A reply may hold `html`, whose elements replace those with the same ids; `error`, shown beside
`field`; `values` for fields; `status`, a word that says the form is saved; `address`, a new one for
this page; `next`, an address to post the form to afterwards; or `go`, a page to open.
The form stays on the screen meanwhile, so nothing typed is lost.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import request, url_for

from exgen.documents import layouts
from exgen.errors import ExgenError
from exgen.sets.formats import Progress
from exgen.web.guards import MAX_UPLOAD
from exgen.web.state import desk

Reply = dict[str, Any]


class FieldError(ExgenError):
    def __init__(self, field: str, message: object) -> None:
        super().__init__(str(message))
        self.field = field


@contextmanager
def beside(field: str) -> Iterator[None]:
    """Show any error that has no field yet beside this one."""
    try:
        yield
    except FieldError:
        raise
    except ExgenError as error:
        raise FieldError(field, error) from None


def complaint(error: Exception) -> Reply:
    return {"error": reworded(error), "field": getattr(error, "field", "")}


def reworded(message: object) -> str:
    """With paths given from the app's folder, and no call for the command line."""
    text = str(message).replace(f"{desk().shelf.root}{os.sep}", "")
    return text.replace("`exgen grade`", "the Marks tab")


def fragment(layout: str, **values: Any) -> str:
    return layouts.render(f"web/{layout}.html", url_for=url_for, **values)


def page(layout: str, **values: Any) -> str:
    notices, desk().notices = desk().notices, []
    return fragment(layout, notices=notices, max_upload=MAX_UPLOAD, **values)


def go(endpoint: str, **values: Any) -> Reply:
    return {"go": url_for(endpoint, **values)}


def typed(field: str) -> str:
    return request.form.get(field, "").strip()


def whole_number(field: str, text: str, least: int, most: int) -> int:
    if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
        raise FieldError(field, f"Type a whole number from {least} to {most:,}.")
    return int(text)


@contextmanager
def progress() -> Iterator[Progress]:
    """The page asks after the ticket that it sent, for as long as it waits."""
    board, ticket = desk().progress, request.headers.get("X-Ticket", "")
    try:
        yield lambda stage, done, total: board.update({ticket: (stage, done, total)})
    finally:
        board.pop(ticket, None)
