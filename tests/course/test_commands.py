"""The commands, the stored form, and mail."""

import email
import email.policy
import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from aiosmtpd.controller import Controller
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from benchmarks.postgres import free_port
from question_bank import InputError
from question_bank.course import tables
from question_bank.course.course import open_course
from question_bank.course.mail import Mailer
from question_bank.course.times import END_OF_DAY, read_time
from question_bank.course.web.app import create_app
from tests.course.classroom import RIGHT, Classroom, Visitor, text_of


@pytest.fixture
def roster(write):
    rows = ["s1,Zoë <b>,zoe@example.edu", 's2,"Bo\nBcc: x@example.edu",bo@example.edu', "s3,=Cy,"]
    return write("roster.csv", "\n".join(["student,name,email", *rows, "s4,Di,not an address"]))


def test_new_writes_private_links_and_refuses_to_overwrite(
    qbank, roster, database, rows_of, tmp_path
):
    options = ["--roster", roster, "--database", database]
    made = qbank("course", "new", "c", *options, "--public-url", "https://stats.example.edu/")
    rows = rows_of(tmp_path / "c/links.csv")
    assert [*rows[0]] == ["student", "name", "email", "role", "link"]
    assert [row["role"] for row in rows] == ["instructor", *["student"] * 4]
    assert rows[3]["name"] == "'=Cy"
    assert rows[0]["link"].startswith("https://stats.example.edu/enter#")
    assert rows[0]["link"] in made.stdout
    assert {path.stat().st_mode & 0o077 for path in (tmp_path / "c").glob("[cl]*")} == {0}
    qbank("course", "new", "c", *options, status=2)
    if database:
        assert "holds a course already" in qbank("course", "new", "d", *options, status=2).stderr
    assert rows_of(tmp_path / "c/links.csv") == rows


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--time-zone", "Europe/Berln"], "Europe/Berlin"),
        (["--database", "mysql://x"], "postgresql://"),
        (["--public-url", "example.edu/stats"], "no path"),
    ],
)
def test_a_bad_option_is_explained_and_can_be_put_right(qbank, roster, options, message):
    assert message in qbank("course", "new", "c", "--roster", roster, *options, status=2).stderr
    qbank("course", "new", "c", "--roster", roster)


def test_a_database_that_is_down_is_named_without_its_password(qbank, roster):
    url = f"postgresql://me:hidden@127.0.0.1:{free_port()}/c"
    error = qbank("course", "new", "c", "--roster", roster, "--database", url, status=2).stderr
    assert ("cannot be used" in error, "hidden" in error) == (True, False)


def test_assign_reads_times_in_the_courses_zone(qbank, course):
    times = ["--opens", "2031-07-01 9:00", "--due", "2031-07-08"]
    said = qbank("course", "assign", "course", "shapes", "--name", "w1", *times).stdout
    assert (
        "on Tue 1 Jul 2031 at 09:00 and is due on Tue 8 Jul 2031 at 23:59 (Europe/Berlin)" in said
    )
    assert (
        "already" in qbank("course", "assign", "course", "shapes", "--name", "w1", status=2).stderr
    )
    late = ["--name", "w2", "--due", "2001-01-01"]
    assert (
        "before it opens" in qbank("course", "assign", "course", "shapes", *late, status=2).stderr
    )


@pytest.mark.parametrize(
    "typed", ["2030-07-01 17:00", "2030/7/1 17:00", "2030-07-01T15:00Z", " 2030-07-01t17:00:00 "]
)
def test_a_time_may_be_written_in_several_ways(typed):
    found = read_time(typed, ZoneInfo("Europe/Berlin"), if_no_hour=END_OF_DAY)
    assert found == datetime(2030, 7, 1, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/04/2030", "either way round"),
        ("2030-03-31 02:30", "clocks"),
        ("2030-10-27 02:30", "clocks"),
        ("2030-02-30", "cannot be read"),
        ("2030-07-01 5pm", "24-hour"),
    ],
)
def test_a_time_that_is_in_doubt_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_time(typed, ZoneInfo("Europe/Berlin"), if_no_hour=END_OF_DAY)


def test_the_migrations_give_todays_tables(course):
    with course.database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_a_newer_database_is_refused(qbank, course):
    course.database.write(text("UPDATE alembic_version SET version_num = 'later'"))
    assert "newer qbank" in qbank("course", "export", "course", "--out", "x", status=2).stderr


def test_a_backup_is_restored_with_its_links_marks_and_drill(qbank, room, postgres, tmp_path):
    room.assign(feedback="at-once")
    paper, link = room.ann.sit({"1-a": "260", "3-a": "165"}), room.link("ann")
    room.ann.get("/progress")
    qbank("course", "copy", "course", "--out", "backup")
    qbank("course", "copy", "backup", "--out", "restored", "--database", postgres.new_database())
    with open_course(tmp_path / "restored") as restored:
        restored.clock = room.clock
        again = Classroom(restored)
        ann = Visitor(again.app, link)
        assert "1 of 6 marks" in ann.read(paper)
        assert "Forgot the half Made once" in ann.read("/progress")
        again.assign("week2", feedback="at-once")
        assert "3 of 6 marks" in ann.read(ann.sit(RIGHT, "week2"))
        assert ann.get("/progress").status_code == 200


@pytest.fixture
def inbox():
    class Inbox(list):
        async def handle_DATA(self, server, session, envelope):  # noqa: N802
            message = email.message_from_bytes(envelope.content, policy=email.policy.default)
            self.append((envelope.rcpt_tos, message))
            return "250 OK"

    inbox = Inbox()
    server = Controller(inbox, hostname="127.0.0.1", port=free_port())
    server.start()
    inbox.url = f"smtp://127.0.0.1:{server.port}"
    yield inbox
    server.stop()


def test_each_student_is_mailed_their_own_link_alone(qbank, roster, inbox, rows_of, tmp_path):
    qbank("course", "new", "c", "--roster", roster, "--title", "Stats\nBcc: y@example.edu")
    sent = qbank("course", "links", "c", "--smtp", inbox.url, "--mail-from", "me@example.edu")
    assert "Sent 2 links" in sent.stdout
    assert re.findall(r"\((s\d)\) has no address", sent.stderr) == ["s3", "s4"]
    rows = rows_of(tmp_path / "c/links.csv")[1:3]
    for row, (recipients, message) in zip(rows, inbox, strict=True):
        assert (recipients, message["Bcc"]) == ([row["email"]], None)
        assert message.get_content_type() == "text/plain"
        assert re.findall(r"http\S+", message.get_content()) == [row["link"]]


def test_the_browser_mails_those_who_have_not_signed_in(room, inbox):
    assert room.ann.get("/").status_code == 200
    app = create_app(room.course, Mailer(inbox.url, "me@example.edu"))
    reply = Visitor(app, room.link("instructor")).post("/people/links", how="mail")
    assert "2 links sent" in text_of(reply)
    assert [to for to, _ in inbox] == [["bo@example.edu"], ["cy@example.edu"]]


def test_a_slips_code_is_its_link(qbank, roster, browser, rows_of, tmp_path):
    import zxingcpp
    from PIL import Image

    qbank("course", "new", "c", "--roster", roster)
    qbank("course", "links", "c", "--slips", "slips.html")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "slips.html").as_uri())
        page.screenshot(path=tmp_path / "slips.png", full_page=True)
    with Image.open(tmp_path / "slips.png") as picture:
        read = {code.text for code in zxingcpp.read_barcodes(picture)}
    assert read == {row["link"] for row in rows_of(tmp_path / "c/links.csv")[1:]}
