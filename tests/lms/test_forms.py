"""Sheets laid out as Google Forms and Microsoft Forms are described to write them."""

from pathlib import Path

import pytest

from question_bank.errors import InputError
from question_bank.lms.downloads import read_download
from question_bank.watcher import Watcher
from tests.lms.systems.asked import save


@pytest.fixture(scope="module")
def made(export):
    return export("questions: [adjusted-r2, splitters]", formats=["md"])


@pytest.fixture
def read(made, tmp_path):
    return lambda *rows: read_download(save(tmp_path / "in.csv", rows), made.quiz, Watcher())


def test_google_forms(made, read):
    titles = ["What is the version code on your paper?", "Q1: adjusted R2", "Question 2 (a)"]
    titles += ["2b. Double it", "Q2c"]
    header = ["Timestamp", "Username", "Total score"]
    header += [title + ending for title in titles for ending in ("", " [Score]", " [Feedback]")]

    def row(time, first, score):
        given = [made.quiz.versions[1].code.lower(), first, "2.4", "4.8", "A;C"]
        scores = ["-- / 0", score, "-- / 0", "-- / 0", "-- / 0"]
        cells = [cell for pair in zip(given, scores, strict=True) for cell in (*pair, "")]
        return [time, "ada@example.com", "1.00 / 2", *cells]

    early, late = read(
        header,
        row("2026/12/09 1:05:00 PM GMT+1", "0.5", "1.00 / 2"),
        row("2026/12/09 11:50:00 AM GMT+1", "0.4", "0.00 / 2"),
    )
    assert (late.student.id, late.code) == ("ada@example.com", made.quiz.versions[1].code)
    assert late.answers == {"q1": "0.5", "q2a": "2.4", "q2b": "4.8", "q2c": "A;C"}
    assert (early.system_marks, late.system_marks) == ({"q1": 0}, {"q1": 0.5})


def test_microsoft_forms_numbers_its_rows_and_may_know_no_address(made, qbank, tmp_path):
    titles = ["Your student number", "Course code", "Paper code", "Q1", "Q2a", "Q2b", "Q2c"]
    header = ["ID", "Start time", "Completion time", "Email", "Name", "Total points"]
    header += [start + title for title in titles for start in ("", "Points - ")]
    rows = [header]
    for place, version in enumerate(made.quiz.versions, 1):
        given = [f"s{place}", "EC201", version.code, *version.answers]
        given[-1] = given[-1].replace(", ", ";") + ";"
        start = [place, "12/9/26 9:00:00", "12/9/26 9:30:00", "anonymous", "", 0]
        rows.append(start + [cell for text in given for cell in (text, 0)])
    path = save(tmp_path / "in.csv", rows)
    result = qbank("grade", made.folder, path, "--out", "results", "--json")
    assert [(record["student"], record["marks"]) for record in result.records] == [
        ("s1", 4),
        ("s2", 4),
    ]
    assert "differ" not in result.stderr
    assert "s1,,4" in (tmp_path / "results/gradebook-moodle.csv").read_text()


@pytest.mark.parametrize(
    ("header", "message"),
    [
        (["Email", "Q1", "Q2a", "Q2b", "Q2c"], "Version code"),
        (["Email", "Version", "Q1", "Q2a", "Q2b"], "no column is headed q2c"),
        (["Email", "Version", "Q1", "Q2a", "Q2b", "Q2c", "Q3: more"], "this quiz has no 'q3'"),
        (["Email", "Version", "Find the adjusted R2"], "Start the titles"),
    ],
)
def test_a_form_that_does_not_fit_is_refused(read, header, message):
    with pytest.raises(InputError, match=message):
        read(["Timestamp", *header], ["1"] * (len(header) + 1))


@pytest.mark.parametrize(
    "header",
    [
        ["student", "version", "q1", "q2a", "q2b", "q2c", "Total/4.00"],
        ["student", "version", "question", "answer", "timestamp"],
        ["name", "code", "Response 1", "Response 2a"],
    ],
)
def test_an_ordinary_sheet_is_no_download(read, header):
    assert read(header, ["1"] * len(header)) is None


def test_the_count_of_responses_is_nobodys_id_in_spanish(qbank, write, rows_of):
    blueprint = "questions: [{template: adjusted-r2, set: {R2: 0.62, n: 30, k: 5}}]"
    roster = write("r.csv", "student,email\n1,one@example.com\n2,two@example.com\n")
    qbank("quiz", write("b.yaml", blueprint), "--out", "q", "--roster", roster)
    sheet = (Path(__file__).parents[1] / "cases/class-files/forms-spanish.csv").read_text("utf-8")
    for row in rows_of(Path("q/responses.csv")):
        sheet = sheet.replace(f"CODE{row['student']}", row["version"])
    Path("in.csv").write_text(sheet, encoding="utf-8")
    records = qbank("grade", "q", "in.csv", "--json").records
    assert {record["student"]: record["marks"] for record in records} == {"1": 1, "2": 0}


@pytest.mark.parametrize(
    ("own", "given", "added", "student"),
    [
        (
            ["Zeitstempel", "Nutzername"],
            ["09.12.2026 13:05:00", "ada@example.com"],
            ["{} [Punktzahl]", "{} [Feedback]"],
            "ada@example.com",
        ),
        (
            ["タイムスタンプ", "ユーザー名"],
            ["2026/12/09 1:05:00 午後 GMT+9", "ada@example.com"],
            ["{} [スコア]", "{} [フィードバック]"],
            "ada@example.com",
        ),
        (
            ["ID", "Heure de début", "Heure de fin", "Adresse de messagerie", "Nom"],
            [1, "12/9/26 9:00:00", "12/9/26 9:30:00", "ada@example.com", "Ada"],
            ["Points - {}", "Commentaires - {}"],
            "ada@example.com",
        ),
        (
            ["Naam", "E-mail", "Begintijd", "Tijd van voltooien", "Id"],
            ["Ada", "ada@example.com", "9-12-2026 9:00", "9-12-2026 9:30", "1.0"],
            ["Punten - {}", "Feedback - {}"],
            "ada@example.com",
        ),
        (
            ["Id", "Hora de inicio", "Hora de finalización", "Correo", "Nombre", "Student ID"],
            [1, "9/12/2026 9:00", "9/12/2026 9:30", "anónimo", "", "s7"],
            ["Puntos: {}", "Comentarios: {}"],
            "s7",
        ),
    ],
)
def test_a_form_is_known_by_its_shape(made, read, own, given, added, student):
    code = made.quiz.versions[1].code
    answers = {"Kennung": code, "Q1: R2": "0.5", "Q2a": "2.4", "Q2b": "4.8", "Q2c": "A"}
    header = own + [form.format(title) for title in answers for form in ("{}", *added)]
    row = given + [cell for text in answers.values() for cell in (text, int(text == "0.5"), "")]
    (found,) = read(header, row)
    assert (found.student.id, found.code) == (student, code)
    assert found.answers == {"q1": "0.5", "q2a": "2.4", "q2b": "4.8", "q2c": "A"}
    assert found.system_marks == {"q1": 1, "q2a": 0, "q2b": 0, "q2c": 0}


@pytest.mark.parametrize("first", ["ID", "Seat"])
def test_a_sheet_without_a_forms_times_is_no_download(read, first):
    header = [first, "student", "version", "q1", "q2a", "q2b", "q2c"]
    assert read(header, ["1"] * len(header)) is None
