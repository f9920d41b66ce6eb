"""An author's PNG, JPEG or SVG file, made into pixels that every output can show.

Nothing but pixels is kept. So an SVG can run no script and load no file wherever the picture ends
up, and no name or metadata can give an answer away.
"""

import hashlib
import io
import math
import re
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ParseError, fromstring

from PIL import Image, ImageOps

from question_bank.model.item import Picture

MAX_BYTES = 5_000_000
MAX_PIXELS = 50_000_000
#: A picture is shown no wider and no higher than this, in inches.
_LARGEST = (6.0, 4.5)
#: Detail that is finer than this is dropped, since each paper and each variant may hold a copy.
_MOST_DOTS_PER_INCH = 250
_SCREEN_DOTS_PER_INCH = 96
_SVG_LAYOUT = Path(__file__).with_name("svg_page.typ")
_CSS_ADDRESS = re.compile(r"""(?:url\(|@import\s(?!\s*url))\s*["']?([^"');\s]*)""", re.IGNORECASE)


class UnusablePictureError(Exception):
    """The message completes a sentence that starts with the picture's name."""


def read_picture(path: Path) -> Picture:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnusablePictureError(f"cannot be read ({error.strerror}).") from None
    if len(content) > MAX_BYTES:
        raise UnusablePictureError(f"is larger than the limit of {MAX_BYTES:,} bytes. Shrink it.")
    if path.suffix.lower() == ".svg":
        return _from_pixels(_drawn_svg(content), _MOST_DOTS_PER_INCH)
    return _from_pixels(content)


def _from_pixels(content: bytes, drawn_at: float | None = None) -> Picture:
    """`drawn_at` is in dots per inch. Without it, the file's own figure gives the size."""
    image, is_photograph = _opened(content)
    stated = drawn_at or float(image.info.get("dpi", [0])[0])
    dots_per_inch = stated if _SCREEN_DOTS_PER_INCH < stated <= 2400 else _SCREEN_DOTS_PER_INCH
    dots_per_inch = max(dots_per_inch, image.width / _LARGEST[0], image.height / _LARGEST[1])
    inches = image.width / dots_per_inch
    plain, saved = _on_white(image), io.BytesIO()
    share_kept = _MOST_DOTS_PER_INCH / dots_per_inch
    plain.thumbnail((math.ceil(image.width * share_kept), math.ceil(image.height * share_kept)))
    plain.save(saved, "jpeg" if is_photograph else "png", quality=90, optimize=True)
    return Picture(
        name=hashlib.sha256(content).hexdigest()[:16],
        format="jpeg" if is_photograph else "png",
        content=saved.getvalue(),
        width=max(0.02, round(inches, 2)),
    )


def _opened(content: bytes) -> tuple[Image.Image, bool]:
    """The image, turned upright, and whether it is a JPEG."""
    too_many = UnusablePictureError(f"has more than {MAX_PIXELS:,} pixels. Shrink it.")
    try:
        # Pillow's own warning about size starts above our limit.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG"])
            if image.width * image.height > MAX_PIXELS:
                raise too_many
            return ImageOps.exif_transpose(image), image.format != "PNG"
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        raise UnusablePictureError("is damaged, or is no PNG or JPEG. Save it again.") from None


def _on_white(image: Image.Image) -> Image.Image:
    """Black lines on a clear ground would not show on a dark page."""
    if image.mode == "I;16":  # Pillow would clip these shades, and not scale them.
        image = image.point(lambda shade: shade / 257)
    coloured, plain = image.convert("RGBA"), Image.new("RGB", image.size, "white")
    plain.paste(coloured, mask=coloured)
    return plain


def _drawn_svg(content: bytes) -> bytes:
    """A PNG. Typst draws it in a folder that holds nothing else, and uses no network."""
    _check_svg(content)
    try:
        import typst
    except ImportError:
        raise UnusablePictureError(
            "needs the typst package, which is not installed. Save the picture as a PNG."
        ) from None
    with TemporaryDirectory(prefix="qbank-") as scratch:
        folder = Path(scratch)
        (folder / "picture.svg").write_bytes(content)
        (folder / "page.typ").write_bytes(_SVG_LAYOUT.read_bytes())
        size = {"width": str(_LARGEST[0]), "height": str(_LARGEST[1])}
        try:
            png = typst.compile(
                folder / "page.typ",
                root=folder,
                format="png",
                ppi=_MOST_DOTS_PER_INCH,
                sys_inputs=size,
            )
        except typst.TypstError as error:
            raise UnusablePictureError(f"cannot be drawn: {error.message}.") from None
    assert isinstance(png, bytes)
    return png


def _check_svg(content: bytes) -> None:
    """Whatever is refused here would otherwise be missing from the picture, without a word."""
    try:
        root = fromstring(content)
    except (ParseError, ValueError, LookupError):
        raise UnusablePictureError("is not plain SVG. Save it as plain SVG, or as a PNG.") from None
    for element in root.iter():
        if _tag(element) == "script":
            raise UnusablePictureError("holds a script, which is never run. Remove it.")
        # In a switch, the next child is drawn in its place.
        if _tag(element) != "switch" and "foreignObject" in map(_tag, element):
            raise UnusablePictureError("holds HTML, which cannot be drawn. Save it as a PNG.")
        for address in _addresses(element):
            if not address.strip().startswith(("#", "data:")):
                raise UnusablePictureError(
                    f"refers to '{address[:60]}', which is never loaded. Embed it, or remove it."
                )


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _addresses(element: Element) -> list[str]:
    """What the element would load. A link loads nothing."""
    styles = [*element.attrib.values(), element.text or "" if _tag(element) == "style" else ""]
    linked = [value for name, value in element.attrib.items() if name.endswith("href")]
    return _CSS_ADDRESS.findall(" ".join(styles)) + ([] if _tag(element) == "a" else linked)
