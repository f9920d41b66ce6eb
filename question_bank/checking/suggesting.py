"""Believable mistakes that a template does not list yet, on both sides of its key."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean, median

from grader.discovery.search import variants_of
from grader.discovery.variants import Variant, as_floats
from grader.expression import names
from grader.key import NumberKey
from grader.program import Program
from grader.separation import SEPARATION
from question_bank.authoring.document import read
from question_bank.authoring.drafts import DraftMistake
from question_bank.authoring.schema import MistakeSpec, PartSpec, TemplateSpec
from question_bank.authoring.template import Template, compile_template
from question_bank.checking.guessing import ENOUGH_MISTAKES, is_too_good
from question_bank.checking.report import Report
from question_bank.checking.trial import try_template
from question_bank.errors import InputError
from question_bank.generation.generate import generate_each
from question_bank.generation.request import Request
from question_bank.generation.stream import Stream
from question_bank.model.item import Item

_PAPERS, _TRIAL_DRAWS = 100, 200
#: How many are suggested for a part. More are tried in turn where its options could be guessed.
_COUNTS, _OTHER_SELECTIONS = (8, 12, 16), 5
#: A mistake must be clear of the key on this share of papers, or too many draws would be lost.
_USUALLY = 0.93


@dataclass(frozen=True, slots=True)
class Suggestion:
    part: str
    mistake: DraftMistake
    is_above: bool


@dataclass(frozen=True, slots=True)
class _Tried:
    """A variant of the formula, with what it gives on each paper."""

    variant: Variant
    results: Sequence[float]
    keys: Sequence[NumberKey]
    #: How many of the formula's numbers it does without.
    ignored: int

    def share(self, holds: Callable[[float, NumberKey], bool]) -> float:
        return fmean(map(holds, self.results, self.keys))

    @property
    def is_above(self) -> bool:
        return self.share(lambda result, key: result > key.value) > 0.5

    @property
    def is_usable(self) -> bool:
        is_clear = self.share(
            lambda result, key: abs(result - key.value) > 2 * SEPARATION * _reach(key)
        )
        return self.share(lambda result, _: math.isfinite(result)) == 1 and is_clear >= _USUALLY

    @property
    def oddness(self) -> float:
        """A student notices a result that is impossible, or far from what they expect."""
        pairs = zip(self.results, self.keys, strict=True)
        sizes = [
            abs(math.log10(abs(result / key.value))) if result and key.value else 3
            for result, key in pairs
        ]
        wrong_sign = self.share(lambda result, key: result * key.value < 0)
        return (
            self.variant.rarity
            + self.ignored / 2
            + 1.5 * median(sizes)
            + 2 * wrong_sign
            + 2 * self.share(_is_impossible)
        )

    def repeats(self, others: Sequence[float]) -> bool:
        same = [
            abs(a - b) <= _reach(key)
            for a, b, key in zip(self.results, others, self.keys, strict=True)
        ]
        return fmean(same) > 0.5


def suggestions(template: Template) -> list[Suggestion]:
    seeds = [f"suggest {number}" for number in range(_PAPERS)]
    items = list(generate_each(template, seeds, Request(form="number")))
    found = []
    for index, part in enumerate(items[0].parts):
        if isinstance(part.key, NumberKey):
            ranked = list(_ranked(template, items, index))
            needs_options = len(part.key.mistakes) < ENOUGH_MISTAKES
            found += (
                _unguessable(template, index, ranked) if needs_options else ranked[: _COUNTS[0]]
            )
    return found


def _ranked(template: Template, items: Sequence[Item], index: int) -> Iterator[Suggestion]:
    """The most believable first, from above the key and from below it in turn."""
    keys = [key for item in items if isinstance(key := item.parts[index].key, NumberKey)]
    shown = template.question.printed_bare | keys[0].values.keys()
    papers = [
        {
            name: value
            for name, value in item.numbers_for(key).items()
            if name in shown | key.values.keys()
        }
        for item, key in zip(items, keys, strict=True)
    ]
    method = variants_of(keys[0], papers)[0]
    variants, used = method.of_whole(), set(names(method.formula))
    program = Program([variant.formula for variant in variants])
    results = zip(*[as_floats(program, paper) for paper in papers], strict=True)
    tried = [
        _Tried(variant, own, keys, len(used - set(names(variant.formula))))
        for variant, own in zip(variants, results, strict=True)
    ]
    taken = _listed_results(keys)
    sides: dict[bool, list[Suggestion]] = {True: [], False: []}
    for each in sorted([each for each in tried if each.is_usable], key=lambda each: each.oddness):
        if len(sides[each.is_above]) < _COUNTS[-1] and not any(map(each.repeats, taken)):
            taken.append(each.results)
            draft = DraftMistake(method.formula, each.variant.formula)
            sides[each.is_above].append(Suggestion(keys[0].part, draft, each.is_above))
    in_turn = [each for pair in zip_longest(*sides.values()) for each in pair if each]
    return iter({each.mistake.id: each for each in in_turn}.values())


def _listed_results(keys: Sequence[NumberKey]) -> list[Sequence[float]]:
    listed = [{mistake.id: float(mistake.value) for mistake in key.mistakes} for key in keys]
    ids = {name for own in listed for name in own}
    return [[own.get(name, math.nan) for own in listed] for name in ids]


def _unguessable(template: Template, index: int, ranked: list[Suggestion]) -> list[Suggestion]:
    """The first selection with which `check` is content, or else the one that it likes best."""
    stream, pool = Stream("suggest"), ranked[: _COUNTS[-1]]
    others = [stream.shuffled(pool)[: _COUNTS[0]] for _ in range(_OTHER_SELECTIONS)]
    tried = []
    for selection in [*[ranked[:count] for count in _COUNTS], *others]:
        tried.append((_complaints(template, index, selection), selection))
        if not any(tried[-1][0]):
            break
    return min(tried, key=lambda each: each[0])[1]


def _complaints(template: Template, index: int, added: Sequence[Suggestion]) -> tuple[int, int]:
    spec, place = read(template.path, TemplateSpec)
    own: PartSpec = spec.parts[index] if spec.parts else spec
    own.mistakes.update(
        {each.mistake.id: MistakeSpec.model_validate(each.mistake.fields) for each in added}
    )
    report = Report(template.path)
    try:
        try_template(compile_template(spec, place, template.shelf), _TRIAL_DRAWS, report)
    except InputError as error:
        report.fault(error)
    guesses = [guess for guess in report.guesses if guess.part == template.parts[index].id]
    return len(report.faults), sum(map(is_too_good, guesses))


def _reach(key: NumberKey) -> float:
    return float(key.tolerance) or 1 / (4 * SEPARATION)


def _is_impossible(result: float, key: NumberKey) -> bool:
    low, high = key.possible
    return (low is not None and result < low) or (high is not None and result > high)
