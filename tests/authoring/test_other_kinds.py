"""Another program's file, given as a template, is named for what it is."""

import zipfile

import pytest

MOODLE = (
    '<?xml version="1.0"?>\n<quiz>\n<question type="numerical">\nquestion: 1\n</question></quiz>'
)
EXERCISE = "Question\n========\nWhat is 2 + 2?\n\nMeta-information\n================\nexsolution: 4"


@pytest.mark.parametrize("command", ["show", "check"])
@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("bank.xml", MOODLE, "a Moodle XML file"),
        ("renamed.yaml", "\ufeff" + MOODLE, "a Moodle XML file"),
        ("item.xml", '<?xml version="1.0"?>\n<assessmentItem title="a: b"/>', "a QTI file"),
        ("canvas.xml", "<questestinterop></questestinterop>", "a QTI file"),
        ("page.html", "<!doctype html><p>Hello", "an XML or HTML file"),
        ("bank.txt", "// question: 1\n::Sum:: What is 2 + 2? {#4}", "a GIFT file"),
        ("bank.txt", "Two and two make {=four ~five}.", "a GIFT file"),
        ("bank.txt", "The sun is a star. {T}", "a GIFT file"),
        ("bank.gift", "Write an essay. {}", "a GIFT file"),
        ("sum.Rmd", "```{r}\nx <- 2\n```", "an R/exams exercise"),
        ("sum.md", EXERCISE, "an R/exams exercise"),
    ],
)
def test_a_text_file_of_another_kind(qbank, write, command, name, text, kind):
    result = qbank(command, write(name, text), status=1 if command == "check" else 2)
    assert f"{name}: this is {kind}." in result.output


def test_a_large_package(qbank):
    with zipfile.ZipFile("quiz.zip", "w") as package:
        package.writestr("imsmanifest.xml", "<manifest/>" + " " * 300_000)
    assert "such as a QTI package" in qbank("show", "quiz.zip", status=2).stderr


@pytest.mark.parametrize(
    "text", ["title: T\nquestion: Find $\\hat{F}$.\nanswr: 1", "titl: The $\\mathrm{F}$ test"]
)
def test_a_faulty_template_with_braces_is_not_taken_for_gift(qbank, write, text):
    assert "unknown key" in qbank("show", write("t.yaml", text), status=2).stderr
