import random
import re
import shutil
import zipfile
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from question_bank import generate, load_bank
from question_bank.drill.sqlite.store import SqliteStore
from question_bank.web.app import create_app
from tests.drill.practice import drill_on
from tests.pictures.colours import ASKED, EXPLAINED, embedded_in, name_of, pictures_in


@pytest.fixture
def make(qbank, shapes):
    def run(name, versions=1):
        options = ["--format", name, "--versions", versions, "--seed", 1]
        qbank("quiz", "both", "--bank", shapes, "--out", "q", *options)

    return run


@pytest.mark.parametrize("name", ["html", "md", "pdf", "docx"])
def test_a_paper_shows_what_is_asked_and_no_more(make, name):
    make(name)
    (paper,), (solutions,) = [Path("q", kind).glob(f"*.{name}") for kind in ("papers", "solutions")]
    assert set(pictures_in(paper)) == ASKED
    assert set(pictures_in(solutions)) == ASKED | EXPLAINED
    for path in Path("q/papers").iterdir():
        assert name_of(path.read_bytes()) in (None, *ASKED)
        assert not re.search(rb"right\.png|wrong\.png", path.name.encode() + path.read_bytes())


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("moodle-backup", "moodle.mbz"),
        ("canvas", "canvas.zip"),
        ("qti21", "qti21.zip"),
        ("anki", "anki.apkg"),
    ],
)
def test_a_package_holds_each_picture_once(make, name, file):
    make(name, versions=3)
    path = Path("q/lms", file)
    # A deck leaves out a part whose answer is the same on every paper.
    left_out = {"right", "wrong"} if name == "anki" else set()
    assert sorted(pictures_in(path)) == sorted((ASKED | EXPLAINED) - left_out)
    with zipfile.ZipFile(path) as archive:
        assert not any(b'src=""' in archive.read(entry) for entry in archive.namelist())


def test_each_text_of_moodle_xml_carries_its_own_pictures(make):
    make("moodle")
    assert set(pictures_in(Path("q/lms/moodle.xml"))) == ASKED | EXPLAINED
    texts = [e for e in ElementTree.parse("q/lms/moodle.xml").iter() if e.find("text") is not None]
    for element in texts:
        shown = re.findall(r"@@PLUGINFILE@@/([\w.-]+)", element.findtext("text"))
        assert set(shown) == {file.get("name") for file in element.findall("file")}


def test_feedback_shows_the_picture_of_a_mistake_even_after_re_keying(make, qbank, write, rows_of):
    make("md")
    (key,) = rows_of(Path("q/answers.csv"))
    doubled = 2 * round(int(key["q1a"]) ** 0.5)
    sheet = write("in.csv", f"student,version,q1a,q1b,q2\ns,{key['version']},{doubled},,\n")
    for amendments in ("drop: []", "rekey: {q1: area, q2: which}"):
        write("q/amendments.yaml", amendments)
        qbank("grade", "q", sheet)
        assert set(pictures_in(*Path("q/results/feedback").iterdir())) == ASKED | EXPLAINED


def test_a_latecomer_gets_the_pictures_when_the_bank_is_gone(make, qbank, shapes):
    make("html")
    shutil.rmtree(shapes)
    qbank("quiz", "--out", "q", "--add", "--versions", 1)
    assert [set(pictures_in(path)) for path in Path("q/papers").iterdir()] == [ASKED, ASKED]


def test_the_key_file_holds_a_picture_once(make, shapes):
    noise = Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000))
    noise.save(shapes / "questions/why.png")
    make("md", versions=30)
    assert 120_000 < Path("q/key.json").stat().st_size < 2 * 120_000


def test_preview(qbank, shapes):
    qbank("preview", "area", "--bank", shapes, "--out", "p.html", "--count", 1)
    assert set(pictures_in(Path("p.html"))) == ASKED | EXPLAINED


def offered(output):
    """For each alt text, the file that the terminal names."""
    return dict(re.findall(r"(?m)^Picture \((.*)\): (.*)$", output))


def test_show_says_where_each_picture_is(qbank, shapes):
    output = qbank("show", "area", "--bank", shapes).stdout
    assert "[Figure: The plain square]" in output
    assert offered(output)["The plain square"] == str(shapes / "pictures/stem.svg")
    assert "The rows" not in output
    assert "The rows" in offered(qbank("show", "area", "--bank", shapes, "--solution").stdout)
    (record,) = qbank("show", "area", "--bank", shapes, "--json").records
    address = re.search(r"\((figure:\w+)\)", record["text"])[1]
    assert record["pictures"][address] == str(shapes / "pictures/stem.svg")


def test_the_terminal_drill_offers_a_picture_only_with_its_text(qbank, shapes):
    drill = ["drill", "--bank", shapes, "--template", "area", "--store", "d.sqlite"]
    assert set(offered(qbank(*drill, typed="").stdout)) == {"The plain square", "Its grid"}
    later = offered(qbank(*drill, typed="?\nskip\n").stdout)
    assert {"A hint", "The rows", "First shape", "Second shape"} <= set(later)


def test_the_browser_drill_shows_a_picture_only_with_its_text(shapes, tmp_path):
    bank = load_bank(shapes)
    item = generate(bank.template("area"), 1)
    with closing(SqliteStore(tmp_path / "drill.sqlite")) as store:
        drill = drill_on(store, bank)
        drill.history.add_question(item, "practice")
        client = create_app(drill, []).test_client()

        def shown_after(action, **fields):
            fields["token"] = drill.history.setting("form-token")
            return embedded_in(client.post(action, data=fields, follow_redirects=True).text)

        assert embedded_in(client.get("/practise/1").text) == {"stem", "part"}
        assert shown_after("/practise/1/a", hint=1) == {"stem", "part", "hint"}
        doubled = 2 * int(item.given["side"])
        assert shown_after("/practise/1/a", answer=doubled) >= ASKED | EXPLAINED
