from dataclasses import replace

import pytest

from question_bank import Request, generate
from question_bank.checking.marks import check_marks
from question_bank.checking.report import Report

SQUARE = """
    title: A square
    parameters:
      x: {from: 3, to: 9}
    question: A square has side << x >>. Find its area.
    answer: x^2
    mistakes:
      doubles: {value: 2 * x, why: That doubles the side.}
    """


def faults_in(template, items):
    report = Report(template.path)
    check_marks(template, items, report)
    return list(report.faults)


def with_key(item, **changes):
    (part,) = item.parts
    return replace(item, parts=(replace(part, key=replace(part.key, **changes)),))


def test_built_in_keys_and_mistakes_are_marked_as_declared(template):
    items = [generate(template, 1, Request(form="number")), generate(template, 2)]
    assert faults_in(template, items) == []


@pytest.mark.parametrize("variables", ["", "variables: [x]"])
def test_a_mistake_that_scores_is_reported_once_at_its_line(bank, write, variables):
    template = bank.template(write("square.yaml", SQUARE + variables))
    items = []
    for seed in range(3):
        item = generate(template, seed)
        key = item.parts[0].key
        same = replace(key.mistakes[0], value=key.values["x"] ** 2, method="x*x")
        items.append(with_key(item, mistakes=(same,)))
    (fault,) = faults_in(template, items)
    assert "square.yaml, line 7" in fault
    assert "'doubles'" in fault


def test_a_key_that_cannot_be_typed_is_reported_at_its_line(bank, write):
    template = bank.template(write("square.yaml", SQUARE + "variables: [x]"))
    (fault,) = faults_in(template, [with_key(generate(template, 1), answer="y^2")])
    assert "square.yaml, line 5" in fault
    assert "does not get full marks" in fault
