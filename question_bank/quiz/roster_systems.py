"""What is particular to the rosters that learning systems export."""

import re

from question_bank.quiz.sheet import Row, Table, heading

CANVAS, BRIGHTSPACE, BLACKBOARD = "canvas", "brightspace", "blackboard"

#: For each system, and for any other roster, the headings of the ids that a gradebook may need.
_ID_HEADINGS = {
    CANVAS: {
        "canvas_id": ("id",),
        "sis_id": ("sisuserid",),
        "login": ("sisloginid",),
        "section": ("section",),
    },
    BRIGHTSPACE: {"idnumber": ("orgdefinedid",), "username": ("username",)},
    BLACKBOARD: {"idnumber": ("studentid",), "username": ("username",)},
    "": {"idnumber": ("idnumber",), "username": ("username",), "login": ("loginid",)},
}
_STAFF_ROLES = {"instructor", "teacher", "noneditingteacher", "ta", "teachingassistant", "reader"}
#: Canvas makes up a login of this form for the student that a teacher previews a course as.
_TEST_LOGIN = re.compile(r"[0-9a-f]{40}")


class RosterSystem:
    """The system that exported a table, as its headings show. `name` is empty if none does."""

    def __init__(self, table: Table) -> None:
        self.name = _system_of([heading(cell) for cell in table.header.cells])
        self._columns = {kind: table.column(*at) for kind, at in _ID_HEADINGS[self.name].items()}
        self._role = table.column("role")

    def id_at(self, row: Row, column: int | None) -> str:
        """Brightspace puts # before an id, so that a spreadsheet keeps its leading zeros."""
        return row.at(column).removeprefix("#") if self.name == BRIGHTSPACE else row.at(column)

    def ids(self, row: Row) -> dict[str, str]:
        found = {kind: self.id_at(row, column) for kind, column in self._columns.items()}
        return {kind: text for kind, text in {"system": self.name, **found}.items() if text}

    def is_no_student(self, row: Row) -> bool:
        """Whether the row is a gradebook's second header, a member of staff or a preview user."""
        ids = self.ids(row)
        return (
            "points possible" in map(str.casefold, row.cells)
            or heading(row.at(self._role)) in _STAFF_ROLES
            or ids.get("username", "").endswith("_previewuser")
            or ("sis_id" not in ids and _TEST_LOGIN.fullmatch(ids.get("login", "")) is not None)
        )


def _system_of(headings: list[str]) -> str:
    present = set(headings)
    has_canvas_order = headings[:3] == ["student", "id", "section"]
    if "id" in present and (present & {"sisuserid", "sisloginid"} or has_canvas_order):
        return CANVAS
    if present & {"orgdefinedid", "endoflineindicator"}:
        return BRIGHTSPACE
    if "username" in present and present & {"lastaccess", "availability"}:
        return BLACKBOARD
    return ""
