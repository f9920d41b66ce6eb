"""The search, on formulas of no subject. Each student's answer is worked here in plain Python."""

import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from grader.discovery.candidates import Candidates
from grader.discovery.evidence import WrongAnswer
from grader.discovery.search import Search, variants_of
from grader.discovery.wording import explanation_of, id_of, title_of
from grader.expression import parse, source
from grader.key import NumberKey
from grader.program import evaluate

METHOD = "a * sqrt(1 - p) / (n - k - 1) + ln(n)"


def right(a, p, n, k, other):
    return a * math.sqrt(1 - p) / (n - k - 1) + math.log(n)


def paper(rng):
    return {
        "a": Fraction(rng.randint(200, 900), 10),
        "p": Fraction(rng.randint(15, 85), 100),
        "n": Fraction(rng.randint(12, 40)),
        "k": Fraction(rng.randint(2, 6)),
        "other": Fraction(rng.randint(200, 900), 10),
    }


def answer(values, work):
    key = NumberKey(
        part="a",
        marks=1,
        value=Fraction(right(**values)),
        decimals=3,
        tolerance=Fraction(1, 1000),
        method=METHOD,
        values={name: value for name, value in values.items() if name != "other"},
    )
    return WrongAnswer(key, values, Fraction(f"{float(work(**values)):.3f}"))


def at_random(rng, count):
    return [
        answer(paper(rng), lambda **v: right(**v) * rng.uniform(0.5, 1.5)) for _ in range(count)
    ]


WAYS = {
    "a term dropped": lambda a, p, n, k, other: a * math.sqrt(1 - p) / (n - k - 1),
    "a factor dropped": lambda a, p, n, k, other: a / (n - k - 1) + math.log(n),
    "operands swapped": lambda a, p, n, k, other: (n - k - 1) / a / math.sqrt(1 - p) + math.log(n),
    "names swapped": lambda a, p, n, k, other: right(a, p, k, n, other),
    "a wrong operator": lambda a, p, n, k, other: right(a, p, n, -k, other),
    "off by one": lambda a, p, n, k, other: right(a, p, n, k - 1, other),
    "a bracket misplaced": lambda a, p, n, k, other: (
        a * (1 - math.sqrt(p)) / (n - k - 1) + math.log(n)
    ),
    "a root forgotten": lambda a, p, n, k, other: a * (1 - p) / (n - k - 1) + math.log(n),
    "the wrong logarithm": lambda a, p, n, k, other: (
        right(a, p, n, k, 0) - math.log(n) + math.log10(n)
    ),
    "per cent for a share": lambda a, p, n, k, other: right(a, p, n, k, other) * 100,
    "stopping early": lambda a, p, n, k, other: a * math.sqrt(1 - p),
    "another number": lambda a, p, n, k, other: right(other, p, n, k, a),
    "two together": lambda a, p, n, k, other: a * (1 - p) / (n - k) + math.log(n),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_shared_mistake_is_found_with_who_made_it(way):
    rng = random.Random(way)
    answers = at_random(rng, 10) + [answer(paper(rng), WAYS[way]) for _ in range(6)]
    (found,) = Search().discoveries(answers)
    assert set(found.fitted) >= set(range(10, 16))
    assert len(found.fitted) <= 7
    fresh = paper(rng)
    assert float(evaluate(found.formula, fresh)) == pytest.approx(WAYS[way](**fresh))


def test_two_mistakes_are_found_apart_and_each_in_its_simplest_form():
    rng = random.Random(1)
    ways = ["a root forgotten"] * 7 + ["a term dropped"] * 5
    found = Search().discoveries([answer(paper(rng), WAYS[way]) for way in ways])
    assert {source(each.formula): each.fitted for each in found} == {
        "a*(1 - p)/(n - k - 1) + ln(n)": tuple(range(7)),
        "a*sqrt(1 - p)/(n - k - 1)": tuple(range(7, 12)),
    }


@pytest.mark.parametrize("seed", range(8))
def test_random_answers_show_nothing(seed):
    assert Search().discoveries(at_random(random.Random(seed), 30)) == []


def test_students_who_share_a_version_count_once_but_are_all_named():
    rng = random.Random(2)
    versions = [answer(paper(rng), WAYS["a root forgotten"]) for _ in range(4)]
    assert Search().discoveries([replace(each) for each in versions[:2] * 20]) == []
    (found,) = Search().discoveries([replace(each) for each in versions * 3])
    assert found.fitted == tuple(range(12))


@pytest.mark.parametrize("guess", [1, 0.5, 2])
def test_a_favourite_guess_is_no_mistake(guess):
    rng = random.Random(3)
    assert Search().discoveries([answer(paper(rng), lambda **v: guess) for _ in range(20)]) == []


def test_a_long_formula_gives_a_bounded_number_of_candidates():
    rng = random.Random(4)
    long = " + ".join([f"(a + {term}) * p / (n + {term} * k)" for term in range(1, 36)])
    answers = [replace(each, key=replace(each.key, method=long)) for each in at_random(rng, 5)]
    papers = [each.values for each in answers]
    candidates = Candidates(variants_of(answers[0].key, papers)[0], [], with_pairs=True)
    assert 100 < candidates.single_count <= 500
    assert candidates.pair_count < 100_000
    assert Search().discoveries(answers) == []


@pytest.mark.parametrize(
    ("wrong", "title"),
    [
        ("a * sqrt(1 - p) / (n - k)", "Used n − k for n − k − 1"),
        ("a * sqrt(1 - p) / (n - k - 2)", "Used n − k − 2 for n − k − 1"),
        ("a * (1 - p) / (n - k - 1)", "Did not take the square root of 1 − p"),
        ("sqrt(1 - p) / (n - k - 1)", "Left out the factor a"),
        ("a * sqrt(1 - p)", "Stopped at a × √(1 − p)"),
        ("a^2 * sqrt(1 - p) / (n - k - 1)", "Took the square of a"),
        ("a * sqrt(1 - p) / (k - n - 1)", "Used k − n for n − k"),
        ("p * sqrt(1 - a) / (n - k - 1)", "Swapped a and p"),
        ("(n - k - 1) / (a * sqrt(1 - p))", "Turned a × √(1 − p) / (n − k − 1) upside down"),
    ],
)
def test_the_difference_in_words(wrong, title):
    assert title_of(parse("a * sqrt(1 - p) / (n - k - 1)"), parse(wrong)) == title


def test_an_explanation_uses_the_students_own_numbers():
    values = {"a": Fraction(7), "n": Fraction(30), "k": Fraction(5)}
    assert explanation_of(parse("a / (n - k - 1)"), parse("a / (n - k)"), values) == (
        "It looks as if you used n − k for n − k − 1. Here that step gives 25 where it should "
        "give 24. The right formula is a / (n − k − 1)."
    )


def test_titles_that_differ_only_in_a_sign_or_a_bracket_get_different_ids():
    titles = ["Used n + k", "Used n − k", "Used (n − k) × 2", "Used n − k × 2", "Used n²", "Used n"]
    assert len(set(map(id_of, titles))) == len(titles)
