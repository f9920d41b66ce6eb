"""The filters of a page, where only pure Python can be loaded."""

import subprocess
import sys

WITHOUT_COMPILED_LIBRARIES = """
import sys

ABSENT = "math_core matplotlib numpy PIL pydantic yaml xml.etree"
sys.modules.update(dict.fromkeys(ABSENT.split()))  # To import any of these is now an error.

from question_bank.model.item import Figure, Panel
from question_bank.rendering import html, solution
from question_bank.rendering.page import page_filters

filters = page_filters(lambda latex, display: f"<math><mi>{latex}{display:d}</mi></math>")
print(filters["inline"]("Find $a$."))
print(filters["markdown"]("- $$b$$"))
panel = Panel(title="", x_label="Age", y_label="y", x=(0, 1), y=(0, 1))
print(filters["markdown"]("![A plot](figure:f)", [Figure(name="f", panels=(panel,))]))
"""


def test_the_filters_need_no_compiled_library():
    command = [sys.executable, "-c", WITHOUT_COMPILED_LIBRARIES]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert "<mi>a0</mi>" in printed
    assert "<mi>b1</mi>" in printed
    assert ">Age</text>" in printed
