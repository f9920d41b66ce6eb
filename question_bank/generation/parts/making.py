"""What is at hand while one part is made, and the steps that every kind of part takes."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from grader.key import Key
from grader.lists import stored
from grader.rounded_routes import USUAL_DIGITS
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.template import Template
from question_bank.authoring.text import Context
from question_bank.generation.distractors.candidates import Candidate
from question_bank.generation.draw import Draw
from question_bank.generation.options import EarlierOptions
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.model.item import Part

CHOOSE_ONE = "Choose one."


@dataclass
class Making:
    template: Template
    part: PartTemplate
    draw: Draw
    request: Request
    seed: int | str
    marks: float
    #: The options of its choice form, if it is to have one.
    chosen: list[Candidate] = field(default_factory=list)
    earlier: EarlierOptions = field(default_factory=dict)

    @cached_property
    def stream(self) -> Stream:
        return Stream(self.seed, self.template.id, "order", self.part.id)

    @property
    def is_asked_as_choice(self) -> bool:
        return self.request.type_of(self.part) == "choice"

    def shuffled(self) -> list[Candidate]:
        return self.stream.shuffled(self.chosen)

    def values(self, names: list[str]) -> dict[str, Fraction]:
        return stored(names, self.draw.values.exact)

    def finished(
        self,
        key: Key,
        instruction: str,
        usual_solution: str,
        context: Context,
        hints: tuple[str, ...] = (),
    ) -> Part:
        """The part, with the author's own question, solution and hint."""
        part = self.part
        if part.solution:
            usual_solution = part.solution.render(context | {"working": usual_solution})
        return Part(
            key=key,
            text=part.question.render(context) if part.question else "",
            instruction=instruction + self._advice_on_digits(),
            solution=usual_solution,
            hints=(part.hint.render(context), *hints) if part.hint else hints,
        )

    def _advice_on_digits(self) -> str:
        each = [self.draw.keyed[worked.id].working_digits for worked in self.part.calculated]
        if (digits := max(each, default=USUAL_DIGITS)) == USUAL_DIGITS:
            return ""
        return f" Keep at least {digits} significant digits in your working."
