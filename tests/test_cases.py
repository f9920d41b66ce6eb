"""Published worked examples, and typed answers with the verdicts that they must get."""

import tomllib
from pathlib import Path
from typing import get_args

import pytest

from grader.rounding import printed
from grader.verdict import Status
from question_bank import InputError, Request, generate


def load(name):
    return tomllib.loads((Path(__file__).parent / "cases" / name).read_text(encoding="utf-8"))


def item_of(bank, case):
    request = Request(pins=case.get("set", {}), decimals=case.get("decimals"))
    return generate(bank.template(case["template"]), 1, request)


@pytest.mark.parametrize(
    "case", load("worked-examples.toml")["case"], ids=lambda c: c["answers"][0]
)
def test_worked_example(bank, case):
    item = item_of(bank, case)
    assert [part.answer for part in item.parts[: len(case["answers"])]] == case["answers"]
    key = item.parts[0].key
    found = {mistake.id: printed(mistake.value, key.decimals) for mistake in key.mistakes}
    assert case.get("mistakes", {}).items() <= found.items()


@pytest.mark.parametrize(
    ("case", "expected", "text"),
    [
        pytest.param(case, expected, text, id=f"{expected} {text!a}")
        for case in load("typed-answers.toml")["question"]
        for expected, texts in case["typed"].items()
        for text in texts
    ],
)
def test_typed_answer(bank, case, expected, text):
    (verdict,) = item_of(bank, case).mark(text)
    if expected in get_args(Status):
        assert (verdict.status, verdict.mistakes) == (expected, ())
    else:
        assert verdict.status == "mistake"
        assert expected in verdict.mistakes
    assert verdict.marks == {"correct": 1, "imprecise": 0.5}.get(expected, 0)


MARKING = Path(__file__).parent / "cases" / "marking"
#: What each kind of case asks of a verdict on a part worth `out_of` marks.
DEMANDS = {
    "full": lambda verdict: verdict.marks == verdict.out_of,
    "fair": lambda verdict: verdict.marks == verdict.out_of or verdict.status == "review",
    "some": lambda verdict: verdict.marks >= verdict.out_of / 2,
    "none": lambda verdict: verdict.marks == 0,
}


@pytest.mark.parametrize(
    ("case", "demand", "text"),
    [
        pytest.param(case, demand, text, id=f"{case['template']} {demand} {text!a}")
        for case in load("marking/cases.toml")["case"]
        for demand in DEMANDS
        for text in case.get(demand, [])
        if case["template"] != "charge.yaml"
    ],
)
def test_an_answer_that_is_easy_to_mark_wrongly(bank, case, demand, text):
    template = bank.template(case["template"], relative_to=MARKING)
    before = case.get("before", [])
    item = generate(template, 1, Request(pins=case.get("set", {})))
    assert DEMANDS[demand](item.mark(*before, text)[len(before)])


def test_a_pinned_key_that_would_print_as_zero_is_refused(bank, write):
    with pytest.raises(InputError, match="decimals"):
        generate(bank.template(MARKING / "charge.yaml"), 1, Request(pins={"n": "3"}))
    text = "title: T\nparameters: {n: [2, 3]}\nquestion: << n >>\nanswer: n / 10^5"
    small = generate(bank.template(write("t.yaml", text)), 1, Request(pins={"n": "3"}))
    assert small.parts[0].answer == "0.00003"
    assert small.mark("0")[0].marks == 0
    tiny = bank.template(write("u.yaml", text.replace("10^5", "10^9")))
    with pytest.raises(InputError, match=r"line 4: with these values .* 0 would be marked correct"):
        generate(tiny, 1, Request(pins={"n": "3"}))
