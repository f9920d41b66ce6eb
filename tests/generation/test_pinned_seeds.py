"""A seed gives the same item on every platform and Python version.

The template is the test's own, so that rewording the bank does not disturb it. The values of the
first case follow from `random.Random`, whose `random()` Python promises to keep.
"""

import random

from question_bank import Request, generate, load_bank

TEMPLATE = """
    title: Pinned
    parameters:
      a: {from: 100, to: 999}
      b: {from: 0.10, to: 0.90, step: 0.01}
    question: << a >> << b >>
    answer: a * b
    decimals: 2
    tolerance: 1%
    mistakes:
      sum: {value: a + b, why: Added.}
      quotient: {value: a / b, why: Divided.}
      square: {value: a * b^2, why: Squared.}
      root: {value: a * sqrt(b), why: Rooted.}
      half: {value: a * b / 3, why: Split.}
      tenth: {value: a * b / 10, why: Shifted.}
"""


def test_values_come_from_pythons_promised_stream(write):
    stream = random.Random("7\0pinned\0values").random
    a, b = 100 + int(stream() * 900), 10 + int(stream() * 81)
    assert generate(load_bank().template(write("pinned.yaml", TEMPLATE)), 7).text == f"{a} 0.{b}"


def test_options_are_as_recorded(write):
    template = load_bank().template(write("pinned.yaml", TEMPLATE))
    items = [generate(template, seed, Request(form="choice")) for seed in range(3)]
    assert [" ".join(option.text for option in item.parts[0].key.options) for item in items] == [
        "346.07 534.42 1271.43 224.28",
        "184.95 2537.04 61.65 355.94",
        "157.36 22.86 1900.00 68.59",
    ]
