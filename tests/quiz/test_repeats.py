"""A paper never asks the same variant twice."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from question_bank.drill.sqlite.store import OWNER, SqliteStore

#: It has 3 × 4 = 12 variants.
PRODUCT = """
    title: A product
    parameters: {a: {from: 3, to: 5}, b: {from: 6, to: 9}}
    question: Multiply << a >> by << b >>.
    answer: a * b
    decimals: 0
    mistakes:
      adds: {value: a + b, why: Multiply.}
      squares: {value: a * b * b, why: Multiply once.}
      doubles: {value: 2 * a * b, why: Multiply once.}
"""
FACTS = """
    title: Facts
    question: Which is true?
    statements:
      even: {text: [Four is even., Two divides four.], holds: yes}
      odd: {text: Five is odd., holds: yes}
      prime: {text: Six is prime., holds: no, why: Two divides it.}
      square: {text: Seven is a square., holds: no, why: It is prime.}
"""


@pytest.fixture
def quiz(qbank, write):
    write("product.yaml", PRODUCT)
    write("facts.yaml", FACTS)

    def make(entries, versions=1, status=0):
        blueprint = write("b.yaml", "questions:\n" + "".join(f"  - {e}\n" for e in entries))
        options = ["--versions", versions, "--seed", 1, "--format", "md"]
        return qbank("quiz", blueprint, "--out", "q", *options, status=status)

    return make


def products():
    """The pairs of numbers on each paper."""
    papers = [path.read_text(encoding="utf-8") for path in Path("q/papers").iterdir()]
    return [re.findall(r"Multiply (\d) by (\d)", paper) for paper in papers]


@pytest.mark.parametrize("count", [6, 12])
def test_no_paper_repeats_a_variant_nor_does_one_added_later(quiz, qbank, count):
    quiz([f"{{template: product.yaml, count: {count}}}"], versions=8)
    qbank("quiz", "--out", "q", "--add", "--versions", 4)
    assert [len(set(pairs)) for pairs in products()] == [count] * 12


def test_entries_in_other_forms_and_with_set_values_are_kept_apart_too(quiz):
    free = "{template: product.yaml, count: 8, as: choice}"
    partly_set = "{template: product.yaml, count: 3, set: {a: 3}}"
    quiz([free, partly_set, "{template: product.yaml, set: {a: 3, b: 7}}"], versions=6)
    assert [(len(set(pairs)), pairs[-1]) for pairs in products()] == [(12, ("3", "7"))] * 6


@pytest.mark.parametrize(
    "entry",
    [
        "{template: product.yaml, count: 13}",
        "{template: product.yaml, count: 5, set: {a: 3}}",
        "{template: product.yaml, count: 2, set: {a: 3, b: 7}}",
        "{template: facts.yaml, count: 3}",
    ],
)
def test_too_few_variants_are_refused_by_their_line(quiz, entry):
    message = " ".join(quiz(["adjusted-r2", entry], status=2).stderr.split())
    assert re.search(r"b\.yaml\D+3\b.* has too few different variants", message)
    assert not Path("q").exists()


def test_another_true_statement_is_another_variant(quiz):
    quiz(["{template: facts.yaml, count: 2}"], versions=8)
    for path in Path("q/papers").iterdir():
        assert path.read_text(encoding="utf-8").count("Five is odd.") == 1


def test_the_same_numbers_may_be_set_twice_in_two_forms(quiz):
    quiz(
        [f"{{template: product.yaml, set: {{a: 3, b: 7}}, as: {f}}}" for f in ("number", "choice")]
    )
    assert products() == [[("3", "7"), ("3", "7")]]


def test_a_quiz_that_cannot_avoid_a_repeat_still_takes_a_latecomer(quiz, qbank):
    quiz(["{template: product.yaml, count: 12}"])
    key = Path("q/key.json")
    # As an earlier release allowed: twelve questions with `a` set, which leaves four variants.
    stored = json.loads(key.read_bytes())
    for question in stored["plan"]["questions"]:
        question["request"]["pins"] = {"a": "3"}
    key.write_text(json.dumps(stored), encoding="utf-8")
    assert "repeats a question" in qbank("quiz", "--out", "q", "--add", "--versions", 1).stderr
    assert len(products()) == 2


def test_a_mock_exam_with_too_few_variants_is_refused(quiz, qbank, write):
    blueprint = write("b.yaml", "questions: [{template: product.yaml, count: 13}]")
    result = qbank("drill", "--mock", blueprint, "--store", "s.sqlite", status=2)
    assert "too few different variants" in " ".join(result.stderr.split())


def test_a_mock_exam_repeats_no_variant(quiz, qbank, write):
    blueprint = write("b.yaml", "questions: [{template: product.yaml, count: 12}]")
    qbank("drill", "--mock", blueprint, "--store", "s.sqlite", typed="quit\n")
    with closing(SqliteStore(Path("s.sqlite"))) as store:
        questions = store.history_of(OWNER).questions_in(1)
        assert len({question.item.text for question in questions}) == 12
