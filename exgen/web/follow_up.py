"""Follow up a marked set: fresh versions of the problems where each student lost marks."""

from flask import Blueprint

from exgen import ExgenError, api
from exgen.web import add, forms
from exgen.web.make import new_set
from exgen.web.replies import Reply, page, typed
from exgen.web.state import state

routes = Blueprint("follow_up", __name__, url_prefix="/sets/<name>")


@routes.get("/follow-up")
def form(name: str) -> str:
    folder = state().workspace.set_folder(name)
    try:
        follow, fault = api.follow_up_of(folder), None
    except ExgenError as error:
        follow, fault = None, error.message
    details = api.show(folder)
    return page(
        "follow_up",
        set=state().workspace.summary(name),
        follow=follow,
        fault=fault,
        details=details,
        printing=forms.printing_fields(details),
        formats=api.FORMATS,
        **add.worksheets_on_offer(),
    )


@routes.post("/follow-up")
def make(name: str) -> Reply:
    with add.worksheet_chosen() as sources:
        return new_set(
            sources,
            follow_up=state().workspace.set_folder(name),
            title=typed("title") or None,
            level=typed("level") or None,
            multiple_choice=forms.ANSWERS.get(typed("answers")),
        )
