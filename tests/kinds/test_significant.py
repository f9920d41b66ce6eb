"""Answers to significant figures, with expected values worked by hand."""

from fractions import Fraction

import pytest

from grader.bands import bands
from grader.marking import mark
from grader.precision import Precision
from question_bank import InputError, Request, generate
from question_bank.rendering.item_json import item_json
from question_bank.rendering.solution import full_solution

CHARGE = """
title: Charge
parameters:
  n: {from: 3, to: 40}
question: What charge do << n >> protons carry?
answer: n * 1.602e-19
significant: 3
mistakes:
  divides: {value: n / 1.602e-19, why: Multiply.}
  squared: {value: n^2 * 1.602e-19, why: No square.}
  one-proton: {value: 1.602e-19, why: Count them all.}
  kilo: {value: answer / 1000, why: No prefix.}
  electrons: {value: -answer, why: Protons are positive.}
"""
ENERGY = """
title: Energy
parameters:
  m: {from: 900, to: 1900}
  v: {from: 11, to: 29}
question: A car of mass << m >> has the speed << v >>.
significant: 3
parts:
  - question: Find its momentum.
    name: p
    answer: m * v
    mistakes:
      grams: {value: 1000 * m * v, why: Keep kilograms.}
  - question: Find its kinetic energy.
    answer: p * v / 2
"""


@pytest.fixture
def item(bank, write):
    def made(text, seed=1, form=None, **pins):
        template = bank.template(write(f"t{len(text)}.yaml", text))
        return generate(template, seed, Request(pins=pins, form=form))

    return made


@pytest.mark.parametrize(
    ("value", "typed", "shown"),
    [
        ("4.806e-19", "4.81e-19", "4.81 × 10⁻¹⁹"),
        ("0.0004806", "0.000481", "0.000481"),
        ("0.00004806", "4.81e-5", "4.81 × 10⁻⁵"),
        ("-480.6", "-481", "-481"),
        ("48060", "4.81e4", "4.81 × 10⁴"),
        ("9.996", "10.0", "10.0"),
        ("999.6", "1.00e3", "1.00 × 10³"),
        ("0.1", "0.100", "0.100"),
        ("0", "0.00", "0.00"),
    ],
)
def test_printing(value, typed, shown):
    three = Precision(3, is_significant=True)
    assert (three.printed(Fraction(value)), three.shown(Fraction(value))) == (typed, shown)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4.81e-19", ("correct", 1)),
        ("4.806 × 10⁻¹⁹", ("correct", 1)),
        ("4.80x10^-19", ("correct", 1)),
        ("4.8e-19", ("correct", 1)),  # It is within one unit of the third figure.
        ("4.83e-19", ("incorrect", 0)),
        ("5e-19", ("incorrect", 0)),
        ("4.81", ("incorrect", 0)),
        ("0", ("incorrect", 0)),
        ("4.81e-18", ("incorrect", 0)),
        ("1.87e19", ("mistake", 0, "divides")),
        ("1.9e19", ("mistake", 0, "divides")),
        ("1.44e-18", ("mistake", 0, "squared")),
        ("4.81e-22", ("mistake", 0, "kilo")),
        ("4.51e-22", ("incorrect", 0)),
        ("-4.81e-19", ("mistake", 0, "electrons")),
    ],
)
def test_marks(item, text, expected):
    (verdict,) = item(CHARGE, n="3").mark(text)
    assert (verdict.status, verdict.marks, *verdict.mistakes) == expected


@pytest.mark.parametrize(
    ("answers", "statuses"),
    [
        (["18500", "139000"], ["correct", "correct"]),  # 18,510 and 138,825
        (["19000", "1.4e5"], ["imprecise", "imprecise"]),
        (["1.85e7", "1.39e8"], ["mistake", "follow-through"]),
        (["1.85e7", "1.45e8"], ["mistake", "incorrect"]),
    ],
)
def test_large_answers_and_follow_through(item, answers, statuses):
    verdicts = item(ENERGY, m="1234", v="15").mark(*answers)
    assert [verdict.status for verdict in verdicts] == statuses


def test_what_the_student_reads(item):
    made = item(CHARGE, n="3")
    (part,) = made.parts
    assert part.prompt == "Give your answer to 3 significant figures."
    assert "The answer is 4.81 × 10⁻¹⁹." in made.mark("1")[0].feedback
    assert r"\approx 4.81 \times 10^{-19}" in part.solution
    assert "- 1.87 × 10¹⁹: Multiply." in full_solution(part)
    assert item_json(made)["parts"][0]["significant"] == 3


def test_every_option_has_the_same_figures(item):
    expected = {"4.81 × 10⁻¹⁹", "1.87 × 10¹⁹", "1.44 × 10⁻¹⁸", "1.60 × 10⁻¹⁹", "4.81 × 10⁻²²"}
    offered = {
        option.text.removeprefix("-")
        for seed in range(30)
        for option in item(CHARGE, seed, "choice", n="3").parts[0].key.options
    }
    assert offered == expected


def test_a_learning_system_gets_a_band_of_each_values_own_size(item):
    found = {band.mistakes: band.tolerance for band in bands(item(CHARGE, n="3").parts[0].key)}
    assert (found["divides",], found["kilo",]) == (10**17, Fraction(1, 10**24))


@pytest.mark.parametrize("text", [CHARGE, ENERGY])
def test_no_mistake_scores_at_any_number_of_figures(item, text):
    for seed in range(40):
        made = item(text, seed)
        assert made.mark(made.parts[0].answer)[0].status == "correct"
        for mistake in made.parts[0].key.mistakes:
            typed = [f"{float(mistake.value):.{decimals}e}" for decimals in range(5)]
            assert [made.mark(each)[0].marks for each in typed] == [0] * 5


def test_decimals_and_figures_together_are_refused(item):
    with pytest.raises(InputError, match="not both"):
        item(CHARGE + "decimals: 2")


def test_very_large_and_small_values_print_with_a_power_of_ten(qbank, item, write):
    text = """
title: Photons
parameters:
  h: 6.62607e-34
  m: {from: 1.1, to: 9.9, step: 0.1}
  f: m * 10^15
question: With $h = << h >>$, find the energy at << f >> Hz, or at << (f / 3) | grouped >> Hz.
answer: h * f
significant: 3
"""
    expected = r"With $h = 6.62607 \times 10^{-34}$, find the energy at 2.5 × 10¹⁵ Hz"
    assert item(text, m="2.5").text.startswith(expected)
    assert item(text, m="7").text.endswith("or at 2.333 × 10¹⁵ Hz.")
    assert qbank("check", write("photons.yaml", text)).exit_code == 0


def test_a_mistake_of_zero_claims_no_other_small_number(item):
    lost = CHARGE + "  cancels: {value: 0 * n, why: They do not cancel., credit: 0.5}\n"
    key = item(lost, n="3").parts[0].key
    verdicts = [mark([key], [typed])[0] for typed in ("7.77e-9", "4.81e-22", "0")]
    assert [v.marks for v in verdicts] == [0, 0, 0.5]
    assert [v.mistakes for v in verdicts] == [(), ("kilo",), ("cancels",)]
    assert [(b.tolerance, b.mistakes) for b in bands(key) if not b.centre] == [(0, ("cancels",))]
