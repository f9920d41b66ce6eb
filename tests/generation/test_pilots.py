"""Pilot draws share their tries, and must still be distributed as items are."""

from collections import Counter

from question_bank import load_bank
from question_bank.generation.distractors.pilots import pilot_draws

TEMPLATE = """
    title: Uneven sides
    parameters:
      a: {from: 1, to: 8}
      double: 2 * a
    require: [double != 16]
    balance:
      - [a == 1, 2 <= a <= 3, a >= 3]
    question: << a >>
    answer: double + 1
    decimals: 0
"""


def test_sides_come_up_equally_and_values_evenly_within_a_side(write):
    template = load_bank().template(write("uneven.yaml", TEMPLATE))
    draws, _ = pilot_draws(template, None, 3_000)
    counts = Counter([int(draw.values.exact["a"]) for draw in draws])
    # Each side has 1,000. The second has two values and the third five, and they share the 3.
    expected = {1: 1_000, 2: 500, 3: 700, 4: 200, 5: 200, 6: 200, 7: 200}
    assert counts.keys() == expected.keys()
    assert all(abs(counts[a] - mean) < 4 * mean**0.5 for a, mean in expected.items())
