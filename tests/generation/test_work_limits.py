"""A large template gives an item or a clear refusal, whatever the clock says."""

import json
import time
from fractions import Fraction
from itertools import count

import pytest

from grader.effort import TooMuchWorkError, allowance, spend
from grader.expression import parse
from grader.program import Program
from question_bank import Request, generate, load_bank
from question_bank.errors import InputError
from question_bank.generation.distractors.pilots import pilot_draws
from question_bank.generation.work_limits import Stage

AS_CHOICE = Request(form="choice")


@pytest.fixture
def sized(write):
    def make(parts=1, mistakes=3, answer="a / b", require=(), **more):
        wrong = {f"m{m}": {"value": f"answer * {m + 2}", "why": "No."} for m in range(mistakes)}
        part = {"question": "Work it out.", "answer": answer, "decimals": 2, "mistakes": wrong}
        template = {
            "title": "T",
            "parameters": {name: {"from": 11, "to": 97} for name in "ab"},
            "require": list(require),
            "question": "<< a >> and << b >>",
            "parts": [part | more] * parts,
        }
        return load_bank().template(str(write("large.yaml", json.dumps(template))))

    return make


def steps_taken(expression):
    with allowance(10**9) as left:
        Program([parse(expression)]).run({"x": Fraction(1001, 1000)})
    return 10**9 - left.steps


def test_long_numbers_count_for_more_work():
    assert steps_taken("x^900 * x^901") > 20 * steps_taken("x^2 * x^3")
    assert steps_taken("factorial(900) * factorial(901)") > 10 * steps_taken("x^2 * x^3")


def test_an_inner_allowance_is_counted_apart():
    with allowance(10):
        with allowance(100):
            spend(100)
        spend(10)
        with pytest.raises(TooMuchWorkError):
            spend(1)
    spend(10**9)


def test_the_most_options_and_mistakes_give_an_item(sized):
    (part,) = generate(sized(mistakes=60, options=8), 1, AS_CHOICE).parts
    assert len({option.text for option in part.key.options}) == 8


def test_the_most_parts_give_an_item(sized):
    item = generate(sized(parts=26, options=3), 1, AS_CHOICE)
    assert [len(part.key.options) for part in item.parts] == [3] * 26


def test_an_item_does_not_depend_on_the_clock(sized, monkeypatch):
    rare = ["a = 50"]
    expected = generate(sized(require=rare), 1)
    hours = count(0, 3600)
    monkeypatch.setattr(time, "process_time", lambda: next(hours))
    assert generate(sized(require=rare), 1) == expected


def test_heavy_tries_end_early_and_name_what_failed(sized):
    heavy = " + ".join(f"(1 + a / {1000 + n})^900" for n in range(10))
    with pytest.raises(InputError, match=r"In (\d{2,3}) of \1 tries the rule"):
        generate(sized(require=[f"{heavy} < 0"]), 1)


def test_too_many_long_routes_are_refused_at_once(sized):
    long = " + ".join(["a / b"] * 30)
    routes = [f"{long} + {n}" for n in range(20)]
    with pytest.raises(InputError, match=r"large\.yaml.*7,617 symbols.*limit of 5,000"):
        generate(sized(parts=3, answer=long, routes=routes), 1)


def test_slow_draws_give_fewer_pilots_or_a_refusal(sized, monkeypatch):
    def allow(steps):
        stage = Stage(steps, "drawing pilots")
        monkeypatch.setattr("question_bank.generation.distractors.pilots.PILOT_DRAWING", stage)

    allow(40_000)
    assert 30 <= len(pilot_draws(sized(), None, 240)[0]) < 240
    assert generate(sized(), 1, AS_CHOICE).parts[0].key.options
    allow(4_000)
    with pytest.raises(InputError, match="drawing pilots passes the limit on work"):
        generate(sized(), 1, AS_CHOICE)


def test_long_loops_in_texts_count_as_work(sized):
    body = "<% if a * b * i < 0 %>x<% endif %>" * 40
    looping = f"<% for i in range(1000) %>{body}<% endfor %>Work it out."
    assert generate(sized(question=looping), 1).parts[0].prompt.startswith("Work it out.")
    with pytest.raises(InputError, match="writing its texts passes the limit on work"):
        generate(sized(parts=26, question=looping), 1)
