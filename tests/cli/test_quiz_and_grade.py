import json
import shutil
from pathlib import Path

import pytest

from question_bank import publishing
from question_bank.quiz.key_file import read_key_file

ROSTER = "student,name\ns1,Ada Lovelace\ns2,<b>Bo</b> Müller\ns3,=1+1\n"
PINNED = "title: Week 6\nquestions:\n  - {template: adjusted-r2, set: {R2: 0.62, n: 30, k: 5}}\n"


def test_each_student_gets_a_different_paper_and_the_key_earns_full_marks(qbank, write, rows_of):
    qbank(
        "quiz",
        "--out",
        "q",
        "--roster",
        write("r.csv", ROSTER),
        "--format",
        "html",
        "--format",
        "md",
    )
    assert len(list(Path("q/papers").iterdir())) == len(list(Path("q/solutions").iterdir())) == 6
    assert len({row["q3"] + row["q5"] for row in rows_of(Path("q/answers.csv"))}) == 3
    assert not any(row["q1"] for row in rows_of(Path("q/responses.csv")))
    shutil.rmtree("q/templates")
    records = qbank("grade", "q", "q/answers.csv", "--json").records
    assert [(r["student"], r["marks"], r["out_of"]) for r in records] == [
        (student, 13, 13) for student in ("s1", "s2", "s3")
    ]


def test_grading_needs_neither_the_template_nor_its_present_text(qbank, write):
    own = write(
        "own.yaml", "title: T\nparameters: {a: {from: 1, to: 99}}\nquestion: << a >>\nanswer: a / 7"
    )
    qbank("quiz", write("b.yaml", "questions: [own.yaml]"), "--out", "q", "--versions", 3)
    own.unlink()
    write("q/templates/questions/own.yaml", "title: T\nquestion: Q\nanswer: 1000")
    assert [r["marks"] for r in qbank("grade", "q", "q/answers.csv", "--json").records] == [1, 1, 1]


def test_the_report_says_who_made_which_mistake(qbank, write, rows_of):
    qbank("quiz", write("b.yaml", PINNED), "--out", "q", "--roster", write("r.csv", ROSTER))
    sheet = write("in.csv", "student,q1\ns1,0.559\ns2,0.56\ns3,<img src=x>\n")
    assert "2  Used n − k for n − k − 1" in qbank("grade", "q", sheet).stdout
    marks = rows_of(Path("q/results/marks.csv"))
    assert [(row["name"], row["mistakes"], row["to_review"]) for row in marks] == [
        ("Ada Lovelace", "q1: n-minus-k", ""),
        ("<b>Bo</b> Müller", "q1: n-minus-k", ""),
        ("'=1+1", "", "q1"),
    ]
    pages = {p.stem: p.read_text(encoding="utf-8") for p in Path("q/results").rglob("*.html")}
    assert pages["report"].index("n-minus-k") < pages["report"].index("Ada Lovelace")
    assert "intercept uses a degree of freedom" in pages["s1"]
    assert "Müller" not in pages["s1"]
    assert not any("<b>Bo" in page or "<img src=x" in page for page in pages.values())


def test_a_paper_holds_no_answer_and_no_seed(qbank, write):
    formats = ["--format", "html", "--format", "md"]
    qbank("quiz", write("b.yaml", PINNED), "--out", "q", "--seed", "secret-seed", *formats)
    for paper in Path("q/papers").iterdir():
        text = paper.read_text(encoding="utf-8")
        assert "0.62" in text
        assert not any(leak in text for leak in ("0.541", "0.559", "secret-seed", "http"))
    assert all(
        "0.541" in path.read_text(encoding="utf-8") for path in Path("q/solutions").iterdir()
    )


def test_a_seed_repeats_a_quiz_and_no_seed_does_not(qbank, write):
    for folder, seed in [("a", ["--seed", 1]), ("b", ["--seed", 1]), ("c", []), ("d", [])]:
        qbank("quiz", write("b.yaml", "questions: [adjusted-r2]"), "--out", folder, *seed)
    a, b, c, d = (Path(folder, "key.json").read_bytes() for folder in "abcd")
    assert a == b
    assert json.loads(c)["versions"] != json.loads(d)["versions"]


def test_entries_draw_from_the_bank_once_for_all_versions(qbank, write):
    qbank(
        "quiz",
        write("b.yaml", "questions: [{tier: hard, count: 2}]"),
        "--out",
        "q",
        "--versions",
        4,
    )
    versions = read_key_file(Path("q")).versions
    (asked,) = {tuple((i.template, i.tier) for i in version.items()) for version in versions}
    assert [tier for _, tier in set(asked)] == ["hard", "hard"]


def test_an_existing_key_file_or_other_file_is_never_overwritten(qbank, write):
    blueprint = write("b.yaml", PINNED)
    qbank("quiz", blueprint, "--out", "q")
    before = Path("q/key.json").read_bytes()
    assert "key.json exists" in qbank("quiz", blueprint, "--out", "q", status=2).stderr
    assert Path("q/key.json").read_bytes() == before
    mine = write("other/responses.csv", "mine")
    assert "responses.csv" in qbank("quiz", blueprint, "--out", "other", status=2).stderr
    assert list(mine.parent.iterdir()) == [mine]


def test_an_interrupted_run_leaves_nothing(qbank, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(publishing, "write_key_file", interrupt)
    qbank("quiz", "--out", "deep/q", status=130)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("questions:\n  - adjusted-r2\n  - adjusted-r3", "line 3: There is no template"),
        ("questions:\n  - {template: adjusted-r2, mark: 2}", "Did you mean 'marks'"),
        ("questions:\n  - {template: adjusted-r2, set: {R2: 1.2}}", "line 2: adjusted-r2 cannot"),
        ("questions:\n  - {tier: easy, count: 99}", "Lower the 'count'"),
        ("questions: []", "at least 1"),
    ],
)
def test_a_bad_blueprint_writes_nothing(qbank, write, text, words):
    assert words in qbank("quiz", write("b.yaml", text), "--out", "q", status=2).stderr
    assert not Path("q").exists()


def test_the_demo_runs_twice_and_spares_other_folders(qbank, write):
    first, second = qbank("demo").stdout, qbank("demo").stdout
    assert first == second
    assert "simulated" in first
    assert "n-minus-k" in first
    assert "simulated" in Path(first.split()[-1]).read_text(encoding="utf-8")
    write("mine/notes.txt", "mine")
    qbank("demo", "--out", "mine", status=2)


@pytest.mark.parametrize(("name", "options"), [("frm", {4}), ("cfa", {3})])
def test_the_multiple_choice_blueprints(qbank, name, options):
    qbank("quiz", name, "--out", "q", "--format", "md")
    (version,) = read_key_file(Path("q")).versions
    keys = [part.key for item in version.items() for part in item.parts]
    assert {(key.type, len(key.options)) for key in keys} == {("choice", n) for n in options}


def test_a_formula_sheet_leaves_out_what_a_question_asks_for(qbank, write):
    text = "formula_sheet: yes\nquestions: [adjusted-r2-from-sums, adjusted-r2-formula]"
    assert "leaves out adjusted_r2" in qbank("quiz", write("b.yaml", text), "--out", "q").stderr
    ((_, latex),) = json.loads(Path("q/key.json").read_bytes())["plan"]["formula_sheet"]
    assert latex == r"R^2 = 1 - \frac{\mathrm{RSS}}{\mathrm{TSS}}"
