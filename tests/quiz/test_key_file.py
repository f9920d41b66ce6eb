"""The key file: what it keeps, its size, and what is said of a damaged one."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from question_bank import InputError, generate
from question_bank.model.item import Picture
from question_bank.quiz import versions
from question_bank.quiz.key_file import read_key_file, write_key_file
from question_bank.quiz.quiz import Quiz, Version

KEY = Path("q/key.json")


@pytest.fixture
def small_quiz(qbank, write):
    blueprint = write("b.yaml", "questions: [adjusted-r2, overall-f]")
    qbank("quiz", blueprint, "--out", "q", "--versions", 2, "--seed", 1, "--format", "md")


@pytest.mark.parametrize("parts_in_memory", [20_000, 5])
def test_items_come_back_as_drawn_after_versions_are_added(
    qbank, bank, small_quiz, monkeypatch, parts_in_memory
):
    monkeypatch.setattr(versions, "_PARTS_KEPT_UNPACKED", parts_in_memory)
    qbank("quiz", "--out", "q", "--add", "--versions", 9)
    assert [version.items() for version in read_key_file(Path("q")).versions] == [
        (
            generate(bank.template("adjusted-r2"), f"1/version {number}/1"),
            generate(bank.template("overall-f"), f"1/version {number}/2"),
        )
        for number in range(1, 12)
    ]


def test_a_student_takes_a_fifth_of_the_30_kb_of_format_1(qbank):
    qbank("quiz", "--out", "q", "--versions", 40, "--seed", 1, "--format", "md")
    assert KEY.stat().st_size < 40 * 6_000


def test_each_picture_is_stored_once_and_checked(small_quiz):
    quiz, noise = read_key_file(Path("q")), random.Random(1).randbytes
    pictures = [Picture(name=n, format="png", content=noise(90_000), width=3) for n in "ab"]
    items = quiz.versions[0].items()
    # The second picture first appears after the versions that give the packer its samples.
    papers = [tuple(replace(i, pictures=(pictures[n // 19],)) for i in items) for n in range(20)]
    drawn = tuple(Version.of(f"V{n}", None, paper) for n, paper in enumerate(papers))
    write_key_file(Quiz(quiz.plan, drawn), Path("q"))
    assert [version.items() for version in read_key_file(Path("q")).versions] == papers
    assert KEY.stat().st_size < 2 * 120_000 + 20_000

    stored = json.loads(KEY.read_bytes())
    stored["packer"]["pictures"] = dict.fromkeys(stored["packer"]["pictures"], "AAAA")
    KEY.write_text(json.dumps(stored), encoding="utf-8")
    with pytest.raises(InputError, match="a picture has changed"):
        read_key_file(Path("q"))


def edited(change):
    def edit(text):
        stored = json.loads(text)
        change(stored)
        return json.dumps(stored)

    return edit


def change_a_letter(texts):
    texts[0] = texts[0][:20] + ("A" if texts[0][20] != "A" else "B") + texts[0][21:]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (edited(lambda key: key.update(format=99)), "format 99, and this release reads up to 2"),
        (lambda text: text[:300], "not whole JSON"),
        (lambda text: text[:-30], "not whole JSON"),
        (lambda text: "", "damaged"),
        (lambda text: "[1, 2]", "no format number"),
        (edited(lambda key: key.pop("packer")), "damaged"),
        (edited(lambda key: key.pop("versions")), "no versions"),
        (edited(lambda key: key["plan"].update(seed=1)), "seed: expected text"),
        (edited(lambda key: change_a_letter(key["packer"]["samples"])), "damaged"),
        (edited(lambda key: key["versions"][1]["answers"].pop()), "does not have 2 answers"),
        (edited(lambda key: key["versions"][1]["items"].pop()), "damaged at version"),
        (edited(lambda key: key["versions"][1]["items"].reverse()), "damaged at version"),
        (edited(lambda key: change_a_letter(key["versions"][1]["items"])), "damaged at version"),
    ],
)
def test_a_newer_or_damaged_file_gets_a_message(qbank, small_quiz, change, words):
    KEY.write_text(change(KEY.read_text(encoding="utf-8")), encoding="utf-8")
    assert words in " ".join(qbank("grade", "q", "q/answers.csv", status=2).stderr.split())
    assert not Path("q/results").exists()
