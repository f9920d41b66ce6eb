"""Numbers within Hebrew, by where each character is really drawn."""

import re
import subprocess
import zipfile
from html import unescape
from pathlib import Path

import pytest
from lxml import etree

from question_bank.rendering.direction import with_numbers_marked
from question_bank.rendering.mathml import mathml
from question_bank.rendering.page import page_filters

TEMPLATE = """
    title: טמפרטורה
    parameters: {a: [-7]}
    question: מן << a >> אל **-8** או 61 + 52 וגם -3.5% סוף
    parts:
      - question: האם -41 נכון
        statements:
          one: {text: כן -91 חם, holds: yes}
          two: {text: לא -92 קר, holds: no, why: לא}
"""
#: As they must be seen from left to right, without spaces. The words between run the other way.
SEEN = ["ףוס−3.5%םגו61+52וא−8לא−7ןמ", "ןוכנ−41םאה", "םח−91ןכ", "רק−92אל"]
#: The characters of each line on the screen, from left to right.
LINES = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), lines = [];
    while (walker.nextNode()) {
        const node = walker.currentNode;
        for (let at = 0; at < node.length; at++) {
            const range = new Range();
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            const box = range.getBoundingClientRect();
            if (!box.width || !node.data[at].trim()) continue;
            let line = lines.find(other => Math.abs(other.top - box.top) < 6);
            if (!line) lines.push(line = {top: box.top, letters: []});
            line.letters.push([box.left, node.data[at]]);
        }
    }
    return lines.map(l => l.letters.sort((a, b) => a[0] - b[0]).map(c => c[1]).join('')).join(' ');
}"""


@pytest.fixture
def made(qbank, write):
    def make(form, pattern):
        write("t.yaml", TEMPLATE)
        qbank("quiz", write("b.yaml", "questions: [t.yaml]"), "--out", "q", "--format", form)
        return next(Path("q").resolve().glob(pattern))

    return make


def missing(shown):
    return [line for line in SEEN if line not in shown]


def on_screen(browser, html):
    page = browser.new_page(viewport={"width": 1400, "height": 900})
    page.set_content(html)
    return page.evaluate(LINES)


def in_pdf(program, path):
    """With -bbox, poppler gives each word's place, and its letters in the order drawn."""
    command = [program("pdftotext"), "-bbox", path, "-"]
    listing = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    words = re.findall(r'xMin="([\d.]+)".*?yMax="([\d.]+)">(.*?)</word>', listing)
    lines = {}
    for left, bottom, word in words:
        line = next((y for y in lines if abs(y - float(bottom)) < 5), float(bottom))
        lines.setdefault(line, []).append((float(left), unescape(word).replace(" ", "")))
    shown = " ".join("".join(word for _, word in sorted(line)) for line in lines.values())
    return re.sub("[\u200e\u200f\u2066-\u2069]", "", shown)


def test_html(made, browser):
    assert not missing(on_screen(browser, made("html", "papers/*").read_text(encoding="utf-8")))


def test_pdf(made, program):
    assert not missing(in_pdf(program, made("pdf", "papers/*")))


def test_word(made, program, writer_to_pdf):
    assert not missing(in_pdf(program, writer_to_pdf(made("docx", "papers/*"))))


def test_moodle(made, browser):
    texts = etree.parse(made("moodle", "lms/*.xml")).xpath("//text/text()")
    assert not missing(on_screen(browser, "".join(f"<div>{text}</div>" for text in texts)))


def test_canvas(made, browser):
    with zipfile.ZipFile(made("canvas", "lms/*.zip")) as package:
        files = [etree.fromstring(package.read(name)) for name in package.namelist()]
    texts = [text for file in files for text in file.xpath("//*[local-name()='mattext']/text()")]
    assert not missing(on_screen(browser, "".join(f"<div>{text}</div>" for text in texts)))


def test_qti_which_allows_no_dir_attribute(made, browser):
    with zipfile.ZipFile(made("qti21", "lms/*.zip")) as package:
        (name,) = [n for n in package.namelist() if re.fullmatch(r"items/.*\.xml", n)]
        item = package.read(name).decode()
    assert "dir=" not in item
    assert not missing(on_screen(browser, item.replace("simpleChoice", "div")))


@pytest.mark.parametrize(
    "marked",
    [
        "מן «−7» אל",
        "ב-«5» ימים",
        "ל-«-5» מעלות",
        "נקודה «(−7, 2)» כאן",
        "עד «4». «9» אנשים",
        "חשבו «2 × (3 − 1) = 4», ואז",
        "מחיר «$1,050.25» בלבד",
        "حرارة «−3°C» اليوم",
        "כאשר x = −7 נקבל",
        "מה נכון? «Choose one.»",
    ],
)
def test_what_is_kept_left_to_right(marked):
    assert with_numbers_marked(re.sub("[«»]", "", marked), "«", "»") == marked


def test_text_with_no_such_letters_gets_no_markup():
    assert page_filters(mathml)["inline"]("From -7 to 5 + 3.") == "From −7 to 5 + 3."
