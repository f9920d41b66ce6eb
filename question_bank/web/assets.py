"""The styles, scripts and pictures that the pages load."""

from pathlib import Path

from question_bank.rendering.page import MATHS_FONT, PAGES

#: Each file by its name. They refer to each other as if they lay in one folder.
ASSETS = {
    path.name: path
    for path in [*Path(__file__).with_name("static").iterdir(), PAGES / "maths.css", MATHS_FONT]
}
#: Windows takes these from its registry, which may say text/plain. A browser then blocks the file.
FILE_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
