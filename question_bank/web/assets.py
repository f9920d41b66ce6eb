"""The styles, scripts and pictures that the pages load."""

from pathlib import Path

from question_bank.rendering.page import MATHS_FONT, PAGES

_OWN = Path(__file__).with_name("static").iterdir()
_OF_EVERY_PAGE = [PAGES / name for name in ("fit.css", "fit.js", "maths.css")]
#: Each file by its name. They refer to each other as if they lay in one folder.
ASSETS = {path.name: path for path in [*_OWN, *_OF_EVERY_PAGE, MATHS_FONT]}
#: Windows takes these from its registry, which may say text/plain. A browser then blocks the file.
FILE_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
