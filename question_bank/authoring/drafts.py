"""A mistake that no template lists yet, drafted as YAML for an author to paste."""

from dataclasses import dataclass

import yaml

from grader.discovery.wording import explanation_of, id_of, title_of
from grader.expression import Call, Expression, Number, call, source, walk
from question_bank.authoring.inheritance import ALWAYS, all_of

_NEEDS = {"/": (1, "!="), "sqrt": (0, ">="), "ln": (0, ">"), "log10": (0, ">")}


@dataclass(frozen=True, slots=True)
class DraftMistake:
    #: The route to the right answer that it is a change of.
    right: Expression
    wrong: Expression

    @property
    def title(self) -> str:
        return title_of(self.right, self.wrong)

    @property
    def id(self) -> str:
        return id_of(self.title)

    @property
    def fields(self) -> dict[str, str]:
        when = all_of(_conditions(self.right, self.wrong))
        return {
            "title": self.title,
            "value": source(self.wrong),
            **({} if when == ALWAYS else {"when": source(when)}),
            "why": explanation_of(self.right, self.wrong),
        }

    @property
    def yaml(self) -> str:
        """One entry, to go under `mistakes`."""
        return yaml.safe_dump({self.id: self.fields}, allow_unicode=True, sort_keys=False, width=92)


def _conditions(right: Expression, wrong: Expression) -> list[Expression]:
    """A new denominator or root with a difference in it may have no value on some paper."""
    safe, conditions = set(walk(right)), list[Expression]()
    for node in walk(wrong):
        if isinstance(node, Call) and node.function in _NEEDS and node not in safe:
            place, comparison = _NEEDS[node.function]
            operand = node.arguments[place]
            has_difference = any(isinstance(n, Call) and n.function == "-" for n in walk(operand))
            if has_difference and not (node.function == "/" and _is_a_denominator(operand, right)):
                conditions.append(call(comparison, operand, Number("0")))
    return conditions


def _is_a_denominator(step: Expression, formula: Expression) -> bool:
    divisions = [node for node in walk(formula) if isinstance(node, Call) and node.function == "/"]
    return any(division.arguments[1] == step for division in divisions)
