"""Hints and working, for every built-in template and every example."""

import re
from pathlib import Path

import pytest

from question_bank import Request, generate, load_bank
from question_bank.authoring.line_breaks import LINE, width
from tests.built_in import BANK

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/questions/**/*.yaml"))
MACHINE_ALGEBRA = re.compile(r"(?:round|significant|if|solve|root|range|count|whole)\}?\(")
SEEDS = range(3)


def check_hints_and_working(template):
    for seed in SEEDS:
        item = generate(template, seed, Request(form="number"))
        for part in item.parts:
            for text in (*part.hints, part.solution):
                assert not MACHINE_ALGEBRA.search(text), text
            for hint in part.hints:
                assert not gives_away(hint, part, item), hint


def gives_away(hint, part, item):
    if part.key.type == "number":
        key = re.compile(rf"(?<![\d.]){re.escape(part.answer.split()[0].lstrip('-'))}(?!\.?\d)")
        # A short key may by chance be one of the question's own numbers, or a formula's 1 or 2.
        return key.search(hint) and not key.search(f"{item.asking(part)} 1 2")
    if part.key.type in ("choice", "select"):
        return any(o.text in hint for o in part.key.options if o.correct and len(o.text) > 8)
    return part.answer in hint


def test_no_hint_shows_the_key_or_machine_algebra(template):
    check_hints_and_working(template)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_nor_does_any_in_the_examples(path):
    folder = next(parent for parent in path.parents if parent.name == "questions").parent
    check_hints_and_working(load_bank(folder).template(path.stem))


def test_every_part_has_a_hint_of_its_own(template):
    assert [part.id for part in template.parts if not part.hint] == []


def test_long_working_is_broken_into_lines():
    pins = {"R2": "0.62", "n": "30", "k": "5"}
    solution = generate(BANK.template("adjusted-r2"), 1, Request(pins=pins)).parts[0].solution
    rows = re.search(r"\\begin\{aligned\}(.*)\\end\{aligned\}", solution)[1].split(r"\\")
    assert len(rows) > 1
    assert all(width(row.replace("&", "")) <= LINE for row in rows)
