"""The manual's examples work.

A block whose first line is a comment with a path is written to that path, and checked if it is part
of a bank. Each `qbank` line of a shell block is run, in order, in the same folder.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?ms)^```(\w+)\n(.*?)^```")
NAMED = re.compile(r"# (\S+\.(?:yaml|csv))\n")


def run(qbank, line):
    piped, _, command = line.rpartition(" | ")
    typed = shlex.split(piped)[1].replace("\\n", "\n") if piped.startswith("printf") else ""
    command, _, target = command.partition(" > ")
    words = shlex.split(command, comments=True)
    if words[:1] == ["qbank"]:
        output = qbank(*words[1:], typed=typed).stdout
        if target:
            Path(shlex.split(target)[0]).write_text(output, encoding="utf-8")
        return output
    return None


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_examples(page, qbank, write):
    bank_files = []
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if named := NAMED.match(text):
            path = write(named[1], text[named.end() :])
            if re.search(r"(questions|formulas|quizzes)/.*yaml", named[1]):
                bank_files.append(path)
        elif language == "sh":
            for line in text.replace("\\\n", " ").replace(" && ", "\n").splitlines():
                run(qbank, line)
        elif language == "console":
            command, _, shown = text.partition("\n")
            assert (
                run(qbank, command.removeprefix("$ ")).split()[: len(shown.split())]
                == shown.split()
            )
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
            assert not doctest.DocTestRunner().run(example).failed
    if bank_files:
        qbank("check", *bank_files, "--draws", 30)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?ms)^```.*?^```|`[^`]*`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_places_that_a_kind_of_answer_needs_are_all_listed():
    section = (ROOT / "docs/architecture.md").read_text("utf-8").partition("a kind of answer\n")[2]
    listed = {
        name
        for row in section.partition("\n## ")[0].splitlines()
        for name in re.findall(r"`(\S+\.py)`", row.rstrip("|").rpartition("|")[2])
    }
    matching = {
        path.relative_to(ROOT).as_posix().removeprefix("question_bank/")
        for package in ("grader", "question_bank")
        for path in (ROOT / package).rglob("*.py")
        if re.search(r"assert_never\((key|part|kind)\)", path.read_text("utf-8"))
    }
    assert listed == matching
