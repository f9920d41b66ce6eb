"""Finding the penalties under which no strategy wins much more often than chance.

An item takes a set of options with a weight of exp(-cost), where the cost is each strategy's lead
over chance times its penalty. The penalties that keep the choice as random as the bounds allow are
the minimum of a convex function, so Newton's method finds the same ones on every platform.
"""

import numpy as np

from grader.effort import spend
from question_bank.generation.distractors.option_sets import Numbers, Sets

#: Keeps penalties finite where a bound is out of reach, and shares the excess among strategies.
_DECAY = 0.0015
_MAX_ROUNDS, _MAX_HALVINGS = 40, 20
#: The most strategies that get a first penalty in one round. Many are near copies of each other.
_NEW_PER_ROUND = 8
_SETTLED = 1e-6


def shares(costs: Numbers, sets: Sets) -> tuple[Numbers, float]:
    """Each set's chance within its pool, and the mean logarithm of the pools' total weights."""
    least = np.minimum.reduceat(costs, sets.starts)
    weights = np.exp(least.repeat(sets.lengths) - costs)
    totals = np.add.reduceat(weights, sets.starts)
    return weights / totals.repeat(sets.lengths), float((np.log(totals) - least).sum() / len(least))


def costs_of(penalties: Numbers, leads: Numbers) -> Numbers:
    return np.einsum("i,ij->j", penalties, leads)


def find_penalties(leads: Numbers, slack: Numbers, sets: Sets) -> tuple[Numbers, float]:
    """A penalty for each row of `leads`, and the most by which a lead still exceeds its slack."""
    pools = len(sets.pools)

    def assess(penalties: Numbers) -> tuple[Numbers, float]:
        used = penalties > 0
        spend(200 + leads.shape[1] * (10 + int(used.sum())) // 150)
        chances, spread = shares(costs_of(penalties[used], leads[used]), sets)
        return chances, spread + float(penalties @ (slack + _DECAY / 2 * penalties))

    penalties = np.zeros(len(leads))
    chances, objective = assess(penalties)
    for _ in range(_MAX_ROUNDS):
        spend(500 + leads.size // 400)
        excess = np.einsum("ij,j->i", leads, chances) / pools - slack
        pull = excess - _DECAY * penalties
        unpenalised = np.where(penalties > 0, 0, pull)
        worst = np.argsort(-unpenalised, kind="stable")[:_NEW_PER_ROUND]
        moving = np.array([*np.flatnonzero(penalties), *worst[unpenalised[worst] > 0]], int)
        if not len(moving) or abs(pull[moving]).max() < _SETTLED:
            break
        step = np.zeros(len(leads))
        curvature = _curvature(leads[moving], chances, sets)
        step[moving] = _newton_step(curvature, pull[moving], penalties[moving])
        for _ in range(_MAX_HALVINGS):
            tried = np.maximum(0, penalties + step)
            chances, reached = assess(tried)
            if reached <= objective:
                break
            step /= 2
        penalties, objective = tried, reached
    # They are rounded so that the last bits of floating point cannot differ between platforms.
    return penalties.round(2), float(excess.max())


def _curvature(leads: Numbers, chances: Numbers, sets: Sets) -> Numbers:
    """The covariance of the strategies' leads within a pool, averaged over the pools."""
    spend(leads.size * (10 + len(leads)) // 800)
    weighted = leads * chances
    means = np.add.reduceat(weighted, sets.starts, axis=1)
    covariance = np.einsum("ik,jk->ij", weighted, leads) - np.einsum("ik,jk->ij", means, means)
    return covariance / len(sets.pools) + _DECAY * np.eye(len(leads))


def _newton_step(curvature: Numbers, pull: Numbers, penalties: Numbers) -> Numbers:
    """A penalty that is zero and would turn negative stays where it is."""
    free = np.ones(len(pull), bool)
    while True:
        step = np.zeros(len(pull))
        step[free] = np.linalg.solve(curvature[np.ix_(free, free)], pull[free])
        if not (stuck := (penalties == 0) & (step < 0)).any():
            return step
        free &= ~stuck
