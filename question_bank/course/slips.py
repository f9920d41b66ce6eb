"""Links as printed slips, each with a QR code."""

from collections.abc import Sequence
from pathlib import Path

import segno
from markupsafe import Markup

from question_bank.course.people import Person
from question_bank.rendering.page import render_page


def slips_page(title: str, links: Sequence[tuple[Person, str]]) -> str:
    """A self-contained page to print and cut up."""
    slips = [
        (person, link, Markup(segno.make(link, error="m").svg_inline(omitsize=True, border=4)))
        for person, link in links
    ]
    return render_page(Path(__file__).with_name("pages") / "slips.html", title=title, slips=slips)
