"""What a page is told about tables and program output."""

from xml.etree import ElementTree

from question_bank.rendering.mathml import mathml
from question_bank.rendering.page import page_filters


def parsed(markdown):
    return ElementTree.fromstring(page_filters(mathml)["markdown"](markdown))


def test_program_output_counts_columns_as_they_are_shown():
    assert parsed("```r\nab\nx <- y & z\n```").get("style") == "--columns: 10"


def test_only_the_cells_that_are_numbers_are_kept_on_one_line():
    table = parsed("a | b | c | d\n--: | -- | -- | --\n-1.5e-3 | .5 | 2 years | well-known")
    kept = [cell.text for cell in table.iter("td") if cell.get("class") == "unbroken"]
    assert kept == ["−1.5e-3", ".5"]
