from collections import Counter
from fractions import Fraction

import pytest

from question_bank import InputError, Request, generate, load_bank
from question_bank.generation.draw import Drawer
from question_bank.generation.stream import Stream

AREA = """
title: Area
parameters:
  w: {from: 2, to: 9}
  h: {from: 2, to: 9}
question: A field is << w >> by << h >>. Find its area.
answer: w * h
decimals: 0
"""


@pytest.fixture
def own(write):
    return lambda text: load_bank().template(write("own.yaml", text))


def pinned(bank, decimals=None, **pins):
    return generate(bank.template("adjusted-r2"), 1, Request(pins=pins, decimals=decimals))


def test_pins_are_honoured_as_typed_and_outside_the_ranges(bank):
    item = pinned(bank, R2="0.100", n="8", k="5")
    assert "0.100" in item.text
    assert item.parts[0].answer == "-2.150"


def test_pins_get_more_decimals_where_that_keeps_a_mistake_apart(bank):
    item = pinned(bank, R2="0.9", n="500", k="2", decimals=3)  # n - k is 0.0002 away
    assert item.parts[0].key.decimals == 5
    assert "5 decimals" in item.notes[0]


def test_a_mistake_that_pins_hide_is_left_out_and_named(bank):
    for item in (pinned(bank, R2="0.5", n="30", k="5"), pinned(bank, R2="0.5")):
        (note,) = item.notes
        assert "r2-for-unexplained" in note
        assert "r2-for-unexplained" not in [mistake.id for mistake in item.parts[0].key.mistakes]


@pytest.mark.parametrize(
    ("pins", "words"),
    [
        ({"n": "6", "k": "5"}, "n > k + 1"),
        ({"n": "2"}, "n > k + 1"),
        ({"R2": "1.2"}, "0 <= R2 <= 1"),
        ({"n": "30.5"}, "whole number"),
        ({"R2": "high"}, "not 'high'"),
        ({"r2": "0.5"}, "Did you mean 'R2'"),
    ],
)
def test_impossible_pins_are_refused(bank, pins, words):
    with pytest.raises(InputError) as refusal:
        pinned(bank, **pins)
    assert words in str(refusal.value)


def test_stated_decimals_are_kept_for_drawn_values(bank):
    template = bank.template("adjusted-r2")
    items = [generate(template, seed, Request(decimals=3)) for seed in range(200)]
    assert {item.parts[0].key.decimals for item in items} == {3}


def test_a_rule_that_no_draw_meets_is_named_with_its_line(own):
    with pytest.raises(InputError, match=r"own.yaml, line 10: .*'w > 20' fails"):
        generate(own(AREA + "require:\n  - w > 1\n  - w > 20\n"), 1)


def test_a_mistake_that_always_equals_the_key_is_named_with_its_line(own):
    with pytest.raises(InputError, match=r"own.yaml, line 9: .*'turned' equals the key"):
        generate(own(AREA + "mistakes:\n  turned: {value: h * w, why: No.}\n"), 1)


def test_a_count_has_no_tolerance(own):
    item = generate(own(AREA), 1, Request(pins={"w": "3", "h": "4"}))
    assert [item.mark(text)[0].status for text in ("12", "12.0", "13", "12.4")] == [
        *("correct", "correct", "incorrect", "incorrect")
    ]


def test_tolerance_and_credit(own):
    text = AREA + "tolerance: 5%\nmistakes:\n  sum: {value: w + h, why: Added., credit: 0.25}\n"
    item = generate(own(text), 1, Request(pins={"w": "8", "h": "5"}))
    assert [item.mark(text)[0].marks for text in ("42", "42.1", "13")] == [1, 0, 0.25]


def test_a_percentage_question_takes_the_sign_or_leaves_it(own):
    item = generate(own("title: T\nquestion: Q\nanswer: 5.25\ndecimals: 2\nunit: percent"), 1)
    statuses = [item.mark(text)[0].status for text in ("5.25", "5.25%", "0.0525")]
    assert statuses == ["correct", "correct", "review"]


def test_options_are_never_filler(own):
    with pytest.raises(InputError, match="4 options need 3 mistakes"):
        generate(own(AREA), 1, Request(form="choice"))


def test_balanced_outcomes_come_up_equally(bank):
    items = [generate(bank.template("nested-f"), seed) for seed in range(400)]
    keys = Counter(o.text for item in items for o in item.parts[2].key.options if o.correct)
    assert 170 < keys["Reject the null hypothesis."] < 230


def test_a_formula_called_twice_slips_at_both_calls(own):
    text = "title: T\nquestion: Q\nanswer: adjusted_r2(0.7, 21, 4) - adjusted_r2(0.6, 11, 2)\n"
    item = generate(own(text + "ignore: [drops-unexplained, scales-r2]"), 1)
    assert item.parts[0].answer == "0.125"
    assert "raw-r2" in item.mark("0.100")[0].mistakes


def test_a_formula_is_solved_backwards_with_its_mistakes(own):
    text = "title: T\nquestion: Q\nanswer: solve(R2, adjusted_r2(R2, 21, 4) = 0.625)\n"
    item = generate(own(text), 1)
    assert item.parts[0].answer == "0.700"
    assert item.mark("0.681")[0].mistakes == ("n-minus-k",)  # 1 - 0.375 * 17/20


def test_multi_select_gives_marks_in_proportion_and_none_for_everything(own):
    statements = "".join(
        f"  s{n}: {{text: {n} is even., holds: {'no' if n % 2 else 'yes'}, why: Halve it.}}\n"
        for n in range(1, 6)
    )
    item = generate(own(f"title: T\nquestion: Q\ntype: select\nstatements:\n{statements}"), 1)
    label = {option.text[0]: option.label for option in item.parts[0].key.options}

    def marks(numbers):
        return item.mark(", ".join(label[number] for number in numbers))[0].marks

    assert [marks(n) for n in ("24", "2", "241", "12345", "1")] == [1, 0.5, 0.6667, 0, 0]


def test_a_count_that_was_solved_for_but_not_rounded_is_imprecise(own):
    item = generate(own("title: T\nquestion: Q\nanswer: round(314.5 / 7)\ndecimals: 0"), 1)
    assert [item.mark(text)[0].marks for text in ("45", "44.93", "45.4")] == [1, 0.5, 0]


def test_a_key_too_small_for_its_decimals_is_refused(own):
    tiny = AREA.replace("w * h", "w * h / 10^12").replace("decimals: 0", "decimals: 3")
    with pytest.raises(InputError, match=r"line 6: .*0 would be marked correct"):
        generate(own(tiny), 1)


def test_only_the_nearest_whole_number_is_right(own):
    item = generate(own("title: T\nquestion: Q\nanswer: 78 / 7\ndecimals: 0"), 1)
    assert [item.mark(text)[0].marks for text in ("11", "11.14", "12", "10.2")] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    "text", ["N₀ exp(−λ t)", "N_0*e^(-lambda*t)", r"N_0 e^{-\lambda t}", "n0/e^(λt)"]
)
def test_a_formula_with_greek_letters_and_e(own, text):
    parameters = "parameters: {N_0: [500], lambda: [0.2], t: [3]}\nvariables: [N_0, lambda, t]"
    item = generate(own(f"title: T\nquestion: Q\n{parameters}\nanswer: N_0 * exp(-lambda * t)"), 1)
    assert item.mark(text)[0].status == "correct"


def test_a_solved_formula_is_written_as_a_person_would(own):
    parameters = "parameters: {E: [90], m: [5]}"
    item = generate(own(f"title: T\nquestion: Q\n{parameters}\nanswer: solve(v, v^2 + m = E)"), 1)
    assert item.parts[0].key.method == "sqrt(E - m)"


SHARE = """
title: T
parameters: {a: {from: 21, to: 89}, b: {from: 11, to: 19}}
question: << a >> << b >>
answer: (a - b) * 7 / a
decimals: 3
"""


BY_SHARE = SHARE.replace("decimals: 3", "decimals: 2\nroutes: [7 - 7 * (b / a)]")


def test_the_tolerance_takes_in_four_digit_working_by_each_route(own):
    """By this route, b/a at four digits is multiplied by 7, and can be 0.00035 out."""
    template = own(BY_SHARE)
    for seed in range(20):
        item = generate(template, seed, Request(decimals=4))
        a, b, key = int(item.given["a"]), int(item.given["b"]), item.parts[0].key
        worked = 7 - 7 * float(f"{b / a:.4g}")
        assert abs(Fraction(f"{worked:.4f}") - key.value) <= key.tolerance


def test_pinned_values_widen_the_tolerance(own):
    item = generate(own(BY_SHARE), 1, Request(pins={"a": "22", "b": "12"}, decimals=4))
    assert item.parts[0].answer == "3.1818"
    assert 0.00032 <= item.parts[0].key.tolerance < 0.001  # 7 - 7 * 0.5455 is 3.1815.


def test_a_route_that_leads_elsewhere_is_named_and_earns_nothing(own):
    template = own(SHARE + "routes: [7 - 7 * b / (a + 1)]")
    with pytest.raises(InputError, match=r"line 6: .*this route does not give the answer"):
        generate(template, 1)
    item = generate(template, 1, Request(pins={"a": "60", "b": "12"}))
    assert [item.mark(text)[0].marks for text in ("5.600", "5.623")] == [1, 0]


def test_a_try_stops_at_the_first_rule_that_it_breaks(own):
    template = own(
        "title: T\nparameters:\n  w: {from: 1, to: 4}\n  h: {from: 3, to: w}\n"
        "require: [w >= 3]\nquestion: << w >> << h >>\nanswer: w * h\ndecimals: 0\n"
    )
    drawers = [Drawer(template, Request(), Stream(seed)) for seed in range(20)]
    assert {int(drawer.draw().values.exact["w"]) for drawer in drawers} == {3, 4}
    # With w below 3 the range of h is empty, but no try gets that far.
    (message,) = {reason.message for drawer in drawers for reason in drawer.rejected}
    assert "'w >= 3' fails" in message


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("prefer: [w = 2]", "4 options need 3 mistakes"),
        ("balance: [w = 2]", "4 options need 3 mistakes"),
        ("prefer: [w = 20]", "the rule 'w = 20' fails"),
    ],
)
def test_a_wish_is_blamed_only_if_it_is_the_cause(own, rule, cause):
    template = own(f"{AREA}{rule}\nmistakes: {{m: {{value: w * h + 50, why: Too much.}}}}")
    for seed in range(3):
        with pytest.raises(InputError, match=cause):
            generate(template, seed, Request(form="choice"))
