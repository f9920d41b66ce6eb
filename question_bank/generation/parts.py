"""Making each part of an item from a kept draw."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from grader.expression import names
from grader.key import ChoiceKey, Key, Option, Point, WrittenKey
from question_bank.authoring.latex import latex
from question_bank.authoring.parts import PartTemplate
from question_bank.authoring.symbols import symbol_of
from question_bank.authoring.template import Template
from question_bank.authoring.text import Context
from question_bank.generation import options
from question_bank.generation.distractors.candidates import Candidate
from question_bank.generation.draw import Draw
from question_bank.generation.formula_key import formula_instruction, formula_key
from question_bank.generation.number_key import number_instruction, number_key
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.generation.worked import Worked, work
from question_bank.model.item import Part


@dataclass
class PartMaker:
    template: Template
    part: PartTemplate
    draw: Draw
    request: Request
    seed: int | str
    marks: float
    #: The options of its choice form, if it is to have one.
    chosen: list[Candidate] = field(default_factory=list)
    earlier: options.EarlierOptions = field(default_factory=dict)

    @cached_property
    def stream(self) -> Stream:
        return Stream(self.seed, self.template.id, "order", self.part.id)

    def make(self) -> Part:
        part, as_choice = self.part, self.request.type_of(self.part) == "choice"
        match part.type:
            case "number":
                return self._number(as_choice)
            case "formula":
                return self._formula(as_choice)
            case "written" if not as_choice:
                return self._written()
            case "select":
                chosen = options.chosen_for_select(part, self.draw, self.request, self.stream)
                key = replace(self._statement_key(chosen), type="select")
                return self.of_statements(key, "Choose all that are true. Wrong ticks cost marks.")
            case "true-false":
                claim, both = options.true_false_options(part, self.draw, self.stream)
                made = self.of_statements(self.choice_key(both), "True or false?")
                return replace(made, text=f"{made.text}\n\n> {claim}\n\n".lstrip())
        return self._one_statement()

    def _part(
        self,
        key: Key,
        instruction: str,
        usual_solution: str,
        context: Context,
        hints: tuple[str, ...] = (),
    ) -> Part:
        part = self.part
        if part.solution:
            usual_solution = part.solution.render(context | {"working": usual_solution})
        return Part(
            key=key,
            text=part.question.render(context) if part.question else "",
            instruction=instruction,
            solution=usual_solution,
            hints=(part.hint.render(context), *hints) if part.hint else hints,
        )

    def _values(self, used: list[str]) -> dict[str, Fraction]:
        return {name: self.draw.values.exact[name] for name in used}

    def choice_key(self, chosen: list[Option], decimals: int | None = None) -> ChoiceKey:
        part = self.part
        used = [n for s in part.statements if s.carried_condition for n in names(s.holds)]
        return ChoiceKey(
            part=part.id,
            marks=self.marks,
            options=options.lettered(chosen),
            decimals=decimals,
            values=self._values(used),
            carries=part.carries if used else {},
        )

    def _calculated_choice(self, worked: Worked, lead: str = "") -> ChoiceKey:
        part, decimals = self.part, self.draw.outcomes[self.part.id].decimals
        chosen = self.stream.shuffled(self.chosen)
        made = options.calculated_options(part, chosen, worked, decimals, self.earlier, lead)
        return self.choice_key(made, None if lead else decimals)

    def _number(self, as_choice: bool) -> Part:
        part, outcome = self.part, self.draw.outcomes[self.part.id]
        worked = work(part, outcome, self.draw.values)
        working, hints = worked.working()
        if as_choice:
            choice = self._calculated_choice(worked)
            return self._part(choice, "Choose one.", working, worked.context, hints)
        key = number_key(
            self.template, part, outcome, worked, self.draw.values, self.marks, self.request
        )
        made = self._part(key, number_instruction(key), working, worked.context, hints)
        if self.chosen:
            return replace(made, as_choice=self._number(as_choice=True))
        return made

    def _formula(self, as_choice: bool) -> Part:
        part, values = self.part, self.draw.values
        calculation, worked = part.calculation, work(part, self.draw.outcomes[part.id], values)
        assert calculation
        symbols = {name: symbol_of(name, part.symbols) for name in part.spellings}
        example = ", ".join(
            [
                f"${symbol} = {values.given.get(n) or values.shown[n]}$"
                for n, symbol in symbols.items()
            ]
        )
        lead = f"Try it with {example}. "
        working, _ = worked.working()
        formula = f"$${latex(calculation.value, symbols.__getitem__)}$$"
        solution = f"{formula}\n\nFor example, take {example}. {working}"
        choice = None
        if self.chosen:
            choice_key = self._calculated_choice(worked, lead)
            choice = self._part(choice_key, "Choose one.", solution, worked.context)
        if as_choice and choice:
            return choice
        mistakes = [replace(m, why=lead + m.why) for m in worked.mistakes()]
        key = formula_key(self.template, part, values, mistakes, self.marks)
        instruction = formula_instruction(key)
        return replace(self._part(key, instruction, solution, worked.context), as_choice=choice)

    def _written(self) -> Part:
        part, context = self.part, self.draw.values.shown
        assert part.model_answer
        scale = self.marks / sum([marks for _, marks in part.scheme])
        scheme = [
            Point(text.render(context), round(marks * scale, 4)) for text, marks in part.scheme
        ]
        answer = part.model_answer.render(context)
        key = WrittenKey(part=part.id, marks=self.marks, answer=answer, scheme=tuple(scheme))
        made = self._part(key, "Answer in a few sentences.", answer, context)
        return replace(made, as_choice=self._one_statement()) if self.chosen else made

    def _one_statement(self) -> Part:
        return self.of_statements(self._statement_key(self.chosen), "Choose one.")

    def _statement_key(self, chosen: list[Candidate]) -> ChoiceKey:
        offered = options.ordered(chosen, self.stream)
        return self.choice_key(options.statement_options(self.part, offered, self.draw))

    def of_statements(self, key: ChoiceKey, instruction: str) -> Part:
        context, right = self.draw.values.shown, [o for o in key.options if o.correct]
        if self.part.model_answer:
            solution = self.part.model_answer.render(context)
        elif key.type == "select":
            solution = "\n".join([f"- {o.label} is true: {o.why or o.text}" for o in right])
        else:
            solution = right[0].why or right[0].text
        return self._part(key, instruction, solution, context)
