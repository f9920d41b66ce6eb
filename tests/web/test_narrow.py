"""Nothing is hidden on a phone: every template in the drill, and the demo's feedback pages."""

from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from grader.key import ChoiceKey, NumberKey, WrittenKey
from question_bank import Bank, Request, generate, load_bank
from question_bank.drill.sqlite.store import SqliteStore
from question_bank.web.app import create_app
from tests.drill.practice import drill_on

PHONE = {"viewport": {"width": 375, "height": 700}, "device_scale_factor": 3}
EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/"))
MEASURE = (Path(__file__).parents[1] / "rendering" / "hidden_content.js").read_text("utf-8")
#: In pixels. Program output keeps its 78 columns, and so is the smaller.
SMALLEST_TEXT, SMALLEST_OUTPUT = 11, 7.5
WIDE_FRACTION = r"$$\dfrac{1000 + 2000 + 3000 + 4000 + 5000 + 6000 + 7000}{7}$$"


@contextmanager
def phone_showing(browser, drill, **options):
    """A page whose requests the application answers, with no server between them."""
    client = create_app(drill, []).test_client()

    def answer(route):
        with client.get(urlsplit(route.request.url).path) as reply:
            route.fulfill(status=reply.status_code, headers=dict(reply.headers), body=reply.data)

    with browser.new_context(base_url="http://localhost", **PHONE, **options) as context:
        context.route("**/*", answer)
        yield context.new_page()


def wrong_answer(key):
    """One that is explained, where there is one."""
    if isinstance(key, ChoiceKey):
        return next((option.label for option in key.options if not option.correct), "")
    if isinstance(key, NumberKey) and key.mistakes:
        return f"{float(key.mistakes[0].value):.6f}"
    return ""


def stages(drill, item):
    """Takes an item through each page that a student sees, and gives the address of each."""
    question = drill.history.add_question(item, "new")
    address = f"/practise/{question.id}"
    for part in item.parts:
        for step, _ in enumerate(part.hints, 1):
            question = drill.hint(question, part, step)
        yield address
        if isinstance(part.key, WrittenKey):
            question = drill.answer(question, part, "My answer.")
            yield address
            question = drill.self_mark(question, part, [False] * len(part.key.scheme))
        else:
            question = drill.answer(question, part, wrong_answer(part.key))
    yield address


def faults_of(page):
    found = page.evaluate(MEASURE)
    is_legible = found["text"] >= SMALLEST_TEXT and found["output"] >= SMALLEST_OUTPUT
    return found["hidden"] + ([] if is_legible else [f"small type: {found}"])


def show_together(page, client, addresses):
    """Loading each page by itself would take minutes, so their contents share the open one."""
    page.evaluate(
        """pages => document.querySelector("main").replaceChildren(...pages.flatMap(
            html => [...new DOMParser().parseFromString(html, "text/html")
                .querySelector("main").children]))""",
        [client.get(address).text for address in addresses],
    )


@pytest.mark.parametrize("folder", [None, *EXAMPLES], ids=lambda path: path and path.name)
def test_no_template_hides_anything_in_the_drill(browser, bank, tmp_path, folder):
    bank, faults = Bank([folder]) if folder else bank, {}
    with closing(SqliteStore(tmp_path / "drill.sqlite")) as store:
        drill = drill_on(store, bank)
        client = create_app(drill, []).test_client()
        # One transaction spares the wait for the disk after every answer.
        with phone_showing(browser, drill) as page, drill.history.writing():
            page.goto(next(stages(drill, generate(bank.template(min(bank.paths)), 1))))
            for name in bank.paths:
                template = bank.template(name)
                items = [generate(template, 1, Request(form=form)) for form in (None, "choice")]
                show_together(page, client, (at for item in items for at in stages(drill, item)))
                faults[name] = faults_of(page)
    assert {name: found for name, found in faults.items() if found} == {}


def test_no_feedback_page_of_the_demo_hides_anything(browser, qbank):
    qbank("demo")
    files, faults = sorted(Path.cwd().rglob("feedback/*.html")), {}
    assert len(files) == 24
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        for file in files:
            page.goto(file.as_uri())
            faults[file.name] = faults_of(page)
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.fixture
def asking(drill, write):
    """The address of a question with this text."""

    def ask(text):
        path = write("own.yaml", f"title: T\nanswer: 1\nquestion: '{text}'")
        return next(stages(drill, generate(load_bank().template(path), 1)))

    return ask


@pytest.mark.parametrize("text", [WIDE_FRACTION, f"Find {WIDE_FRACTION[1:-1]} now."])
def test_what_cannot_wrap_is_smaller_only_while_it_must_be(browser, drill, asking, text):
    with phone_showing(browser, drill) as page:
        page.goto(asking(text))
        narrow = page.evaluate(MEASURE)
        page.set_viewport_size({"width": 1000, "height": 700})
        wide = page.evaluate(MEASURE)
    assert narrow["hidden"] == wide["hidden"] == []
    assert narrow["text"] < 16 <= wide["text"]


@pytest.mark.parametrize(("text", "has_shadow"), [(WIDE_FRACTION, True), ("$$1 + 1$$", False)])
def test_without_scripts_a_shadow_shows_that_there_is_more(
    browser, drill, asking, text, has_shadow
):
    with phone_showing(browser, drill, java_script_enabled=False) as page:
        page.goto(asking(text))
        box = page.locator(".displayed").bounding_box()
        edge = {"x": box["x"] + box["width"] - 3, "y": box["y"] + 1, "width": 2, "height": 1}
        inside = edge | {"x": box["x"] + 100}
        assert (page.screenshot(clip=edge) != page.screenshot(clip=inside)) == has_shadow
