"""Self-contained web pages, from the markup in pages/."""

import base64
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from question_bank.model.item import Illustration
from question_bank.rendering.html import MathsWriter, to_html, unwrapped
from question_bank.rendering.maths_lines import breakable
from question_bank.rendering.solution import marks_text
from question_bank.rendering.svg_plots import svg_plot
from question_bank.rendering.wide_blocks import with_blocks_fitted

PAGES = Path(__file__).parent / "pages"
MATHS_FONT = Path(__file__).parent / "fonts" / "maths.woff2"


def _encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()


def page_filters(mathml: MathsWriter) -> dict[str, Any]:
    """The jinja filters of every page. `mathml` gives the plain <math> element for some LaTeX."""

    def maths(latex: str, display: bool) -> str:
        return breakable(mathml(latex, display), display)

    def markdown(text: str, illustrations: Sequence[Illustration] = ()) -> Markup:
        return Markup(with_blocks_fitted(to_html(text, illustrations, maths=maths, plot=svg_plot)))

    def inline(text: str, illustrations: Sequence[Illustration] = ()) -> Markup:
        return Markup(unwrapped(str(markdown(text, illustrations))))

    return {
        "markdown": markdown,
        "inline": inline,
        "marks": marks_text,
        "number": lambda value, decimals=2: f"{round(value, decimals) + 0:g}".replace("-", "−"),
        "base64": lambda text: _encoded(text.encode()),
    }


@cache
def _environment(own_pages: Path) -> Environment:
    # The filters are also used in a browser, where the converter from LaTeX cannot be loaded.
    from question_bank.rendering.mathml import mathml

    environment = Environment(
        loader=FileSystemLoader([own_pages, PAGES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(page_filters(mathml))
    environment.globals["maths_font"] = Markup(_encoded(MATHS_FONT.read_bytes()))
    return environment


def render_page(page: Path, **context: object) -> str:
    return _environment(page.parent).get_template(page.name).render(context)
