"""One whole week in Chromium. The test holds the server's clock."""

import re
import threading
import zipfile
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from question_bank.course import links
from question_bank.course.course import open_course
from question_bank.course.demo import make_demo
from question_bank.course.term import term_of

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def signed_in(room, browser):
    """A browser of one person's own, in which they have opened their link."""
    server, faults = make_server("127.0.0.1", 0, room.app, threaded=True), []
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    links.set_address(room.course, public=None, local=address)

    def visit(contexts, who, **device):
        context = contexts.enter_context(browser.new_context(base_url=address, **device))
        context.on("weberror", lambda error: faults.append(error.error.message))
        page = context.new_page()
        page.goto(room.link(who))
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        return page

    with server, ExitStack() as contexts:
        contexts.callback(server.shutdown)
        yield partial(visit, contexts)
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_a_whole_week(room, signed_in, serious_faults):
    def check(page):
        assert serious_faults(page) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth <= visualViewport.width"), (
            page.url
        )

    teacher = signed_in("instructor")
    follow(teacher, "Set a new quiz")
    teacher.get_by_label("Id, for files").fill("week1")
    teacher.get_by_role("combobox", name="Questions").select_option("shapes")
    check(teacher)
    press(teacher, "Make the draft")
    teacher.get_by_label("Opens").fill("2030-03-04T12:00")
    teacher.get_by_label("Due", exact=True).fill("2030-03-08T17:00")
    teacher.get_by_label("Time limit").fill("20")
    teacher.get_by_label("Show results").select_option("on-release")
    press(teacher, "Save the rules")
    press(teacher, "Preview as a student")
    expect(teacher.get_by_text("base 20 and height 13")).to_be_visible()

    # Ann's connection drops, and she closes the tab before it comes back.
    ann = signed_in("ann", **PHONE)
    check(ann)
    press(ann, "Start")
    ann.get_by_label("Your answer").first.fill("130")
    expect(ann.get_by_text("Read as 130")).to_be_visible()
    ann.context.set_offline(True)
    ann.get_by_label("Your answer").last.fill("Two copies make a parallelogram.")
    expect(ann.locator("#saving")).to_contain_text("Not saved")
    ann.close()
    ann = ann.context.new_page()
    ann.context.set_offline(False)
    ann.goto("/")
    follow(ann, "Carry on")
    expect(ann.get_by_label("Your answer").last).to_have_value("Two copies make a parallelogram.")
    check(ann)
    press(ann, "Hand in")
    press(ann, "Hand in anyway")
    expect(ann.get_by_text("with 2 of 5 parts answered")).to_be_visible()

    # Bo runs out of time.
    bo = signed_in("bo", **PHONE)
    bo.clock.install()
    press(bo, "Start")
    bo.get_by_label("Your answer").first.fill("260")
    bo.get_by_label("Your answer").last.fill("There are two copies.")
    expect(bo.locator("#saving")).to_have_text("Saved")
    teacher.goto("/teach/week1")
    expect(teacher.locator(".figures dd")).to_have_text(["1", "1", "1", "1 of 6"])
    expect(teacher.get_by_text("Forgot the half")).to_be_visible()
    check(teacher)
    room.clock.advance(minutes=20)
    bo.clock.fast_forward("20:01")
    expect(bo.get_by_role("heading", name="Handed in")).to_be_visible()

    room.clock.advance(days=5)
    markers = [signed_in("max"), signed_in("mia")]
    for marker, words in zip(markers, ["make a parallelogram", "There are two"], strict=True):
        follow(marker, "q3c")
        expect(marker.locator("#answering .given")).to_contain_text(words)
        expect(marker.locator("#answering fieldset")).to_be_focused()
    check(markers[0])
    for marker, keys in zip(markers, ["12", "1"], strict=True):
        marker.keyboard.type(keys)
        marker.keyboard.press("Enter")
        expect(marker.get_by_text("No answer to q3c is left")).to_be_visible()

    teacher.reload()
    follow(teacher, "Drop, accept")
    teacher.get_by_text("q1: A sail").last.click()
    source = teacher.get_by_label("The template of q1")
    source.fill(source.input_value().replace("triangle(b, h)", "b * h"))
    check(teacher)
    press(teacher, "Re-key q1")
    expect(teacher.locator("tr")).to_have_text(
        [re.compile("Student"), "Ann (ann)1q110", "Bo (bo)1q101"]
    )
    press(teacher, "Confirm")
    follow(teacher, "Back to the quiz")

    bo.reload()
    expect(bo.locator(".verdict")).to_have_count(0)
    press(teacher, "Release the results")
    expect(teacher.get_by_text("Closed. The results are released.")).to_be_visible()
    bo.reload()
    expect(bo.locator(".score")).to_have_text("2 of 6 marks")
    expect(bo.locator(".verdict").first).to_contain_text("The question was re-keyed.")
    check(bo)

    for tab in ("People", "Term"):
        follow(teacher, tab)
        expect(teacher.get_by_role("heading", name=tab, exact=True)).to_be_visible()
        check(teacher)
    with teacher.expect_download() as export:
        follow(teacher, "Export every quiz")
    with zipfile.ZipFile(export.value.path()) as archive:
        rows = archive.read("course/gradebook.csv").decode().splitlines()
    assert [row.split(",")[3] for row in rows[1:]] == ["2", "2", ""]


def test_the_demo_has_three_past_weeks_and_an_open_one(tmp_path):
    make_demo(tmp_path / "demo", "UTC")
    with open_course(tmp_path / "demo") as course:
        term = term_of(course)
    assert [len(quiz.outcomes) for quiz in term.quizzes] == [30, 30, 30, 15]
    (habit,) = [trend for trend in term.trends() if trend.title == "Used n − k for n − k − 1"]
    assert habit.weeks[term.weeks[0]][0] >= 5
