"""Rosters in the shapes that learning systems export, and the gradebook files that go back.

The people are invented.
"""

from pathlib import Path

import pytest

from question_bank.quiz.roster import read_roster
from question_bank.watcher import Watcher

CASES = Path(__file__).parents[1] / "cases/class-files"
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\n'
    '"One"\t"Example"\t"eone"\t"0071"\t"2026-02-03 10:15:38"\t"Yes"\n'
    '"Two"\t"Example"\t"etwo"\t""\t""\t"Yes"\n'
    '"Tutor_PreviewUser"\t"A"\t"tutor_previewuser"\t""\t""\t"Yes"\n'
).encode("utf-16")
GRADESCOPE = (
    b"First Name,Last Name,SID,Email,Role\nA,Tutor,,tutor@example.com,Instructor\n"
    b"Example,One,71,one@example.com,Student\nA,Marker,70,marker@example.com,TA\n"
)
CANVAS_GUEST = (
    b'Student,ID,SIS User ID,SIS Login ID,Section\n"One, Example",7001,A1,eone,S\n'
    b'"Guest, A",7002,,guest,S\n"Student, Test",7003,,' + b"3f" * 20 + b",S\n"
)
NO_NUMBERS = b"First name,Last name,ID number,Email address\nExample,One,,one@example.com\n"


@pytest.fixture
def roster(tmp_path):
    def saved(source):
        if isinstance(source, str):
            return CASES / source
        (tmp_path / "roster.csv").write_bytes(source)
        return tmp_path / "roster.csv"

    return saved


@pytest.fixture
def gradebook(qbank, write, roster):
    """The lines of a system's gradebook file, after everybody on the rosters scores 1 of 1."""

    def lines(system, first, *later, title="Quiz"):
        blueprint = write("b.yaml", f"title: {title}\nquestions: [adjusted-r2]")
        qbank("quiz", blueprint, "--out", "q", "--format", "md", "--roster", roster(first))
        for source in later:
            qbank("quiz", "--add", "--out", "q", "--roster", roster(source))
        qbank("grade", "q", "q/answers.csv")
        return Path(f"q/results/gradebook-{system}.csv").read_text(encoding="utf-8").splitlines()

    return lines


@pytest.mark.parametrize(
    ("source", "ids", "notes"),
    [
        ("canvas-posting-row.csv", "A0000001 A0000002", ["'SIS User ID'", "row 2 (Manual Post"]),
        ("canvas-one-word-name.csv", "A0000001 A0000002", ["'SIS User ID'"]),
        ("canvas-no-sis-id.csv", "7001 7002", ["column 'ID'"]),
        ("moodle-empty-id.csv", "100001 two@example.com", ["'ID number' is empty in row 3"]),
        ("brightspace.csv", "00100001 00100002", ["'OrgDefinedId'"]),
        (BLACKBOARD, "0071 etwo", ["'Student ID'", "'Username' is the id", "no student: row 4"]),
        (GRADESCOPE, "71", ["'SID'", "row 2 (A), row 4 (A)"]),
        (CANVAS_GUEST, "A1 7002", ["row 4 (Student, Test)"]),
        (NO_NUMBERS, "one@example.com", ["column 'Email address'"]),
        (b"ID,SIS User ID,Student\n,,Points Possible\n7,A1,Bo\n", "A1", ["no student: row 2"]),
        (b"Student,ID\nAnn Lee,1\nBo,2\n", "1 2", ["column 'ID'"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_id_is_found_and_named(roster, source, ids, notes):
    watcher = Watcher()
    assert [student.id for student in read_roster(roster(source), watcher)] == ids.split()
    for words in notes:
        assert words in "\n".join(watcher.notes)


@pytest.mark.parametrize(
    ("system", "source", "rows"),
    [
        (
            "canvas",
            "canvas-no-sis-id.csv",
            ['"One, Example",7001,,eone,STAT 101,1', '"Two, Example",7002,,etwo,STAT 101,1'],
        ),
        ("canvas", CANVAS_GUEST, ['"One, Example",7001,A1,eone,S,1', '"Guest, A",7002,,guest,S,1']),
        (
            "moodle",
            "moodle-empty-id.csv",
            ["one@example.com,100001,Example One,1", "two@example.com,,Example Two,1"],
        ),
        (
            "canvas",
            b"Student,ID,SIS User ID,Section\nAl,7001.0,A1,S\nBo,1.2E+16,A2,S\n",
            ["Al,7001,A1,,S,1", "Bo,,A2,,S,1"],
        ),
        ("moodle", b"username,name\neone,One\n", ["Username,Name,Quiz (out of 1)", "eone,One,1"]),
        (
            "brightspace",
            "brightspace.csv",
            [
                "OrgDefinedId,Username,Quiz Points Grade,End-of-Line Indicator",
                "#00100001,#eone,1,#",
                "#00100002,#etwo,1,#",
            ],
        ),
        ("blackboard", BLACKBOARD, ["Username,Quiz", "eone,1", "etwo,1"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_system_gets_its_own_ids_back(gradebook, system, source, rows):
    assert gradebook(system, source)[-len(rows) :] == rows


def test_system_ids_survive_a_late_student(gradebook):
    late = b"Student,ID,SIS User ID,SIS Login ID,Section\nLate,7009,A9,late,S\n"
    assert gradebook("canvas", "canvas-one-word-name.csv", late)[2:] == [
        '"One, Example",7001,A0000001,eone,STAT 101,1',
        "Example,7002,A0000002,etwo,STAT 101,1",
        "Late,7009,A9,late,S,1",
    ]
    written = {path.stem for path in Path("q/results").glob("gradebook-*")}
    assert written == {"gradebook-canvas", "gradebook-moodle"}


@pytest.mark.parametrize(
    ("title", "column"),
    [
        ("Final Points", "Final points"),
        ("Week 3 Current Score", "Week 3 Current score"),
        ("Override Status", "Override status"),
        ("Final exam grade", "Final exam grade"),
        ("Current account scores", "Current account scores"),
        ("Override Points", "Override Points"),
    ],
)
def test_only_a_title_that_canvas_reserves_is_changed(gradebook, title, column):
    assert gradebook("canvas", b"student\n1\n", title=title)[0].endswith(f"Section,{column}")


def test_a_later_roster_with_other_ids_gives_nobody_a_second_paper(qbank, write):
    first = write("first.csv", "student,email\nada1,ada@example.org\nBo Ek,\n")
    qbank("quiz", write("b.yaml", "questions: [adjusted-r2]"), "--out", "q", "--roster", first)
    later = write("later.csv", "student,name,email\n71,Ada,ada@example.org\n72,Bo Ek,\n73,Cy,\n")
    result = qbank("quiz", "--out", "q", "--add", "--roster", later)
    assert "Added 1 version(s)" in result.stdout
    assert "Ada (71) has a version already, under the id ada1" in result.stderr
