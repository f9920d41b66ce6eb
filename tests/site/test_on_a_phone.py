"""A written site on a plain host, under a sub-path, driven by Chromium at a phone's size."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest
from playwright.sync_api import expect

from question_bank.drill.sqlite.store import SqliteStore
from tests.drill.practice import FOLDER, drill_on, pose
from tests.site.shared_cases import typed_cases

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
STARTING_MS = 120_000


@pytest.fixture(scope="module")
def root(tmp_path_factory, write_site):
    root = tmp_path_factory.mktemp("host")
    write_site(root / "stats 101" / "regression", "--variants", 2)
    write_site(root / "shapes", "--bank", FOLDER, "--variants", 3)
    return root


@pytest.fixture
def host(root, hosted):
    with hosted(root) as server:
        yield server


@pytest.fixture
def page(browser, host):
    """No page may raise an error or ask anything of another host."""
    faults, requests = [], []
    with browser.new_context(base_url=host.address, **PHONE) as context:
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("request", lambda request: requests.append(request.url))
        yield context.new_page()
    assert faults == []
    assert [url for url in requests if host.address not in url] == []


def ready(page):
    page.locator("#offline-ready:visible, #trouble:visible").wait_for(timeout=STARTING_MS)
    expect(page.locator("#trouble")).to_be_empty()
    return page


def visit(page, address):
    """Scripts of the test can then make requests as the page does, through `drill`."""
    page.goto(address)
    module = ready(page).locator("[src$='shell.js']").get_attribute("src").replace("shell", "drill")
    page.evaluate(f"import('./{module}').then((module) => {{ window.drill = module; }})")
    return page


def go(page, tab):
    page.get_by_role("navigation", name="Main").get_by_role("link", name=tab).click()
    expect(page.locator("nav [aria-current]")).to_have_text(tab)


def answer(page, text):
    page.get_by_label("Your answer").fill(text)
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict")).to_be_visible()


def saved_copy(page, path):
    go(page, "Progress")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save a copy").click()
    saving.value.save_as(path)
    return path


def restore(page, path):
    go(page, "Progress")
    page.get_by_text("Restore a copy").click()
    page.get_by_label("The saved file").set_input_files(path)
    for box in page.get_by_role("checkbox").all():
        box.check()
    page.get_by_role("button", name="Restore").click()


def expect_answers(page, count):
    go(page, "Progress")
    expect(page.locator(".figures dd").first).to_have_text(str(count))


def test_offline_a_mistake_is_named_and_is_in_progress_after_a_reload(
    page, host, qbank, tmp_path, serious_faults
):
    visit(page, "stats 101/regression/")
    large = [path for path in host.asked if path.endswith(".bin")]
    assert len(large) == len(set(large))
    host.shutdown()
    host.server_close()
    page.context.set_offline(True)
    page.reload()
    ready(page)

    go(page, "Bank")
    page.locator("a[href='#/bank/adjusted-r2']").click()
    page.get_by_role("button", name="Answer it").click()
    expect(page.get_by_label("Your answer")).to_be_visible()
    with closing(SqliteStore(saved_copy(page, tmp_path / "before.sqlite"))) as store:
        given = store.history_of("owner").question(2).item.given
    go(page, "Practise")
    r2, n, k = float(given["R2"]), int(given["n"]), int(given["k"])
    answer(page, f"{1 - (1 - r2) * (n - 1) / (n - k):.6f}")
    expect(page.locator(".verdict")).to_contain_text("intercept")
    expect(page.locator(".working mfrac").first).to_be_visible()
    expect(page.locator("#may-be-erased")).to_be_visible()
    assert serious_faults(page) == []
    title = page.locator(".headline strong > span").first.text_content()

    page.reload()
    ready(page)
    go(page, "Progress")
    expect(page.locator(".rows a").first).to_contain_text(title)
    page.get_by_text("Restore a copy").click()
    assert serious_faults(page) == []
    store = saved_copy(page, tmp_path / "after.sqlite")
    (progress,) = qbank("progress", "--store", store, "--json").records
    assert "n-minus-k" in progress["open_mistakes"][0]["id"]


def test_a_question_shows_and_keeps_what_is_typed_before_the_runtime_arrives(page, host):
    host.may_send_runtime.clear()
    page.goto("shapes/")
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#waiting")).to_be_visible()
    host.may_send_runtime.set()
    expect(page.locator(".verdict")).to_be_visible(timeout=STARTING_MS)

    page.goto("shapes/#/practise?template=sail&form=typed")
    page.get_by_label("Your answer").fill("1")
    question = page.locator("article .text").first.inner_text()
    page.close()
    later = page.context.new_page()
    later.goto("shapes/")
    later.get_by_label("Your answer").tap()
    later.keyboard.type("23")
    expect(later.locator("#waiting")).to_be_visible()
    assert later.locator("article .text").first.inner_text() == question
    ready(later).keyboard.type("4")
    expect(later.get_by_label("Your answer")).to_have_value("1234")


def test_two_tabs_lose_nothing_and_a_mock_is_marked(page):
    visit(page, "shapes/#/practise?template=sail&form=typed")
    other = visit(page.context.new_page(), "shapes/#/mock")
    other.get_by_role("button", name="Start the clock").click()
    other.get_by_label("Your answer").first.fill("130")
    answer(page, "1")
    expect(other.locator("#saving")).to_have_text("Saved")
    expect_answers(page, 2)

    # Both tabs now write as fast as they can.
    racing = """async (skill) => {
        for (let turn = 0; turn < 8; turn++) {
            const { address } = await drill.request(`/practise?template=${skill}&form=typed`);
            await drill.request(`${address.split("?")[0]}/a`, new URLSearchParams({ skip: "" }));
        }
    }"""
    page.evaluate(f"window.racing = ({racing})('sail'), null")
    other.evaluate(racing, "perimeter")
    page.evaluate("window.racing")
    other.get_by_role("button", name="Hand in").click()
    other.get_by_role("button", name="Hand in anyway").click()
    expect(other.locator(".score")).to_contain_text("1 of 6 marks")
    expect_answers(other, 18)


def test_answers_survive_an_update_and_belong_to_their_own_site(page, root, write_site):
    folder = shutil.copytree(root / "shapes", root / "shapes" / "next term")
    visit(page, "shapes/next term/#/practise?template=sail&form=typed")
    answer(page, "1")
    write_site(folder, "--bank", FOLDER, "--variants", 1)
    page.reload()
    expect(page.locator("#updated")).to_be_visible(timeout=STARTING_MS)
    page.reload()
    (current,) = folder.glob("app-*")
    assert current.name in ready(page).locator("[src$='shell.js']").get_attribute("src")
    expect(page.locator(".verdict")).to_be_visible()
    expect_answers(page, 1)
    expect_answers(visit(page, "shapes/"), 0)


def test_an_answer_that_cannot_be_kept_gets_no_feedback(page):
    visit(page, "shapes/#/practise?template=sail&form=typed")
    (worker,) = page.workers
    worker.evaluate("""self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); }; null""")
    page.get_by_label("Your answer").fill("1")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#trouble")).to_contain_text("Nothing was stored")
    expect(page.locator(".verdict")).to_have_count(0)
    worker.evaluate("IDBObjectStore.prototype.put = self.put; null")
    answer(page, "2")
    expect(page.locator(".given")).to_contain_text("2")


def test_a_download_that_is_opened_in_a_new_tab_is_saved(page):
    with page.expect_download(timeout=STARTING_MS) as saving:
        page.goto("shapes/#/progress/drill.sqlite")
    assert saving.value.suggested_filename.endswith(".sqlite")
    expect(ready(page).locator("nav [aria-current]")).to_have_text("Progress")


def test_back_returns_to_where_the_student_was(page, tmp_path):
    visit(page, "stats 101/regression/#/bank")
    last = page.locator(".rows a").last
    last.click()
    expect(page.get_by_role("button", name="Answer it")).to_be_visible()
    page.go_back()
    expect(last).to_be_in_viewport()

    (tmp_path / "notes.txt").write_text("Not a record.")
    restore(page, tmp_path / "notes.txt")
    expect(page.get_by_role("heading", name="That did not work")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Save a copy")).to_be_visible()

    page.reload()
    expect(page.locator("#waiting")).to_be_visible()
    page.go_back()
    expect(ready(page).locator("nav [aria-current]")).to_have_text("Bank")


def test_looking_back_at_an_answer_does_not_change_what_is_practised(page):
    visit(page, "shapes/#/practise?template=sail&form=typed")
    answer(page, "1")
    page.get_by_role("link", name="Practise everything").click()
    expect(page.get_by_text("Only:")).to_have_count(0)
    page.go_back()
    expect(page.locator(".verdict")).to_be_visible()
    go(page, "Bank")
    go(page, "Practise")
    expect(page.get_by_text("Only:")).to_have_count(0)


def test_it_can_be_added_to_the_home_screen(page):
    visit(page, "shapes/")
    session = page.context.new_cdp_session(page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    manifest = session.send("Page.getAppManifest")
    assert manifest["manifest"]["startUrl"].endswith("/shapes/")
    assert json.loads(manifest["data"])["display"] == "standalone"


ANSWERING = """async (steps) => {
    const pages = [];
    for (const [address, answer] of steps) {
        const fields = new URLSearchParams(answer ? { answer } : { skip: "" });
        pages.push(drill.textOf(await drill.request(address, fields)));
    }
    return pages;
}"""


def test_the_site_and_the_command_line_agree_on_every_shared_case(page, bank, qbank, tmp_path):
    cases = list(typed_cases(bank))
    with closing(SqliteStore(tmp_path / "cases.sqlite")) as store:
        drill = replace(drill_on(store), clock=lambda: datetime.now().astimezone())
        for case in cases:
            drill.history.add_question(case.item, "practice")
        question = pose(drill)
        drill.answer(question, question.open_part, "130")
    visit(page, "stats 101/regression/")
    restore(page, tmp_path / "cases.sqlite")
    expect(page.locator(".figures dd").first).to_have_text("1")

    steps = [
        (f"/practise/{number}/{part.id}", text)
        for number, case in enumerate(cases, 1)
        for part, text in zip(case.item.parts, case.answers, strict=False)
    ]
    pages = dict(zip([step[0] for step in steps], page.evaluate(ANSWERING, steps), strict=True))
    with closing(SqliteStore(saved_copy(page, tmp_path / "answered.sqlite"))) as store:
        for number, case in enumerate(cases, 1):
            part = case.item.parts[len(case.answers) - 1]
            expected = qbank("mark", *case.arguments, "--json").records[len(case.answers) - 1]
            found = store.history_of("owner").question(number).verdicts.get(part.id)
            if found is None:  # The drill asks again where the command says review or blank.
                assert expected["status"] in ("review", "blank"), case.answers
                assert 'role="alert"' in pages[f"/practise/{number}/{part.id}"]
                continue
            status = "review" if found.lacks_evidence else found.status
            given = {"status": status, "marks": found.marks, "mistakes": [*found.mistakes]}
            given |= {"read_as": found.read_as, "feedback": found.feedback}
            assert given.items() <= expected.items(), case.answers
    assert len(cases) > 100
