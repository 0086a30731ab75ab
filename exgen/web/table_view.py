"""A table's reading as web/table_read.html shows it, and what each of its controls changes."""

from dataclasses import dataclass, replace

from werkzeug.exceptions import BadRequest

from exgen import ExgenError, Message, api

PAGE = 50  # rows
MOST_COLUMNS = 60  # apart from those with a role


@dataclass(frozen=True)
class RowsShown:
    start: int | None = None  # none was asked for, so the page with the fault, or else the first
    only_passed_over: bool = False


@dataclass
class TableView:
    roles: tuple[str, ...]  # that a column may be given
    corrections: api.Corrections
    page: RowsShown
    content: bytes = b""  # of a file, for the choice of its encoding
    table: api.TableReading | None = None
    count: Message | None = None  # of what was read
    fault: Message | None = None
    at_fault: int | None = None  # a row's position

    def refuse(self, error: ExgenError) -> None:
        self.fault = error.message
        if isinstance(error, api.UnclearTable):
            self.table, self.at_fault = error.table, error.position

    @property
    def spellings(self) -> dict[str, list[str]]:
        return api.spellings(self.content)

    @property
    def columns(self) -> list[int]:
        roles = self.table.roles if self.table else []
        return [column for column, role in enumerate(roles) if role or column < MOST_COLUMNS]

    def rows(self) -> tuple[list[int], int, int]:
        """The positions of the rows on this page, how many come before it, and how many in all."""
        assert self.table
        listed = list(range(len(self.table.rows)))
        start = (self.at_fault or 0) if self.page.start is None else self.page.start
        if self.page.only_passed_over and self.table.passed_over:
            listed, start = sorted(self.table.passed_over), self.page.start or 0
        start = max(0, min(start, len(listed) - 1)) // PAGE * PAGE
        return listed[start : start + PAGE], start, len(listed)


def after_action(action: str, view: TableView) -> tuple[api.Corrections, RowsShown]:
    """The corrections and the page, after a control has sent such as "use:4" or "role:2:x"."""
    old, page, table = view.corrections, view.page, view.table
    verb, _, rest = action.partition(":")
    number, _, role = rest.partition(":")
    if verb == "reset":
        return api.Corrections(old.encoding, tab=old.tab), RowsShown()
    if verb == "encoding":
        return replace(old, encoding=rest or None), page
    if verb == "only":
        return old, RowsShown(0, not page.only_passed_over)
    if not table:  # the text was changed while the control was being used
        return old, page
    if not (number.removeprefix("-").isdecimal() and len(number) < 10):
        raise BadRequest
    at = int(number)
    match verb:
        case "page":
            return old, replace(page, start=at)
        case "tab":
            return api.Corrections(tab=at or None), RowsShown()
        case "heading":
            return replace(old, heading=at, roles={}), page
        case "use" | "leave":
            new = replace(old, used=old.used | {at: verb == "use"})
        case "stop":
            new = replace(old, used=old.used | dict.fromkeys(range(at, len(table.rows)), False))
        case "accept":
            new = replace(old, roles=dict(enumerate(table.roles)))
        case "role" if role in ("", *view.roles) and 0 <= at < len(table.roles):
            # Only one column can be X, so the one that was takes this one's role.
            holders = [] if role in ("", *api.PERSON_ROLES) else table.columns(role)
            exchanged = dict.fromkeys(holders, table.roles[at]) | {at: role}
            new = replace(old, roles=old.roles | exchanged)
        case _:
            raise BadRequest
    # Once a fault is settled, the next one's page is the one to show.
    return new, replace(page, start=None if at == view.at_fault else view.rows()[1])
