import pytest

from question_bank.rendering.unicode_maths import unicode_maths


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\textbf{ab} + c", "ab + c"),
        (r"\binom{n}{k}", "(n choose k)"),
        (r"\dot x", "x\u0307"),
        (r"-2\ell + 6 \ln 79", "−2ℓ + 6 ln 79"),
        (r"\ln n + \ln(n)", "ln n + ln(n)"),
        (r"\mathit{Sh} \text{ m²}", "Sh m²"),
    ],
)
def test_nothing_is_lost_or_run_together(latex, expected):
    assert unicode_maths(latex) == expected


def test_a_broken_sum_carries_on_under_its_first_term():
    latex = r"\begin{aligned} S &= 1 + 2 \\ &\quad {} - 3 \\ &= 0 \end{aligned}"
    assert unicode_maths(latex) == "S = 1 + 2\n    − 3\n  = 0"
