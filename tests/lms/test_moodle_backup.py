"""What the backup must hold for Moodle to restore a finished quiz that keeps its key to itself."""

import hashlib
import re
from datetime import UTC, datetime

import pytest

from tests.lms.systems import moodle
from tests.lms.systems.asked import code_of, without_tags

QUIZ = "activities/quiz_1/quiz.xml"
#: The bits of a review setting, from Moodle's display_options class.
TIMES = {"during": 65536, "just after": 4096, "while open": 256, "closed": 16}


def shown(quiz, thing):
    return {name for name, bit in TIMES.items() if int(quiz.findtext(f"review{thing}")) & bit}


@pytest.fixture(scope="module")
def quiz(awkward):
    return moodle.backup_file(awkward.backup, QUIZ).find("quiz")


@pytest.mark.parametrize(
    "thing",
    ["correctness", "marks", "specificfeedback", "generalfeedback", "rightanswer"],
)
def test_nothing_that_tells_the_key_shows_before_the_close(quiz, thing):
    assert shown(quiz, thing) == {"closed"}
    assert shown(quiz, "attempt") == {"during", "closed"}
    assert (quiz.findtext("attempts_number"), quiz.findtext("preferredbehaviour")) == (
        "1",
        "deferredfeedback",
    )


def test_a_quiz_that_nobody_has_dated_is_hidden_and_so_is_its_mark(awkward, quiz):
    module = moodle.backup_file(awkward.backup, "activities/quiz_1/module.xml")
    grades = moodle.backup_file(awkward.backup, "activities/quiz_1/grades.xml")
    assert module.findtext("visible") == "0"
    assert datetime.fromtimestamp(int(quiz.findtext("timeclose")), UTC).year == 2050
    assert grades.findtext(".//hidden") == quiz.findtext("timeclose")


def test_the_quiz_and_its_one_grade_item_are_out_of_the_quizs_marks(awkward, quiz):
    (item,) = moodle.backup_file(awkward.backup, "activities/quiz_1/grades.xml").iter("grade_item")
    maxima = [quiz.findtext("grade"), quiz.findtext("sumgrades"), item.findtext("grademax")]
    assert maxima == ["19.5"] * 3


def test_each_slot_draws_from_all_the_variants_of_its_question(awkward):
    found = [[code_of(q.stem) for q in slot] for slot in awkward.imported("moodle-backup")]
    codes = [version.code for version in awkward.quiz.versions]
    assert found == [[(code, str(number)) for code in codes] for number in range(1, 11)]


def test_the_instructions_come_first_and_carry_no_marks(awkward, quiz):
    first = quiz.find(".//question_instance")
    entry = first.findtext("question_reference/questionbankentryid")
    bank = moodle.backup_file(awkward.backup, "questions.xml")
    question = bank.find(f".//question_bank_entry[@id='{entry}']//question")
    assert (first.findtext("slot"), first.findtext("maxmark")) == ("1", "0")
    assert without_tags(question.findtext("questiontext")) == r"Use \(\bar x < 3\) & care."
    assert list(moodle.restored(awkward.backup)) == [str(slot) for slot in range(2, 12)]


def test_without_instructions_the_first_slot_is_a_question(export):
    assert list(moodle.restored(export("questions: [tiny]", formats=[]).backup)) == ["1"]


def test_a_cloze_part_keeps_the_source_from_which_moodles_editor_rebuilds_it(awkward):
    bank = moodle.backup_file(awkward.backup, "questions.xml")
    parts = [q for q in bank.findall(".//questions/question") if q.findtext("parent") != "0"]
    assert parts
    for part in parts:
        (written,), stored = (
            moodle.cloze_boxes(part.findtext("questiontext")),
            moodle.stored_box(part),
        )
        assert (written.kind, written.weight) == (stored.kind, stored.weight)
        feedback = [without_tags(answer.feedback) for answer in stored.answers]
        assert [without_tags(answer.feedback) for answer in written.answers] == feedback
        fractions = [answer.fraction for answer in stored.answers]
        assert [a.fraction for a in written.answers] == pytest.approx(fractions, abs=1e-6)


def test_every_file_that_a_text_names_is_stored_for_that_text(whole_bank):
    listed = {
        (file.findtext("filearea"), file.findtext("itemid"), file.findtext("filename")): file
        for file in moodle.backup_file(whole_bank.backup, "files.xml")
    }
    areas = {"feedback": "answerfeedback"}
    named = {
        (areas.get(text.tag, text.tag), owner.get("id"), name)
        for owner in moodle.backup_file(whole_bank.backup, "questions.xml").iter()
        for text in owner
        for name in re.findall(r'"@@PLUGINFILE@@/([^"]+)"', text.text or "")
    }
    assert named == set(listed)
    assert {file.findtext("mimetype") for file in listed.values()} == {"image/png", "text/csv"}
    for digest in {file.findtext("contenthash") for file in listed.values()}:
        content = moodle.backup_file(whole_bank.backup, f"files/{digest[:2]}/{digest}")
        assert hashlib.sha1(content).hexdigest() == digest


def test_one_seed_gives_one_file_which_does_not_hold_the_seed(export):
    first, second = [export("questions: [tiny]", formats=["moodle-backup"]).folder for _ in "12"]
    assert (first / "lms/moodle.mbz").read_bytes() == (second / "lms/moodle.mbz").read_bytes()
    assert not any(
        "secret-seed" in text for text in moodle.backup_file(first, "questions.xml").itertext()
    )


@pytest.mark.parametrize("system", ["moodle", "moodle-backup"])
def test_a_picture_is_no_wider_than_the_page(whole_bank, system):
    (picture,) = re.findall("<img[^>]*>", whole_bank.variants(system, "plot-for-r2")[0].stem)
    assert "max-width:100%" in picture
