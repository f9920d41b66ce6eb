"""Practice items that students may have with their answers, and that give no live key away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from grader.key import ChoiceKey, Key, part_of
from question_bank.authoring.inheritance import ALWAYS
from question_bank.authoring.parts import (
    FormulaPart,
    IntervalPart,
    NumberPart,
    PartTemplate,
    StatementPart,
    WrittenPart,
    numbers_in,
)
from question_bank.authoring.parts.statements import NEVER
from question_bank.authoring.template import Template
from question_bank.generation.generate import generate
from question_bank.model.item import Item
from question_bank.quiz.quiz import Question, Quiz
from question_bank.watcher import Watcher

#: A variant is *live* if some student's paper asks it. Even where nine in ten are live, this many
#: tries find one that is not 99 times in 100.
_TRIES = 45


class Basis(NamedTuple):
    """All that one part's key rests on. A part gives away any other that has the same basis."""

    #: The template's full id.
    template: str
    part: str
    #: The drawn values that the key uses. Signs are dropped, since x and -x may give one key.
    values: tuple[str, ...]


class Card(NamedTuple):
    question: Question
    #: The item lacks any part that would give away the key on a student's paper.
    item: Item


def bases_of(template: Template, item: Item) -> dict[str, Basis]:
    """Each part's basis, by its id. The story is no part of it, as it does not alter the key."""
    bases = {}
    for written in template.parts:
        for part in [part for part in item.parts if part.id == written.id]:
            names = _drawn_inputs(template, written, part.key)
            sizes = [item.given.get(name, "").removeprefix("-") for name in names]
            bases[part.id] = Basis(template.full_id, part.id, tuple(sizes))
    return bases


def _drawn_inputs(template: Template, part: PartTemplate, key: Key) -> list[str]:
    """The drawn parameters that decide the key. A key that is the same on every paper has none."""
    match part:
        case NumberPart() | IntervalPart():
            return sorted({name for each in part.calculated for name in each.calculation.origins})
        case FormulaPart():
            return []
        case StatementPart() | WrittenPart():
            return _deciding_inputs(template, part, key) if isinstance(key, ChoiceKey) else []
        case _:
            assert_never(part)


def _deciding_inputs(
    template: Template, part: StatementPart | WrittenPart, key: ChoiceKey
) -> list[str]:
    offered = {option.statement for option in key.options}
    truths = [statement.holds for statement in part.statements if statement.id in offered]
    if ALWAYS in truths or (NEVER in truths and part.type != "choice"):
        return []
    every_truth = [statement.holds for statement in part.statements]
    data = [data_set.name for data_set in template.data_sets]
    return sorted(template.scope.origins_of(*every_truth).union(data))


def practice_cards(quiz: Quiz, templates: Sequence[Template], watcher: Watcher) -> list[Card]:
    """Up to one card a version for each question. Adding versions only ever adds cards."""
    live = {
        basis
        for version in quiz.versions
        for template, item in zip(templates, version.items(), strict=True)
        for basis in bases_of(template, item).values()
    }
    asked, cards = list(zip(quiz.plan.questions, templates, strict=True)), []
    for question, template in watcher.each(asked, len(asked), "Drawing practice questions"):
        items = list(_items(quiz, question, template, live))
        cards += [(place, Card(question, item)) for place, item in enumerate(items)]
        shown = {part.id for item in items for part in item.parts}
        columns = zip(question.marks, template.parts, strict=False)
        if left_out := [column for column, part in columns if part.id not in shown]:
            watcher.note(
                f"The Anki deck leaves out {', '.join(left_out)} ({template.id}), because any "
                "card of it would give a key of the quiz away."
            )
    # A student meets each question once before the next round.
    return [card for _, card in sorted(cards, key=lambda placed: placed[0])]


def _items(quiz: Quiz, question: Question, template: Template, live: set[Basis]) -> Iterator[Item]:
    for place in range(len(quiz.versions)):
        seeds = [f"{quiz.plan.seed}/practice/{question.number}/{place}/{n}" for n in range(_TRIES)]
        drawn = (generate(template, seed, question.request) for seed in seeds)
        item = next(filter(None, (_safe(template, item, live) for item in drawn)), None)
        if item is None:
            return
        yield item


def _safe(template: Template, item: Item, live: set[Basis]) -> Item | None:
    """The item without the parts that give a live key away.

    If one of those is a number the whole item is dropped, because later parts may need it.
    """
    given_away = {part for part, basis in bases_of(template, item).items() if basis in live}
    if any(part_of(number.id) in given_away for number in numbers_in(template.parts)):
        return None
    parts = tuple([part for part in item.parts if part.id not in given_away])
    return replace(item, parts=parts) if parts else None
