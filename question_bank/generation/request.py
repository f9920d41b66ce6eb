"""How an item is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.parts.statements import PartWithStatements
from question_bank.authoring.schema import PartType
from question_bank.model.listing import Form

DEFAULT_OPTIONS = 4
DEFAULT_SELECT_OPTIONS = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    #: Parameters fixed as typed.
    pins: Mapping[str, str] = field(default_factory=dict)
    #: `choice` for every part; `number` or `written` for the parts that have that form.
    form: Form | None = None
    decimals: int | None = None
    #: Mistakes that must be among the options.
    distractors: tuple[str, ...] = ()
    options: int | None = None
    #: The total, shared among the parts in the template's proportions.
    marks: float | None = None
    imprecise_credit: float = 0.5
    #: Whether numbers among other parts, or to significant figures, also get a choice form.
    choice_forms: bool = False

    def type_of(self, part: PartTemplate) -> PartType:
        """The type that the part is asked as."""
        if part.type == "written" and part.statements:
            return "written" if self._form(part, "written") == "written" else "choice"
        if part.calculated:
            offered = self._form(part, "number") or (self.distractors and "choice")
            return "choice" if offered == "choice" else part.type
        return part.type

    def _form(self, part: PartTemplate, own: Form) -> Form | None:
        return self.form if self.form in ("choice", own) else part.form

    def option_count(self, part: PartTemplate) -> int:
        if part.type == "select":
            return part.options or DEFAULT_SELECT_OPTIONS
        # A whole set, such as four plots, is never cut.
        if isinstance(part, PartWithStatements) and part.options == len(part.statements):
            return part.options
        if self.options and part.options:
            return min(self.options, part.options)
        return self.options or part.options or DEFAULT_OPTIONS
