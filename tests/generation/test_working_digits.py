"""Parts whose working needs more than four significant digits say so."""

from collections import Counter

import pytest

from question_bank import Request, generate, load_bank
from question_bank.authoring.parts import numbers_in
from question_bank.generation.working_digits import digits_needed

LOAN = """
title: A loan
parameters:
  P: {from: 8000, to: 30000, step: 500}
  apr: [0.05, 0.06, 0.07]
  years: {from: 3, to: 6}
question: << P >> << apr >> << years >>
answer: P * (apr / 12) / (1 - (1 + apr / 12)^(-12 * years))
decimals: 2
mistakes:
  none: {value: P / (12 * years), why: x}
  flat: {value: P * (1 + apr * years) / (12 * years), why: x}
  twice: {value: P * (1 + 2 * apr * years) / (12 * years), why: x}
"""
SPREAD = """
title: A variance
parameters:
  x: {count: 6, from: 50.0, to: 59.9, step: 0.1}
question: << x >>
answer: variance(x)
decimals: 2
"""


@pytest.fixture
def own(write):
    return lambda text: load_bank().template(str(write("t.yaml", text)))


def keeping(digits):
    return lambda value: float(f"{value:.{digits}g}")


def told_to_keep(item):
    _, asks, rest = item.parts[0].instruction.partition("Keep at least ")
    return int(rest.split()[0]) if asks else 4


def payment(item, keep):
    rate = keep(float(item.given["apr"]) / 12)
    discount = keep(keep(1 + rate) ** (-12 * int(item.given["years"])))
    return f"{keep(int(item.given['P']) * rate) / keep(1 - discount):.2f}"


def test_a_loan_is_drawn_at_every_rate_and_the_digits_asked_for_are_enough(own):
    items = [generate(own(LOAN), seed) for seed in range(45)]
    assert min(Counter(item.given["apr"] for item in items).values()) >= 8
    assert {item.mark(payment(item, keeping(told_to_keep(item))))[0].marks for item in items} == {1}


@pytest.mark.parametrize("form", ["number", "choice"])
def test_a_pinned_loan_asks_for_more_digits(own, form):
    pins = {"P": "20000", "apr": "0.05", "years": "5"}
    assert told_to_keep(generate(own(LOAN), 1, Request(form=form, pins=pins))) > 4


def test_fewer_digits_than_were_asked_for_earn_half_and_no_blame(own):
    item = generate(own(LOAN), 1, Request(pins={"P": "20000", "apr": "0.05", "years": "5"}))
    assert item.parts[0].answer == "377.42"
    (given,) = item.mark(payment(item, keeping(4)))
    assert (given.status, given.marks, given.mistakes) == ("imprecise", 0.5, ())


def test_a_variance_from_sums_of_squares_earns_full_marks(own):
    template = own(SPREAD)
    for seed in range(25):
        item = generate(template, seed)
        keep, x = keeping(told_to_keep(item)), [*map(float, item.given["x"].split(","))]
        squares = keep(sum(keep(value**2) for value in x))
        worked = keep(squares - keep(keep(sum(x) ** 2) / 6)) / 5
        assert item.mark(f"{worked:.2f}")[0].marks == 1


def test_four_digits_are_enough_for_the_built_in_bank(bank):
    templates = [bank.template(listing.id) for listing in bank.listings()]
    assert {digits_needed(t, part.id) for t in templates for part in numbers_in(t.parts)} == {4}
