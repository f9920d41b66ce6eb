"""Binding many PDFs into one for the printer."""

from collections.abc import Iterable
from pathlib import Path

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

#: These lead back into the single paper's own structure.
_LEFT_OUT = ("/StructParents", "/Tabs", "/Annots")


def bind(papers: Iterable[Path], target: Path) -> None:
    """Each paper starts on a new sheet when the file is printed on both sides."""
    writer = PdfWriter()
    for path in papers:
        reader = PdfReader(path)
        for page in reader.pages:
            writer.add_page(page, _LEFT_OUT)
        if len(reader.pages) % 2:
            writer.add_blank_page()
        writer.reset_translation(reader)  # Otherwise the writer keeps every reader in memory.
    writer.create_viewer_preferences()[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge")
    writer.compress_identical_objects()  # A picture that every paper has is stored once.
    writer.write(target)
