"""Typed answers marked per CPU second. Each is marked once, against an item of its own."""

import random
import time
from fractions import Fraction
from statistics import harmonic_mean

from measure import ROUNDS, report

from grader.rounding import printed
from question_bank import Item, generate, load_bank

COUNT = 6_000


def simulated_answer(item: Item, draw: random.Random) -> str:
    """55% right, 25% a mistake, 8% too coarse, 12% otherwise wrong; 35% of them not bare."""
    key, given = item.parts[0].key, item.given
    values = [key.value, draw.choice(key.mistakes).value, Fraction(draw.randint(1, 999), 1000)]
    kind = draw.choices([0, 1, 2, 3], [55, 25, 12, 8])[0]
    value = values[kind % 3]
    text = printed(value, key.decimals - (kind == 3))
    n, k = int(given["n"]), int(given["k"])
    spellings = {
        text: 65,
        text.replace(".", ","): 10,
        f"{printed(value * 100, key.decimals - 2)}%": 6,
        f"adj R² = {text}": 6,
        f"about {text} (3 d.p.)": 3,
        f"1-(1-{given['R2']})*{n - 1}/{n - k - 1}": 5,
        "": 3,
        "not sure": 2,
    }
    return draw.choices(list(spellings), list(spellings.values()))[0]


def run() -> None:
    template, draw = load_bank().template("adjusted-r2"), random.Random(1)
    items = [generate(template, seed) for seed in range(COUNT)]

    def rate() -> float:
        answers = [simulated_answer(item, draw) for item in items]
        start = time.process_time()
        for item, answer in zip(items, answers, strict=True):
            item.mark(answer)
        return COUNT / (time.process_time() - start)

    report("answers marked a CPU second", harmonic_mean([rate() for _ in range(ROUNDS)]), "")
