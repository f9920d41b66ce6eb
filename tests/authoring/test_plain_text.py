"""A text that is filled in without jinja2 reads just as jinja2 would have it."""

from decimal import Decimal

import pytest

from question_bank.authoring import sandbox
from question_bank.authoring.plain_text import filled_in, plain_pieces

CONTEXT = {
    "n": Decimal(30),
    "rate": Decimal("-0.125"),
    "flows": [Decimal(1), Decimal("2.5")],
    "study": {"name": "houses", "low": Decimal("0.4")},
}


def tree(source):
    parsed = sandbox.ENVIRONMENT.parse(source)
    sandbox.Restricted().visit(parsed)
    return parsed.set_environment(sandbox.ENVIRONMENT)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<< n >> << study >> from << study.low >>", "30 houses from 0.4"),
        ("<< n - 2 * 3 >> and << n / 4 + 0.1 >>", "24 and 7.6"),
        ("<< rate | round(2) | abs >>, << rate | percent >>", "0.13, -12.5%"),
        ("<< (1 + flows) | listed >>", "2 and 3.5"),
        ('<< "up" if rate > 0 else "down" >> << "a" if study.low else "b" >>', "down a"),
        ('<< "same" if n == 30 else "other" >>', "same"),
    ],
)
def test_both_ways_give_the_same_text(source, expected):
    assert filled_in(plain_pieces(tree(source)), CONTEXT) == expected
    assert sandbox.ENVIRONMENT.from_string(tree(source)).render(CONTEXT) == expected


@pytest.mark.parametrize(
    "source", ["<% if n %>a<% endif %>", "<< 1 if n >>", "<< 0 < n < 1 >>", "<< n and rate >>"]
)
def test_anything_else_is_left_to_jinja(source):
    assert plain_pieces(tree(source)) is None


@pytest.mark.parametrize("source", ["<< other >>", "<< study.high >>", "<< n.real >>"])
def test_a_missing_value_is_left_to_jinja_to_explain(source):
    assert filled_in(plain_pieces(tree(source)), CONTEXT) is None
