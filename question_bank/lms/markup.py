"""The files in layouts/, and the zipped content package that Canvas and QTI 2.1 share."""

import base64
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from question_bank.rendering.html import with_directions_as_characters

LAYOUTS = Path(__file__).parent / "layouts"


def _as_cdata(text: str) -> Markup:
    """Moodle's importer drops a space that is between two entities, such as two escaped tags."""
    return Markup(f"<![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]>")


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(LAYOUTS),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters["base64"] = lambda content: base64.b64encode(content).decode()
_ENVIRONMENT.filters["cdata"] = _as_cdata
_ENVIRONMENT.filters["number"] = lambda value: f"{value:.10g}"

#: Macros for small pieces of HTML. They give plain strings, which a layout escapes as any other.
fragments: Any = _ENVIRONMENT.overlay(autoescape=False).get_template("fragments.html").module


def render(layout: str, **context: object) -> str:
    return _fitted(layout, _ENVIRONMENT.get_template(layout).render(context))


def stream(layout: str, **context: object) -> Iterator[str]:
    pieces = _ENVIRONMENT.get_template(layout).generate(context)
    return (_fitted(layout, piece) for piece in pieces)


def _fitted(layout: str, markup: str) -> str:
    """QTI 2.1's schema does not allow the `dir` attribute."""
    return with_directions_as_characters(markup) if layout.startswith("qti21") else markup


def export_path(folder: Path, name: str) -> Path:
    (folder / "lms").mkdir(exist_ok=True)
    return folder / "lms" / name


@dataclass(frozen=True, slots=True)
class Resource:
    id: str
    type: str
    #: The first is the resource itself.
    paths: tuple[str, ...]
    needs: tuple[str, ...] = ()


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.resources: list[Resource] = []

    def __contains__(self, path: str) -> bool:
        return path in self._archive.NameToInfo

    def add(self, path: str, pieces: Iterable[str | bytes]) -> None:
        # An entry's default date is fixed, so one seed gives one file.
        entry = zipfile.ZipInfo(path)
        entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
        with self._archive.open(entry, "w") as file:
            for piece in pieces:
                file.write(piece.encode() if isinstance(piece, str) else piece)


@contextmanager
def package(path: Path, identifier: str, schema: str, version: str) -> Iterator[Package]:
    with zipfile.ZipFile(path, "w") as archive:
        made = Package(archive)
        yield made
        manifest = stream(
            "manifest.xml", id=identifier, schema=schema, version=version, resources=made.resources
        )
        made.add("imsmanifest.xml", manifest)
