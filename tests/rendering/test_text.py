import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from question_bank import Request, generate
from question_bank.rendering.item_text import item_text
from question_bank.rendering.mathml import mathml
from question_bank.rendering.page import page_filters
from question_bank.rendering.solution import full_solution
from question_bank.rendering.terminal import to_text
from question_bank.rendering.unicode_maths import unicode_maths

to_html = page_filters(mathml)["markdown"]


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (
            r"\bar R^2 = 1 - \frac{(1 - R^2)(n - 1)}{n - k - 1}",
            "R̄² = 1 − (1 − R²)(n − 1)/(n − k − 1)",
        ),
        (r"\overline{R}^2", "R̄²"),
        (r"(1 - R^2)\frac{n - 1}{n - k}", "(1 − R²)((n − 1)/(n − k))"),
        (r"\frac{\frac{a}{b}}{2c}", "(a/b)/(2c)"),
        (r"\hat\beta_1 = -0.5", "β̂₁ = −0.5"),
        (r"\sqrt{1 - r^2}", "√(1 − r²)"),
        (r"x^{a + b} \le 5%", "x^(a + b) ≤ 5%"),
        (r"7{,}167", "7,167"),
    ],
)
def test_maths_as_unicode(latex, expected):
    assert unicode_maths(latex) == expected


def test_prices_are_not_maths_and_markup_stays_text():
    html = to_html("$5 and $10 <script>x</script> ![a](http://example.org/a.png) &#49;")
    assert html == "<p>$5 and $10 &lt;script&gt;x&lt;/script&gt; a 1</p>"


def test_numbers_keep_their_emphasis_signs_and_places_in_a_list():
    for number in ("1", "0.25"):
        assert (
            to_html(f"**{number}** of -{number}")
            == f"<p><strong>{number}</strong> of −{number}</p>"
        )
    assert '<ol start="3">' in to_html("3. a\n4. b")


def test_control_characters_do_not_reach_the_terminal():
    assert "\x1b" not in to_text("a\x1b[2Jb")


def test_every_template_renders_with_nothing_raw(template):
    for seed, form in enumerate([None, None, "choice", "written"]):
        item = generate(template, seed, Request(form=form))
        prose = re.sub(r"(?s)```.*?```", "", item.text)
        assert not re.search(
            r"\\[a-z]|\$|<<|[{}]", item_text(replace(item, text=prose), solution=True)
        )
        for text in [prose, *[f"{p.prompt}\n\n{full_solution(p)}" for p in item.parts]]:
            page = ElementTree.fromstring(f"<div>{to_html(text, item.figures)}</div>")
            assert not re.search(r"\\|\$|<<|\*\*", "".join(page.itertext()))
