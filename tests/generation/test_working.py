"""The working that an answer writes for itself shows what a person would write."""

import re

import pytest

from question_bank import generate, load_bank


@pytest.fixture
def part_for(write, tmp_path):
    def part(answer):
        write(
            "bank/questions/q.yaml",
            f"{{title: T, question: Q, parameters: {{a: 7, b: 3, c: 2}}, answer: '{answer}'}}",
        )
        return generate(load_bank(tmp_path / "bank").template("q"), 1).parts[0]

    return part


def lines(text):
    return re.findall(r"\$\$(.*?)\$\$", text)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("if(a > b, a - b, a + b)", ["a - b = 7 - 3 = 4"]),
        ("if(a < b, a - b, if(c = 2, a + b, 0))", ["a + b = 7 + 3 = 10"]),
        ("round(a / b)", [r"\frac{a}{b} = \frac{7}{3} \approx 2 \text{ (rounded)}"]),
        (
            "ceil(a / b)",
            [r"\left\lceil \frac{a}{b} \right\rceil = \left\lceil \frac{7}{3} \right\rceil = 3"],
        ),
        (
            "solve(x, b + c * x = a)",
            [r"b + c\,x = a", r"x = \frac{a - b}{c} = \frac{7 - 3}{2} = 2"],
        ),
        ("solve(x, a - x = 0)", ["a - x = 0", "x = a = 7"]),
        ("solve(x, x / (x + c) = b)", [r"\frac{x}{x + c} = b", r"\frac{x}{x + 2} = 3", "x = -3"]),
        ("root(x, x^x = a, 1, 3)", ["x^{x} = a", "x^{x} = 7", r"x \approx 2.316"]),
    ],
)
def test_working(part_for, answer, expected):
    assert lines(re.sub(r"(?<=\d)\.000\b", "", part_for(answer).solution)) == expected


@pytest.mark.parametrize("answer", ["a", "if(a > b, c, b)", "round(a)"])
def test_an_answer_that_is_read_off_has_no_hint_to_give_it_away(part_for, answer):
    assert part_for(answer).hints == ()


def test_a_hint_keeps_back_the_result_of_an_earlier_step(part_for):
    part = part_for("100 * solve(x, b + c * x = a)")
    assert lines(part.hints[-1]) == [r"x = \frac{7 - 3}{2}", r"\text{answer} = 100\,x"]
