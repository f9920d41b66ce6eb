"""The search: which small changes to a formula explain several wrong answers, beyond chance."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from grader.discovery.candidates import Candidate, Candidates
from grader.discovery.evidence import WrongAnswer, independent, log_ratio
from grader.discovery.variants import Values, Variants, as_floats
from grader.effort import TooMuchWorkError, allowance
from grader.expression import Expression, source, walk
from grader.key import NumberKey
from grader.program import Program
from grader.stored import parse_stored

FALSE_ALARM = 0.01
_MOST_FOUND = 4
#: Only the most promising candidates are tried on every answer.
_SHORTLIST = 24
_PAPERS_SAMPLED, _MOST_ROUTES = 4, 3
#: In the steps that `grader.effort` counts, for each answer and once for the formula.
_STEPS_AN_ANSWER, _STEPS_TO_PREPARE = 300_000, 5_000_000


@dataclass(frozen=True, slots=True)
class Discovery:
    formula: Expression
    #: The places, among the answers that were searched, of all that it fits.
    fitted: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Search:
    #: The chance allowed that this search finds something in answers given at random.
    false_alarm: float = FALSE_ALARM
    with_pairs: bool = True
    #: A discovery needs this many answers, on different numbers.
    least: int = 3
    #: Every candidate is tried on this many answers.
    most_screened: int = 30

    def discoveries(self, answers: Sequence[WrongAnswer]) -> list[Discovery]:
        """The answers are all to one part. The best supported comes first, and none overlaps."""
        found: list[Discovery] = []
        witnesses = independent(answers)
        if len(witnesses) < self.least:
            return found
        steps = _STEPS_TO_PREPARE + _STEPS_AN_ANSWER * len(witnesses)
        with suppress(TooMuchWorkError), allowance(steps):
            method, *routes = variants_of(witnesses[0].key, [answer.values for answer in answers])
            candidates = Candidates(method, routes, with_pairs=self.with_pairs)
            near = {
                id(answer): [
                    *candidates.near(
                        answer.values, answer.number - answer.reach, answer.number + answer.reach
                    )
                ]
                for answer in witnesses[: self.most_screened]
            }
            while len(found) < _MOST_FOUND and (formula := self._best(candidates, witnesses, near)):
                taken = {place for each in found for place in each.fitted}
                fitted = [place for place in places_fitted(formula, answers) if place not in taken]
                found.append(Discovery(formula, tuple(fitted)))
                explained = {id(answers[place]) for place in fitted}
                witnesses = [answer for answer in witnesses if id(answer) not in explained]
        return found

    def _best(
        self,
        candidates: Candidates,
        witnesses: Sequence[WrongAnswer],
        near: dict[int, list[Candidate]],
    ) -> Expression | None:
        shortlist = _shortlist(candidates, witnesses, near)
        formulas = [candidates.formula(candidate) for candidate in shortlist]
        program = Program(formulas)
        results = zip(*[as_floats(program, answer.values) for answer in witnesses], strict=True)
        passed = []
        for candidate, formula, own in zip(shortlist, formulas, results, strict=False):
            given = [a.given for a, result in zip(witnesses, own, strict=True) if a.fits(result)]
            weight = log_ratio(witnesses, own) + math.log(candidates.chance_beforehand(candidate))
            # A formula that gives everyone the same number explains nothing.
            if (
                weight > -math.log(self.false_alarm)
                and len(given) >= self.least
                and len(set(given)) > 1
            ):
                passed.append((-round(weight, 6), len([*walk(formula)]), source(formula), formula))
        return min(passed, key=lambda each: each[:-1])[-1] if passed else None


def _shortlist(
    candidates: Candidates, witnesses: Sequence[WrongAnswer], near: dict[int, list[Candidate]]
) -> list[Candidate]:
    promise: dict[Candidate, float] = defaultdict(float)
    hits: Counter[Candidate] = Counter()
    for answer in witnesses:
        worth = math.log(answer.surprise(answer.number) or 1)
        hits.update(near.get(id(answer), ()))
        for candidate in near.get(id(answer), ()):
            promise[candidate] += worth
    repeated = [candidate for candidate, count in hits.items() if count > 1]
    repeated.sort(key=lambda each: -promise[each] - math.log(candidates.chance_beforehand(each)))
    return repeated[:_SHORTLIST]


def variants_of(key: NumberKey, papers: Sequence[Values]) -> list[Variants]:
    """Of its method, and then of its other routes. They use only numbers that every paper has."""
    numbers = [name for name in papers[0] if "[" not in name and all(name in p for p in papers)]
    sample = list({tuple(paper.values()): paper for paper in papers}.values())[:_PAPERS_SAMPLED]
    methods = (key.method, *key.routes[:_MOST_ROUTES])
    return [Variants(parse_stored(method), sample, numbers) for method in methods]


def places_fitted(formula: Expression, answers: Sequence[WrongAnswer]) -> list[int]:
    program = Program([formula])
    return [place for place, a in enumerate(answers) if a.fits(as_floats(program, a.values)[0])]
