"""Options that are pictures, of which a download holds little or no text."""

import pytest
from PIL import Image

from question_bank import load_bank
from question_bank.lms.downloads import read_download
from question_bank.watcher import Watcher
from tests.lms.systems import canvas, moodle
from tests.lms.systems.asked import keys_asked, save

WHICH = """
    title: Which
    question: Which shows a common cause?
    statements:
      fork: {text: "![X <- Z -> Y](a.png)", holds: yes, why: It does.}
      chain: {text: %s, holds: no, why: It does not.}
"""


@pytest.mark.parametrize("other", ["Neither", '"![X -> Z -> Y](b.png)"'])
@pytest.mark.parametrize(("name", "system"), [("moodle", moodle), ("canvas", canvas)])
def test_each_choice_and_a_blank_come_back(export, write, tmp_path, name, system, other):
    folder = write("bank/questions/which.yaml", WHICH % other).parent
    Image.new("RGB", (9, 9), "red").save(folder / "a.png")
    Image.new("RGB", (9, 9), "blue").save(folder / "b.png")
    made = export("questions: [which]", formats=[name], bank=load_bank(folder.parent))
    asked = made.variants(name, "which")[0]
    (key,) = keys_asked(made.quiz, asked)
    started = {"moodle": "9 December 2026  11:50 AM", "canvas": "2026-12-09 11:50:00 UTC"}[name]
    attempts = [
        (f"s{n}", started, [(asked, [picked])]) for n, picked in enumerate([[0], [1], None])
    ]
    path = save(tmp_path / "download.csv", system.download(attempts, [1]))
    submissions = sorted(read_download(path, made.quiz, Watcher()), key=lambda s: s.student.id)
    assert [each.answers["q1"] for each in submissions] == [*[o.label for o in key.options], ""]
    assert not any(each.doubts for each in submissions)
