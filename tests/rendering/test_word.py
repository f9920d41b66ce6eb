import re
import zipfile

import docx
import pytest
from lxml import etree

from question_bank.quiz.roster import Student
from question_bank.rendering import word
from question_bank.rendering.markdown import tree
from question_bank.rendering.paper import papers_of
from question_bank.rendering.word.maths import omml
from tests.rendering import sample_papers as sample
from tests.rendering.sample_papers import CODE, item, pages_of, quiz_of, written


@pytest.fixture(scope="module")
def through_libreoffice(program, writer_to_pdf):
    return lambda path: pages_of(program, writer_to_pdf(path))


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    folder = tmp_path_factory.mktemp("full")
    written(word, sample.full_quiz(paper="letter"), folder)
    return folder / f"papers/s1-{CODE}.docx"


def parts_of(path):
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def outline(element):
    """OMML in brief, such as f(num(a)den(b))."""
    name = etree.QName(element).localname
    if name == "r":
        return "".join(element.itertext()).replace("\u200b", "")
    if name.endswith("Pr"):
        return "".join(
            value for child in element if "chr" in child.tag.lower() for value in child.values()
        )
    inside = "".join(map(outline, element))
    return inside if name == "oMath" else f"{name}<{inside}>"


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\bar R^2", "sSup<e<bar<e<R>>>sup<2>>"),
        (r"\hat\beta_1", "sSub<e<acc<\u0302e<β>>>sub<1>>"),
        (r"\frac{a - 1}{\mathrm{RSS}}", "f<num<a−1>den<RSS>>"),
        (r"(1 - r)^2", "sSup<e<(1−r)>sup<2>>"),
        (r"\left(\frac12\right)^2", "sSup<e<d<()e<f<num<1>den<2>>>>>sup<2>>"),
        (r"P(A|B) + |t|", "P(A|B)+d<||e<t>>"),
        (r"[0, 1)", "d<[)e<0,1>>"),
        (r"\left\{ x \right.", "d<{e<x>>"),
        (r"\sum_{i}^n x y - 1", "nary<∑sub<i>sup<n>e<xy>>−1"),
        (r"\sqrt{x} \sqrt[3]{y}", "rad<deg<>e<x>>rad<deg<3>e<y>>"),
        (r"x_i^2 < 5\%", "sSubSup<e<x>sub<i>sup<2>><5%"),
        (r"\begin{aligned} a &= b \\ &= c \end{aligned}", "m<mr<e<a>e<=b>>mr<e<>e<=c>>>"),
    ],
)
def test_an_equation_has_words_own_structure(latex, expected):
    assert outline(etree.fromstring(omml(latex, display=False))) == expected


def test_libreoffice_shows_the_whole_paper(full, through_libreoffice):
    pages = through_libreoffice(full)
    for expected in ("Week 6", "3 questions, 9 marks", "Zoë Müller", "Answer every question."):
        assert expected in pages[0]
    for number, page in enumerate(pages, 1):
        assert re.search(f"Version {CODE} +Page {number} of {len(pages)}", page)
    text = "".join(pages)
    sample.assert_nothing_raw(re.sub(r"\$\s*3", "", text))
    assert text.count(sample.WIDE_LINE) == 2
    assert "in all else" in text.replace("\u00a0", " ")  # So equations are drawn, and ¿ would show.
    assert re.findall(r"\[(\d)\smarks?\]", text) == list("621321")
    assert re.search(r"3\. +Third\s+4\. +Fourth\s+• +nested", text)
    assert "Formula sheet" in pages[-1]


def test_tables_figures_and_emphasis_are_words_own(full):
    document = docx.Document(full)
    assert (document.sections[0].page_width.inches, document.sections[0].page_height.inches) == (
        8.5,
        11,
    )
    assert [cell.text for cell in document.tables[1].rows[2].cells] == [
        "Long, with two more",
        "−0.057",
        "1200",
    ]
    assert document.element.xpath("//wp:docPr/@descr") == ["Wages against schooling"]
    runs = {run.text: run for paragraph in document.paragraphs for run in paragraph.runs}
    assert (runs["leaning"].italic, runs["bold"].bold) == (True, True)
    used = document.element.xpath("//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val")
    assert set(used) <= {style.style_id for style in document.styles}
    assert (full.parent / f"s1-{CODE}-q1-wages.csv").exists()


def test_an_equation_displayed_within_a_sentence_has_its_own_paragraph(tmp_path):
    written(word, quiz_of([item("Given\n$$x = 1$$\nand $y$, go on.")]), tmp_path)
    body = docx.Document(tmp_path / f"papers/{CODE}.docx").element
    (own,) = body.xpath("//w:p[m:oMathPara]")
    assert [p.text.strip() for p in (own.getprevious(), own, own.getnext())] == [
        "Given",
        "",
        "and , go on.",
    ]


def test_no_part_of_a_paper_holds_an_answer(full):
    secret = re.compile(rb"(?i)secret|0\.7319")
    assert [name for name, content in parts_of(full).items() if secret.search(content)] == []
    solutions = parts_of(full.parent.parent / "solutions" / full.name)["word/document.xml"]
    assert all(text in solutions for text in (b"0.7319", b"Secret reason", b"Secret point"))


def test_every_template_has_its_maths_as_equations(bank, tmp_path, through_libreoffice):
    quiz = sample.bank_quiz(bank)
    written(word, quiz, tmp_path)
    for paper in papers_of(quiz.plan, quiz.versions[0]):
        texts = [question.text for question in paper.questions]
        for part in [part for question in paper.questions for part in question.parts]:
            texts += [part.prompt, part.solution, *[text for _, text in part.options]]
        maths = [node for text in texts for node in tree(text).walk() if "math" in node.type]
        body = docx.Document(tmp_path / f"{paper.stem}.docx").element
        assert len(body.xpath("//m:oMath")) == len(maths) > 0
        prose = body.xpath(
            "//w:p[not(w:pPr/w:pStyle/@w:val = 'Listing')]/w:r[not(w:rPr/w:rStyle)]/w:t/text()"
        )
        sample.assert_nothing_raw(" ".join([*prose, *body.xpath("//m:t/text()")]))
    text = "".join(through_libreoffice(tmp_path / f"papers/{CODE}.docx"))
    assert len(re.findall(r"Question \d+ +\[", text)) == len(bank.paths)
    assert "¿" not in text


def test_a_question_stays_with_its_options(tmp_path):
    """Read from the file, since LibreOffice 7.4 can ignore "keep with next" when it converts."""
    written(word, sample.crowded_quiz(), tmp_path)
    blocks = [""]
    for paragraph in docx.Document(tmp_path / f"papers/{CODE}.docx").paragraphs:
        blocks[-1] += paragraph.text.replace("\t", " ")
        blocks += [] if paragraph.paragraph_format.keep_with_next else [""]
    sample.assert_options_follow_their_questions(blocks)
    assert max(block.count("Opening") for block in blocks) == 1


def test_odd_markdown_is_shown(tmp_path, through_libreoffice):
    written(word, quiz_of(sample.odd_items()), tmp_path)
    text = "".join(through_libreoffice(tmp_path / f"papers/{CODE}.docx"))
    assert text.count("(b)") == len(sample.ODDITIES)
    sample.assert_nothing_raw(text)


@pytest.mark.parametrize("name", [sample.MARKUP * 5, "王小明", "प्रिया शर्मा", "สมชาย"])
def test_names_and_titles_stay_text(tmp_path, name):
    written(word, quiz_of([item("Q")], [Student("7", f"{name}\x07")], title=name), tmp_path)
    document = docx.Document(tmp_path / f"papers/7-{CODE}.docx")
    assert document.paragraphs[0].text == name
    assert document.tables[0].cell(0, 0).paragraphs[1].text == name


def test_a_right_to_left_name_is_marked_as_one(tmp_path):
    written(word, quiz_of([item("Q")], [Student("7", "Mo محمد عبد الله")]), tmp_path)
    name = docx.Document(tmp_path / f"papers/7-{CODE}.docx").tables[0].cell(0, 0).paragraphs[1]
    assert [(run.text, run.font.rtl) for run in name.runs] == [
        ("Mo ", None),
        ("محمد عبد الله", True),
    ]
