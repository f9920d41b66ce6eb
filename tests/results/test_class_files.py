"""Sheets as people save them give the same marks as a clean one, or a message."""

import datetime
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table, text

from question_bank.generation.stream import Stream
from question_bank.quiz.codes import ALPHABET, new_code
from question_bank.quiz.key_file import read_key_file
from question_bank.quiz.roster import Student, read_roster
from question_bank.results.responses import read_responses

MARKS = {"007": [1, 2], "1234": [0, 2], "x9": [1, 0]}
CLEAN = (
    "student,version,q1,q2\n007,{0},0.541,-0.0285\n1234,{1},0.559,-0.0285\nx9,{2},0.541,0.1919\n"
)
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
NAMED = CLEAN.replace("\n", ",Zoë Müller\n").replace("q2,Zoë Müller", "q2,name")

FORMS = {
    "clean": (CLEAN, "ascii"),
    "semicolons and decimal commas": (SEMICOLONS, "ascii"),
    "tabs": (CLEAN.replace(",", "\t"), "ascii"),
    "sep line": ("sep=;\n" + SEMICOLONS, "ascii"),
    "Windows-1252": (NAMED.replace("-0", "–0").replace("\n", "\r\n"), "cp1252"),
    "UTF-16": (NAMED.replace(",", "\t"), "utf-16"),
    "BOM": (NAMED, "utf-8-sig"),
    "old Mac line ends": (CLEAN.replace("\n", "\r"), "ascii"),
    "title rows": ("Exam, spring term\nStudent answers;;\n\n" + SEMICOLONS, "ascii"),
    "empty rows": (CLEAN.replace("\n", "\n,,,\n\n"), "ascii"),
    "extra columns": (CLEAN.replace("\n", ",x,\n").replace("q2,x", "q2,Seat"), "ascii"),
    "headers": (
        CLEAN.replace("student,version,q1,q2", "Student ID,Version Code,Q1 ,Question 2"),
        "ascii",
    ),
    "lower-case codes": (CLEAN.replace("{0}", "{3}"), "ascii"),
    "no version column": (
        CLEAN.replace("version,", "").replace("{0},", "").replace("{1},", "").replace("{2},", ""),
        "ascii",
    ),
    "percent cells": (CLEAN.replace("0.541", "54.10%").replace("-0.0285", "-2.85%"), "ascii"),
    "mangled ids": (
        CLEAN.replace("007", "7").replace("1234", "1234.0").replace("x9", " X9"),
        "ascii",
    ),
    "e-mail for id": (CLEAN.replace("007", "Zoe@example.org"), "ascii"),
    "a row an answer": (
        "student,version,question,answer\n007,{0},q1,0.541\n1234,{1},1,0.559\nx9,{2},Q1,0.541\n"
        "007,{0},q2,-0.0285\n1234,,2,-0.0285\nx9,{2},Question 2,0.1919\n",
        "ascii",
    ),
}


@pytest.mark.parametrize(("content", "encoding"), FORMS.values(), ids=FORMS)
def test_text_forms(codes, grade, content, encoding):
    Path("in.txt").write_bytes(content.format(*codes, codes[0].lower()).encode(encoding))
    result = grade(Path("in.txt"))
    assert result.marks == MARKS
    assert [line for line in result.stderr.splitlines() if "as Windows-1252" not in line] == []


def cells(codes):
    return [
        ["Exam results"],
        [],
        ["Student ID", "Version", "Q1", "Q2"],
        [7, codes[0], 0.541, -0.0285],
        [1234.0, codes[1], 0.559, "-0,0285"],
        ["x9", codes[2], 0.541, 0.1919],
    ]


def xlsx(rows):
    book = openpyxl.Workbook()
    book.active.append(["Notes on another sheet"])
    answers = book.create_sheet("Answers")
    for row in rows:
        answers.append(row)
    answers["C6"].number_format = "0.0%"
    book.save("in.xlsx")
    return Path("in.xlsx")


def test_xlsx(codes, grade):
    assert grade(xlsx(cells(codes))).marks == MARKS


def test_ods(codes, grade):
    document, grid = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Answers")
    for values in cells(codes):
        grid.addElement(row := table.TableRow())
        for value in values or [""]:
            is_text = isinstance(value, str)
            kind = {"valuetype": "string"} if is_text else {"valuetype": "float", "value": value}
            row.addElement(cell := table.TableCell(**kind))
            cell.addElement(text.P(text=str(value)))
    document.spreadsheet.addElement(grid)
    document.save("in.ods")
    assert grade(Path("in.ods")).marks == MARKS


@pytest.mark.parametrize(
    "date", [datetime.date(2026, 1, 2), "02-Jan", "1/2/2026", "01. Mai", "Jan-54"]
)
def test_a_cell_turned_into_a_date_goes_to_review(codes, grade, date):
    rows = cells(codes)
    rows[3][2] = date
    verdict = grade(xlsx(rows)).records[0]["answers"]["q1"]
    assert verdict["status"] == "review"
    assert "date" in verdict["feedback"]


def test_an_unquoted_decimal_comma_is_not_marked_as_two_answers(codes, grade):
    first, second, _ = grade(CLEAN.replace("{0},0.541", "{0},0,541").format(*codes)).records
    assert [verdict["status"] for verdict in first["answers"].values()] == ["review", "review"]
    assert second["marks"] == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("student,q1\n007,1", "no column is headed q2"),
        ("student,q1,q2,Q 2\n007,1,2,3", "two columns stand for q2"),
        ("student,q1,q2,q3\n007,1,2,3", "this quiz has no 'q3'"),
        ("a,b\n1,2", "no header row"),
        ("", "no header row"),
        ("student,version,q1,q2\nzz,BBBBBB,1,2", "no row that can be graded"),
        ('student,q1,q2\n007,"0.541,1\n1234,0.541,2\nx9,1,2\n', "quotation mark"),
    ],
)
def test_an_ambiguous_sheet_gets_a_message_and_no_results(codes, grade, content, words):
    assert words in grade(content, status=2).stderr
    assert not Path("q/results").exists()


def test_every_row_is_accounted_for(codes, grade, rows_of):
    mistyped = codes[1][:-1] + next(c for c in ALPHABET if c != codes[1][-1])
    result = grade(
        f"student,version,q1,q2\n007,{codes[0]},0.1,\n007,{codes[0]},0.541,\n1234,{mistyped},0.541,\n"
        f"guest,{codes[0]},0.541,\nlost,WWWWWW,0.541,\n"
    )
    assert result.marks == {"007": [1, 0], "1234": [1, 0], "guest": [0, 0]}
    report = Path("q/results/report.html").read_text(encoding="utf-8")
    for words in (
        "repeated in rows 2",
        f"gave {mistyped}",
        "guest (row 5) is not on",
        f"guest gave {codes[0]}, as",
        "lost (row 6) is not graded",
        "(x9) is absent",
    ):
        assert words in result.stderr
        assert words in report
    marks = {row["student"]: row["marks"] for row in rows_of(Path("q/results/marks.csv"))}
    assert marks == {"007": "1", "1234": "1", "guest": "0", "lost": "", "x9": ""}


def test_a_version_other_than_the_one_issued_is_used_and_named(codes, grade):
    result = grade(f"student,version,q1,q2\n007,{codes[1]},0.541,\n")
    assert result.records[0]["version"] == codes[1]
    assert f"was issued {codes[0]} but gave {codes[1]}" in result.stderr


@pytest.mark.parametrize(("rule", "marks"), [("last", [0, 2]), ("first", [1, 0]), ("best", [1, 2])])
def test_several_attempts(codes, grade, rule, marks):
    rows = "student,q1,q2\n007,0.541,1\n007,0.541,-0.0285\n007,1,-0.0285\n007,,\n"
    assert grade(rows, "--attempt", rule).marks == {"007": marks}


def test_no_slip_of_the_pen_turns_one_code_into_another():
    stream = Stream("codes")
    valid = {new_code(stream) for _ in range(60_000)}
    for code in sorted(valid)[::600]:
        wrong = {code[:i] + letter + code[i + 1 :] for i in range(6) for letter in ALPHABET}
        swapped = {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(5)}
        assert (wrong | swapped) & valid == {code}
        assert code.isalpha()
        assert not set(code) & set("AEIOUY")


@pytest.mark.parametrize(
    "content",
    [
        "student,name\n007,Zoë Müller\n".encode("cp1252"),
        "Class list\n\nSurname;First name;Student ID\nMüller;Zoë;007\n".encode("utf-16"),
        "student,name,note\n007,Zoë Müller,דוד 😀\n".encode(),
        "Student,ID\nZoë Müller,007\n".encode(),
    ],
)
def test_roster_forms(tmp_path, content):
    (tmp_path / "r.csv").write_bytes(content)
    assert read_roster(tmp_path / "r.csv") == [Student("007", "Zoë Müller")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("student\na\nb\nA\n", "row 4: 'A' repeats the id in row 2"),
        ("student,name\n,Bo\n", "row 2"),
        ("student\n", "no students"),
    ],
)
def test_a_bad_roster(qbank, write, content, words):
    assert (
        words in qbank("quiz", "--out", "q", "--roster", write("r.csv", content), status=2).stderr
    )


def test_ids_stay_inside_the_folder_and_apart(qbank, write):
    roster = write("r.csv", "student\n../../x\nCON\na/b\na:b\n=cmd\n")
    qbank("quiz", write("b.yaml", "questions: [adjusted-r2]"), "--out", "q", "--roster", roster)
    assert len(qbank("grade", "q", "q/answers.csv", "--json").records) == 5
    names = {path.stem for path in Path("q/results/feedback").iterdir()}
    assert sorted(name.partition("~")[0] for name in names) == ["CON_", "a_b", "a_b", "cmd", "x"]
    assert "\n'=cmd," in Path("q/answers.csv").read_text(encoding="utf-8")


def test_ids_that_a_spreadsheet_shortened_stay_apart(qbank, grade, write, rows_of):
    ids = ["202600012345", "202600012346", "2024.10"]
    roster = write("r.csv", "\n".join(["student", "  Points Possible", *ids]))
    qbank("quiz", write("b.yaml", "questions: [adjusted-r2]"), "--out", "q", "--roster", roster)
    rows = zip(["2.026E+11", "2.026E+11", "2024.1"], rows_of(Path("q/answers.csv")), strict=True)
    result = grade(
        "student,version,1,q1\n" + "".join(f"{i},{r['version']},x,{r['q1']}\n" for i, r in rows)
    )
    assert result.marks == {student: [1] for student in ids}
    assert "known by the version" in result.stderr


def test_rows_with_no_usable_id_are_different_people(qbank, grade, write, rows_of):
    qbank("quiz", write("b.yaml", "questions: [adjusted-r2]"), "--out", "q")
    code = rows_of(Path("q/answers.csv"))[0]["version"]
    sheet = "student,version,q1\n" + "".join(
        f"{i},{code},1\n" for i in ("-", "-", "1E+11", "1E+11")
    )
    assert len(grade(sheet).marks) == 4


def test_results_are_not_written_among_the_papers(codes, grade):
    assert (
        "handed to students" in grade(Path("q/answers.csv"), "--out", "q/papers", status=2).stderr
    )


def test_a_row_with_a_classmates_id_and_its_own_address_displaces_nobody(codes, grade):
    result = grade(
        f"student,email,version,q1,q2\n1234,,{codes[1]},0.541,\n"
        f"1234,zoe@example.org,{codes[1]},0.1,\n"
    )
    assert result.marks == {"1234": [1, 0]}
    assert "the id of Ben Okafor (1234) and the address of Zoë Müller (007)" in result.stderr


def test_with_no_roster_one_id_from_two_addresses_is_two_students(qbank, write, grade, rows_of):
    blueprint = write(
        "b.yaml", "questions: [{template: adjusted-r2, set: {R2: 0.62, n: 30, k: 5}}]"
    )
    qbank("quiz", blueprint, "--out", "q")
    (code,) = [row["version"] for row in rows_of(Path("q/responses.csv"))]
    rows = [("7", "a@x.org", 0.541), ("007", "b@x.org", 0.1), ("", "", 0.1)]
    rows += [("8", "c@x.org", 0.1), ("9", "c@x.org", 0.541)]
    lines = [f"{who},{email},{code},{answer}\n" for who, email, answer in rows]
    result = grade("student,email,version,q1\n" + "".join(lines))
    assert result.marks == {"a@x.org": [1], "b@x.org": [0], "row 4": [0], "8": [0], "9": [1]}
    assert "row 4 has no id" in result.stderr
    assert "c@x.org, which gave another id too" in result.stderr


def test_an_optional_column_may_be_absent(codes, write):
    plan, sheet = read_key_file(Path("q")).plan, Path(write("in.csv", "student,q1\n007,0.541\n"))
    (submission,) = read_responses(sheet, plan, optional=["q1", "q2"])
    assert submission.answers == {"q1": "0.541"}
