"""Keeping one paper from asking the same variant of a template twice."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import chain

from grader.key import ChoiceKey
from question_bank.authoring.template import Template
from question_bank.errors import InputError
from question_bank.generation.generate import generate
from question_bank.generation.request import Request
from question_bank.model.item import Item

#: A repeat is redrawn up to this many times for each question that uses its template. Even a paper
#: that needs every variant then almost surely finds the last one, if they are equally likely.
_TRIES_A_QUESTION = 50
_MOST_TRIES = 1000

#: A test that is true of an item which no paper may ask.
Barred = Callable[[Template, Item], bool]


def without_repeats(
    items: Sequence[Item],
    asked: Sequence[tuple[Template, Request]],
    is_barred: Barred | None = None,
) -> tuple[tuple[Item, ...], int | None]:
    """The items with each repeat drawn again, and the index of the first that still repeats."""
    paper, uses = list(items), Counter([item.full_template for item in items])
    if is_barred:
        paper = [_allowed(item, *its, is_barred) for item, its in zip(items, asked, strict=True)]
    shared = [index for index, item in enumerate(items) if uses[item.full_template] > 1]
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
            tries = range(_TRIES_A_QUESTION * uses[template.full_id])
            others = (generate(template, f"{items[index].seed}/{n}", request) for n in tries)
            allowed = (o for o in others if not (is_barred and is_barred(template, o)))
            fresh = next((other for other in allowed if _variant(other) not in seen), None)
            if fresh is None:
                return tuple(paper), index
            paper[index] = fresh
        seen.add(_variant(paper[index]))
    return tuple(paper), None


def _allowed(item: Item, template: Template, request: Request, is_barred: Barred) -> Item:
    others = (generate(template, f"{item.seed}/other {n}", request) for n in range(_MOST_TRIES))
    if found := next((i for i in chain([item], others) if not is_barred(template, i)), None):
        return found
    raise InputError(
        f"{template.id} has no variant left whose answer is not in the Anki deck. "
        "Give the newcomer the version of a classmate."
    )


def _variant(item: Item) -> Hashable:
    """A value that two items share if they ask the same, whatever their wrong options."""
    keys = [(part.as_choice or part).key for part in item.parts]
    true_statements = {
        (key.part, option.statement)
        for key in keys
        if isinstance(key, ChoiceKey)
        for option in key.options
        if option.correct and option.statement
    }
    texts = (item.text, *[part.text for part in item.parts])
    return item.full_template, texts, frozenset(true_statements), item.figures, item.files
