"""Tables and program output, marked up so that pages/fit.css can fit them to a narrow screen."""

import re
from html import unescape

_PRINTOUT = re.compile(r"<pre><code[^>]*>([^<]*)</code></pre>")
_NUMBER_CELL = re.compile(r"<td([^>]*>[−+$€£]?\.?\d[^\s<]*</td>)")


def with_blocks_fitted(html: str) -> str:
    html = html.replace("<table>", '<div class="fitted"><table>')
    html = html.replace("</table>", "</table></div>")
    # A browser would break 1.5e-3 at its hyphen.
    html = _NUMBER_CELL.sub(r'<td class="unbroken"\1', html)
    return _PRINTOUT.sub(_with_column_count, html)


def _with_column_count(printout: re.Match[str]) -> str:
    columns = max(map(len, unescape(printout[1]).expandtabs().split("\n")))
    return f'<div class="fitted printout" style="--columns: {columns}">{printout[0]}</div>'
