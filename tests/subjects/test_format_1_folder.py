"""A quiz folder of format 1, whose copy of the templates does not say what is whose.

Its q1 has the author's own formula. The author's q2 and the built-in q3 both call the built-in
adjusted R², with the key 0.541, where using n − k gives 0.559.
"""

import shutil
from pathlib import Path

import pytest

from question_bank.quiz.key_file import read_key_file

FIXTURE = Path(__file__).parents[1] / "fixtures" / "quiz-format-1-with-templates"


@pytest.fixture
def extended(qbank, write):
    shutil.copytree(FIXTURE, "q")
    qbank("quiz", "--out", "q", "--add", "--roster", write("r.csv", "id\nann\nben\n"))
    write("sheet.csv", "student,q1,q2,q3\nann,20,0.559,0.541\nben,20,0.541,0.559\n")


def test_old_and_new_versions_have_the_same_subjects(extended):
    for version in read_key_file(Path("q")).versions:
        score, fit, built_in = version.items()
        assert version.answers == ("5.000", "0.541", "0.541")
        assert (score.subject, fit.subject, built_in.subject) == ("own", "own", "regression")
        assert score.full_id("stops-early") == "own/stops-early"
        assert fit.full_id("n-minus-k") == built_in.full_id("n-minus-k") == "regression/n-minus-k"


def test_it_is_rekeyed_from_its_copy_and_counted_as_one_class(extended, qbank, write, rows_of):
    copy = Path("q/templates/questions/score.yaml")
    text = copy.read_text(encoding="utf-8").replace("z_score(total, mean, sd)", "total - mean")
    copy.write_text(text, encoding="utf-8")
    write(
        "q/amendments.yaml",
        "rekey: {q1: score, q2: fit}\ncredit: [{mistake: n-minus-k, share: 0.5}]",
    )
    summary = qbank("grade", "q", "sheet.csv").stdout
    assert [line.split()[0] for line in summary.splitlines() if "(n-minus-k)" in line] == ["2"]
    assert [row["marks"] for row in rows_of(Path("q/results/marks.csv"))] == ["2.5", "2.5"]
