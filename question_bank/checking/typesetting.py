"""Whether a piece of Markdown will come out with nothing raw or broken."""

import re

from question_bank.authoring.document import Place
from question_bank.checking.report import Report
from question_bank.errors import InputError
from question_bank.rendering.markdown import tree
from question_bank.rendering.mathml import mathml

#: Outside maths, this finds LaTeX and any dollar sign that does not start a price.
_RAW = re.compile(r"\\[a-zA-Z]+|\$(?![\d,.)]|\s*$)|\^[{\d]")


def check_typesetting(markdown: str, place: Place, report: Report) -> None:
    for node in tree(markdown.replace(r"\$", "")).walk():
        if node.type.startswith("math_"):
            try:
                mathml(node.content)
            except InputError as error:
                report.fault(place.error(f"bad LaTeX: {error}"))
        elif node.type == "text" and (raw := _RAW.search(node.content)):
            report.fault(
                place.error(
                    f"bad LaTeX: '{raw[0]}' would be printed raw. Put maths between two $ signs, "
                    r"with no space just inside them, and write a plain dollar sign as \$."
                )
            )
