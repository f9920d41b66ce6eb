import base64
import io
import re
import zipfile

from PIL import Image
from pypdf import PdfReader

COLOURS = {
    "stem": (200, 0, 0),
    "part": (0, 200, 0),
    "hint": (0, 0, 200),
    "solution": (200, 200, 0),
    "why": (0, 200, 200),
    "right": (200, 0, 200),
    "wrong": (100, 100, 100),
}
ASKED = {"stem", "part", "right", "wrong"}
EXPLAINED = {"solution", "why"}


def name_of(content):
    """Which picture these bytes are, or None if they are none."""
    if not content.startswith((b"\x89PNG", b"\xff\xd8")):
        return None
    pixel = Image.open(io.BytesIO(content)).convert("RGB").getpixel((20, 20))
    return next(
        name
        for name, colour in COLOURS.items()
        if max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 10
    )


def embedded_in(text):
    encoded = re.findall(r'(?:src="data:image/\w+;base64,|encoding="base64">)([\w+/=]+)', text)
    return {name_of(base64.b64decode(each)) for each in encoded}


def pictures_in(path):
    """Every copy in a zip file, or each picture of any other file."""
    if path.suffix == ".pdf":
        return list(
            {name_of(image.data) for page in PdfReader(path).pages for image in page.images}
        )
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return list(filter(None, [name_of(archive.read(name)) for name in archive.namelist()]))
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        names = re.findall(r"!\[.*?\]\((.*?)\)", text)
        return list({name_of((path.parent / name).read_bytes()) for name in names})
    return list(embedded_in(text))
