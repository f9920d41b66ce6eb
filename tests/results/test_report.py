import re
from pathlib import Path

import numpy as np
import pandas as pd
import pingouin
import pytest
from scipy import stats

from question_bank.files import write_csv
from question_bank.quiz.key_file import read_key_file
from question_bank.results.simulation import simulated_responses, simulated_roster
from question_bank.results.statistics import (
    chance_of_at_least,
    corrected_correlations,
    cronbach_alpha,
)

SIX = """
    questions: [adjusted-r2, overall-f, adjusted-r2-from-sums, r2-from-explained,
                unexplained-share, {template: adjusted-r2, as: choice}]
"""


def report():
    page = Path("q/results/report.html").read_text(encoding="utf-8")
    return " ".join(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page).split())


def test_statistics_agree_with_pingouin_and_scipy():
    random = np.random.RandomState(1)
    marks = ((random.normal(size=(60, 1)) + random.normal(size=(60, 6))) > 0) * [1, 1, 2, 2, 3, 0.5]
    assert cronbach_alpha(marks) == pytest.approx(pingouin.cronbach_alpha(pd.DataFrame(marks))[0])
    expected = [stats.pearsonr(marks[:, i], np.delete(marks, i, 1).sum(1))[0] for i in range(6)]
    assert corrected_correlations(marks) == pytest.approx(expected)
    assert chance_of_at_least(3, [0.2] * 7) == pytest.approx(stats.binom.sf(2, 7, 0.2))


def test_marks_that_do_not_vary_have_no_statistics():
    assert cronbach_alpha([[1, 1], [1, 1]]) is None
    assert corrected_correlations([[1, 0], [1, 1]]) == [None, None]


def test_a_small_class_is_told_so(codes, grade):
    grade("student,q1,q2\n007,0.541,1\nx9,1,1\n")
    assert "too small" in report()


@pytest.fixture
def rows(qbank, write):
    write_csv(Path("r.csv"), simulated_roster(40))
    qbank(
        "quiz",
        write("b.yaml", SIX),
        "--out",
        "q",
        "--roster",
        "r.csv",
        "--seed",
        2,
        "--format",
        "md",
    )
    return simulated_responses(read_key_file(Path("q")))


def test_the_reports_figures_are_those_of_the_marks(rows, grade):
    write_csv(Path("in.csv"), rows)
    result = grade(Path("in.csv"))
    marks = pd.DataFrame(result.marks.values())
    shown = re.search(r"alpha is (\S+)\. ", report())[1].replace("−", "-")
    assert float(shown) == pytest.approx(pingouin.cronbach_alpha(marks)[0], abs=0.005)
    right = sum(record["answers"]["q6"]["status"] == "correct" for record in result.records)
    assert f"q6 The key {right} of 40" in report()
    assert "fit another version" not in report()


def test_a_faulty_question_and_another_versions_answers_are_pointed_out(rows, grade, rows_of):
    keys = rows_of(Path("q/answers.csv"))
    rows[1][2:] = list(keys[7].values())[2:]
    for row in rows[2:]:
        row[4] = "99"
    write_csv(Path("in.csv"), rows)
    console = " ".join(grade(Path("in.csv")).stderr.split())
    assert re.search(rf"\(s01\) was graded on .* fit version {keys[7]['version']}", console)
    assert "Question 3 may be faulty" in report()
    assert re.search(rf"\(s01\) , graded on \w+ : [q\d, ]+ fit {keys[7]['version']}", report())
