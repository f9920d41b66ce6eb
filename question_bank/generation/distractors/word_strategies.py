"""Blind strategies for statements and formulas. Each scores the options and picks a best one."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from grader.effort import spend
from question_bank.authoring.parts import FormulaPart, StatementPart, WrittenPart
from question_bank.generation.distractors.candidates import Candidate
from question_bank.generation.distractors.option_sets import INFORMED, Mask, Numbers, Sets, Strategy

_HEDGES = frozenset(
    "can could may might often usually sometimes generally typically tends tend likely "
    "possibly probably necessarily need about roughly some unless".split()
)
_ABSOLUTES = frozenset(
    "always never must cannot only all every any none proves guarantees certainly exactly".split()
)


@dataclass(frozen=True, slots=True, eq=False)
class _Look:
    """What can be seen of a statement without understanding it."""

    length: int
    hedges: int
    absolutes: int
    #: Each run of three characters, numbered so that a repeat counts again.
    runs: frozenset[tuple[str, int]]


@lru_cache(maxsize=4096)
def _look(text: str) -> _Look:
    words = re.findall(r"\w+", text.lower())
    hedges = sum([word in _HEDGES for word in words])
    absolutes = sum([word in _ABSOLUTES for word in words])
    visible = re.sub(r"\\[a-zA-Z]+|[${}^_*]", "", text)
    counts = Counter([text[start : start + 3] for start in range(len(text))])
    runs = frozenset([(run, repeat) for run, count in counts.items() for repeat in range(count)])
    return _Look(len(visible), hedges, absolutes, runs)


@lru_cache(maxsize=4096)
def _likeness(first: str, second: str) -> int:
    runs, others = _look(first).runs, _look(second).runs
    return 2000 * len(runs & others) // (len(runs) + len(others) + 1)


@lru_cache(maxsize=4096)
def _overlap(first: str, second: str) -> int:
    return round(10_000 * SequenceMatcher(None, first, second).ratio())


class _Comparison(NamedTuple):
    likeness: Callable[[str, str], int]
    #: From the lengths of the two texts, in the steps that `grader.effort` counts.
    cost: Callable[[int, int], int]


_RUNS = _Comparison(_likeness, lambda first, second: 5 + (first + second) // 8)
_EDITS = _Comparison(_overlap, lambda first, second: 50 + first * second // 20)


def _most_alike(comparison: _Comparison, sets: Sets) -> Mask:
    texts = list(dict.fromkeys([candidate.text for candidate in sets.candidates]))
    number_of = {text: number for number, text in enumerate(texts)}
    numbers = _scores(sets, lambda option: number_of[option.text])
    # Many sets hold the same two texts, so each pair is given a number and compared only once.
    pairs = numbers[:, None] * len(texts) + numbers[None]
    are_two = ~np.eye(len(numbers), dtype=bool)
    distinct, which = np.unique(pairs[are_two].ravel(), return_inverse=True)
    compared = [(texts[pair // len(texts)], texts[pair % len(texts)]) for pair in distinct.tolist()]
    spend(len(which) // 3 + sum([comparison.cost(len(a), len(b)) for a, b in compared]))
    likenesses = np.array([comparison.likeness(a, b) for a, b in compared])
    return _best(likenesses[which].reshape(len(numbers), len(numbers) - 1, -1).sum(axis=1))


def word_strategies(part: FormulaPart | StatementPart | WrittenPart) -> list[Strategy]:
    def lengths(sets: Sets) -> Numbers:
        return _scores(sets, lambda option: _look(option.text).length)

    def middling(sets: Sets) -> Mask:
        return ~(_best(lengths(sets)) | _best(-lengths(sets)))

    def best_by(score: Callable[[Candidate], int]) -> Callable[[Sets], Mask]:
        return lambda sets: _best(_scores(sets, score))

    strategies = [
        Strategy("the longest", lambda sets: _best(lengths(sets))),
        Strategy("the shortest", lambda sets: _best(-lengths(sets))),
        Strategy("the most hedged", best_by(lambda option: _look(option.text).hedges)),
        Strategy("the least absolute", best_by(lambda option: -_look(option.text).absolutes)),
        Strategy("the one most like the others", partial(_most_alike, _RUNS)),
        Strategy("one of middling length", middling, INFORMED),
    ]
    if part.type == "formula":  # A mistake changes the key in one place, so the key is central.
        name = "the formula that differs least from the others"
        strategies.append(Strategy(name, partial(_most_alike, _EDITS)))
    elif any(statement.last for statement in part.statements):
        strategies.append(Strategy("the option that stays last", best_by(_stays_last)))
    return strategies


def _stays_last(option: Candidate) -> bool:
    return bool(option.statement and option.statement.last)


def _scores(sets: Sets, score: Callable[[Candidate], int]) -> Numbers:
    spend(2 * len(sets.candidates))
    return np.array(list(map(score, sets.candidates)))[sets.places]


def _best(scores: Numbers) -> Mask:
    return scores == scores.max(axis=0)
