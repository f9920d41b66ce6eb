"""Adopting a discovered mistake, so that feedback explains it. By itself that changes no mark."""

from dataclasses import dataclass, replace

from grader.discovery.search import places_fitted
from grader.discovery.wording import explanation_of, id_of, nearest_route, title_of
from grader.expression import Expression, names
from grader.key import Mistake, NumberKey
from grader.lists import entry_name
from question_bank.model.item import Item, Part
from question_bank.results.discoveries import wrong_answer
from question_bank.results.scripts import MarkedAnswer


@dataclass(frozen=True, slots=True, kw_only=True)
class Adoption:
    column: str
    #: In the template's names.
    formula: Expression
    #: Without one, the title says how the formula differs from the right one.
    title: str = ""
    #: The share of the marks that it earns.
    share: float = 0.0
    #: Where it was written, for messages.
    source: str = "An adopted mistake"


def adopted(
    adoption: Adoption, answer: MarkedAnswer, item: Item, part: Part
) -> tuple[MarkedAnswer, Part] | None:
    """The answer and its part with the mistake named in both, if it explains the answer.

    The answer has been marked already, so a new rival to the key takes nobody's marks away.
    """
    key, formula = part.key, adoption.formula
    if not isinstance(key, NumberKey) or not (wrong := wrong_answer(answer, item, key)):
        return None
    is_known = all(n in wrong.values or entry_name(n, 1) in wrong.values for n in names(formula))
    if not is_known or not places_fitted(formula, [wrong]):
        return None
    right = nearest_route(key, formula)
    title, why = (
        adoption.title or title_of(right, formula),
        explanation_of(right, formula, wrong.values),
    )
    mistake = Mistake(id=id_of(title), title=title, value=wrong.given, why=why)
    marks = max(answer.verdict.marks, round(adoption.share * key.marks, 4))
    verdict = replace(
        answer.verdict,
        status="mistake",
        marks=marks,
        mistakes=(mistake.id,),
        feedback=f"{why} The answer is {key.stated}.",
    )
    named = replace(
        answer,
        verdict=verdict,
        titles=(title,),
        full_ids={mistake.id: item.full_id(mistake.id)},
        ruling=f"Credit was given for: {title}." if adoption.share else answer.ruling,
    )
    return named, replace(part, key=replace(key, mistakes=(*key.mistakes, mistake)))
