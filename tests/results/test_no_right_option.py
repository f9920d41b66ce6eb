"""A choice that re-keying leaves with no right option."""

from pathlib import Path

import pytest

from question_bank import Request, generate, load_bank
from question_bank.generation.rekey import rekeyed

FAULTY = """
    title: Field
    parameters: {w: {from: 11, to: 40}, h: {from: 41, to: 90}}
    question: A field is << w >> by << h >>.
    parts:
      - question: Find its perimeter.
        name: p
        answer: w + h
        decimals: 0
        mistakes:
          area: {value: w * h, why: That is the area.}
          twice: {value: 2 * (w + h), why: Count each side once.}
          gap: {value: h - w, why: Add them.}
"""
REASON = "corrected after it was set, and none of the printed options is right"


@pytest.mark.parametrize("answer", ["B", ""])
def test_the_reason_says_what_happened(qbank, grade, write, rows_of, answer):
    write("field.yaml", FAULTY)
    qbank("quiz", write("b.yaml", "questions: [{template: field.yaml, as: choice}]"), "--out", "q")
    write("q/mended.yaml", FAULTY.replace("answer: w + h", "answer: 7 * (w + h)"))
    write("q/amendments.yaml", "rekey: {q1: mended.yaml}")
    (version,) = rows_of(Path("q/responses.csv"))
    graded = grade(f"student,version,q1\nada,{version['version']},{answer}\n")
    assert graded.records[0]["answers"]["q1"]["status"] == "review"
    (row,) = rows_of(Path("q/review.csv"))
    page = Path("q/results/feedback/ada.html").read_text(encoding="utf-8")
    assert REASON in row["reason"]
    assert REASON in page
    assert "written answer" not in page
    assert all(f"<p>{letter}. " in page for letter in "ABCD")


def test_a_later_part_is_not_told_that_the_choice_could_not_be_read(write):
    def template(name, text):
        later = "      - {question: Double it., answer: 2 * p, decimals: 0}\n"
        return load_bank().template(str(write(name, text + later)))

    chosen = FAULTY.replace("name: p", "name: p\n        as: choice")
    item = generate(template("field.yaml", chosen), 1)
    mended = template("mended.yaml", chosen.replace("answer: w + h", "answer: 7 * (w + h)"))
    first, second = rekeyed(item, mended, Request()).mark("B", "1")
    assert REASON in first.feedback
    assert "(a), which could not be marked" in second.feedback
