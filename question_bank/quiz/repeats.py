"""Keeping one paper from asking the same variant of a template twice."""

from collections import Counter
from collections.abc import Hashable, Sequence

from grader.key import ChoiceKey
from question_bank.authoring.template import Template
from question_bank.generation.generate import generate
from question_bank.generation.item import Item
from question_bank.generation.request import Request

#: For each time that a paper asks a template. If it asks every variant, and they are equally
#: likely, the chance of missing the last one is about e to the power of minus this.
_TRIES_A_QUESTION = 50


def without_repeats(
    items: Sequence[Item], asked: Sequence[tuple[Template, Request]]
) -> tuple[tuple[Item, ...], int | None]:
    """The items with each repeat drawn again, and the index of the first that still repeats."""
    paper, uses = list(items), Counter([item.template for item in items])
    shared = [index for index, item in enumerate(items) if uses[item.template] > 1]
    seen: set[Hashable] = set()
    fixed: list[tuple[Template, Request]] = []
    # Questions with more pinned values have fewer variants to choose from, so they go first.
    for index in sorted(shared, key=lambda index: -len(asked[index][1].pins)):
        template, request = asked[index]
        is_fixed = bool(request.pins) and request.pins.keys() >= set(template.pinnable)
        # An instructor who sets every value may ask those numbers again in another way.
        if is_fixed and asked[index] not in fixed:
            fixed.append(asked[index])
        elif _variant(paper[index]) in seen:
            tries = range(_TRIES_A_QUESTION * uses[template.id])
            others = (generate(template, f"{items[index].seed}/{n}", request) for n in tries)
            fresh = next((other for other in others if _variant(other) not in seen), None)
            if fresh is None:
                return tuple(paper), index
            paper[index] = fresh
        seen.add(_variant(paper[index]))
    return tuple(paper), None


def _variant(item: Item) -> Hashable:
    """What is asked. Other wrong options, or another order of them, make no new variant."""
    keys = [(part.as_choice or part).key for part in item.parts]
    true_statements = {
        (key.part, option.statement)
        for key in keys
        if isinstance(key, ChoiceKey)
        for option in key.options
        if option.correct and option.statement
    }
    texts = (item.text, *[part.text for part in item.parts])
    return item.template, texts, frozenset(true_statements), item.figures, item.files
