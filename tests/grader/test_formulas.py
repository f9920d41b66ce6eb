from dataclasses import replace

import pytest

from grader.marking import mark
from question_bank import generate

SIGNED = "{x: {from: -9, to: 9}}"
POSITIVE = "{x: {from: 1, to: 9}}"
COUNT = "{n: {from: 2, to: 9}}"
OPTION = "{S: {from: 50, to: 150}, K: {from: 80, to: 120}}"
CHOOSING = "{n: {from: 5, to: 12}, k: {from: 1, to: 4}}"

#: Parameters, `require`, the answer, formulas equal to it, and formulas that are not.
CASES = [
    (COUNT, "", "(-6)^n", ["(-1)^n 6^n"], ["6^n", "-6^n", "(-6)^n + 1"]),
    (COUNT, "", "factorial(n)", ["n!", "n(n-1)!"], ["n^2", "(n-1)!"]),
    (CHOOSING, "k <= n", "comb(n, k)", ["n!/(k!(n-k)!)", r"\binom{n}{k}"], ["n!/k!", "nk"]),
    (
        OPTION,
        "",
        "max(S - K, 0)",
        ["max(0,S-K)", "MAX(S-K; 0)", "(S-K+|S-K|)/2", "if(S>=K, S-K, 0)", "S - min(S, K)"],
        ["S - K", "0", "|S-K|", "min(S-K, 0)"],
    ),
    (OPTION, "S > K", "max(S - K, 0)", ["S - K"], ["0"]),
    (SIGNED, "", "abs(x)", ["|x|", "sqrt(x^2)", "max(x,-x)", "||x||"], ["x", "-x", "sqrt(x)^2"]),
    (SIGNED, "x != 0", "ln(abs(x))", ["ln|x|", "ln(x^2)/2", "log|x|"], ["ln(x)", "ln(-x)"]),
    (SIGNED, "", "x + 1", ["(x^2-1)/(x-1)"], ["|x+1|", "max(x,-8)+1", "min(x, 20) + 1"]),
    (SIGNED, "", "if(x > 3 and x != 7, 1, x)", [], ["if(x>=3 and x!=7,1,x)", "if(x>3,1,x)", "x"]),
    (SIGNED, "", "x * 1e-3", ["x/1000", "0,001x"], ["x", "0"]),
    (SIGNED, "", "x", ["x + sin(x)^2 + cos(x)^2 - 1"], ["|x|"]),
    (POSITIVE, "", "sqrt(x^2)", ["x", "|x|"], ["-x"]),
    (POSITIVE, "", "log10(x)", ["log(x)", "ln(x)/ln(10)"], ["ln(x)"]),
    (POSITIVE, "", "x * 1e-19", ["x/10^19"], ["0", "2e-19 x"]),
    (POSITIVE, "", "floor(x / 2) + round(x / 3, 1)", [], ["x/2 + x/3"]),
    ("{p: {from: 0.1, to: 0.9, step: 0.1}}", "", "abs(1 - p)", ["1 - p"], ["p - 1", "p"]),
]


@pytest.fixture
def asked(bank, write):
    def template(parameters, require, answer, more=""):
        variables = [name for name in "xnkpSK" if f"{name}: {{" in parameters]
        text = (
            f"title: T\nparameters: {parameters}\nrequire: [{require}]\nquestion: Give it.\n"
            f"variables: {variables}\nanswer: {answer}\n{more}"
        )
        return bank.template(write("formula.yaml", text))

    return template


@pytest.mark.parametrize(("parameters", "require", "answer", "equal", "unequal"), CASES)
def test_equal_formulas_and_no_others_are_right(asked, parameters, require, answer, equal, unequal):
    template = asked(parameters, require, answer)
    for seed in range(4):
        item = generate(template, seed)
        for text in [item.parts[0].answer, *equal]:
            assert item.mark(text)[0].status == "correct", text
        for text in unequal:
            assert item.mark(text)[0].marks == 0, text


@pytest.mark.parametrize(
    ("parameters", "require", "answer", "equal", "unequal"), CASES[:4] + CASES[5:8]
)
def test_a_key_with_only_its_example(asked, parameters, require, answer, equal, unequal):
    template = asked(parameters, require, answer)
    for seed in range(12):
        key = replace(generate(template, seed).parts[0].key, points={}, outer_points={})
        assert mark([key], [key.answer])[0].status == "correct"
        for text in equal:
            assert mark([key], [text])[0].status in ("correct", "review"), text
        for text in unequal:
            assert mark([key], [text])[0].marks == 0, text


def test_a_formula_that_differs_only_beyond_the_ranges_goes_to_review(asked):
    item = generate(asked("{x: {from: 5, to: 9}}", "", "abs(x - 4)"), 1)
    assert item.mark("x - 4")[0].status == "review"


@pytest.mark.parametrize("text", ["y != x + 1", "y >= x + 1", "not y = x + 1", "x + 1, x - 1"])
def test_a_formula_that_is_denied_or_hedged_goes_to_review(asked, text):
    assert generate(asked(SIGNED, "", "x + 1"), 1).mark(text)[0].status == "review"


def test_a_variable_is_told_from_its_mean(asked):
    parameters = "{x: {from: 1, to: 9}, k: {from: 11, to: 19}}"
    item = generate(asked(parameters, "", "x - k", r"symbols: {k: \bar x}"), 1)
    statuses = [item.mark(text)[0].status for text in (item.parts[0].answer, r"x - \bar x")]
    assert statuses == ["correct", "review"]


def test_an_earlier_answer_can_be_a_variable(bank, write):
    text = """
        title: T
        parameters: {a: {from: -9, to: 9}}
        question: Let a be << a >>.
        parts:
          - {question: Find b = 2a., name: b, answer: 2 * a, decimals: 0}
          - {question: Give the size of b., variables: [b], answer: abs(b)}
        """
    item = generate(bank.template(write("two.yaml", text)), 1)
    assert [item.mark("", typed)[1].status for typed in ("|b|", "b")] == ["correct", "incorrect"]
