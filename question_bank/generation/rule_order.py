"""The order in which a try tests its rules: each as soon as the values that it names are drawn.

A try that breaks a rule is thrown away, so whatever it would draw after that is wasted.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from grader.expression import names
from grader.program import Program
from question_bank.authoring.parameters import Entry
from question_bank.authoring.scope import Rule
from question_bank.authoring.template import AnyParameter, Template
from question_bank.generation.stream import Stream
from question_bank.generation.values import Values, add_values, no_values


class Leg(NamedTuple):
    """Some parameters to draw, and the rules that can be tested once they are drawn."""

    parameters: tuple[AnyParameter, ...]
    rules: tuple[Rule, ...]
    #: The rules' conditions, in the same order.
    program: Program


def values_or_broken_rule(
    template: Template, wishes: set[Rule], pins: Mapping[str, Entry], stream: Stream
) -> Values | Rule:
    """One try, or the first rule that it breaks of the required ones and these."""
    values = no_values(template)
    for leg in legs_of(template):
        add_values(values, template, leg.parameters, pins, stream)
        results = leg.program.ratios(values.exact) if leg.rules else []
        for rule, (holds, _) in zip(leg.rules, results, strict=True):
            if not holds and (rule in wishes or rule in template.require):
                return rule
    return values


@lru_cache(maxsize=1024)
def legs_of(template: Template) -> list[Leg]:
    """Between them they have every parameter, in order, and every rule."""
    every = len(template.parameters)
    needed = {parameter.name: count for count, parameter in enumerate(template.parameters, 1)}
    rules_after: dict[int, list[Rule]] = {every: []}
    for rule in template.rules:
        counts = [needed.get(name.partition(".")[0], every) for name in names(rule.condition)]
        rules_after.setdefault(max(counts, default=every), []).append(rule)
    legs, start = [], 0
    for end, rules in sorted(rules_after.items()):
        program = Program([rule.condition for rule in rules])
        legs.append(Leg(template.parameters[start:end], tuple(rules), program))
        start = end
    return legs
