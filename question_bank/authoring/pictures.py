"""The pictures that a template's texts name, as in `![A diagram](dag.png)`.

Every picture that any variant could show is read when the template is compiled. So one that is
missing is found at once, however seldom it would be drawn.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import product
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from question_bank.authoring.document import Place
from question_bank.authoring.parameters import Pool, Range
from question_bank.authoring.text import Context, Text
from question_bank.errors import suggestion
from question_bank.model.item import FIGURE, Picture

MAX_PICTURES = 200
_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_BANK_FOLDERS = ("questions", "formulas", "lists")

#: A match with no `address` is code or an escaped character, in which nothing is a picture.
IMAGE = re.compile(
    r"""\\. | (?P<ticks>`+) .+? (?P=ticks)
    | !\[ (?P<alt> (?: \\. | [^\[\]\\] | \[ [^\[\]]* \] )*+ ) \]
      \( \s* (?P<address> (?: <<.*?>> | <%.*?%> | \( [^()\n]* \) | [^()\n] )*+ ) \)""",
    re.VERBOSE | re.DOTALL,
)
_TITLE = re.compile(r"""\s+("[^"]*"|'[^']*')$""")


@dataclass(frozen=True, slots=True)
class PictureFile:
    path: Path
    picture: Picture


def file_name(address: str) -> str:
    """Without the title, angle brackets and %20 that Markdown allows in an address."""
    name = _TITLE.sub("", address.strip())
    return unquote(name.removeprefix("<").removesuffix(">")).strip().removeprefix("./")


def find_pictures(
    template: Place, texts: Sequence[Text], parameters: Sequence[object], notation: Context
) -> dict[str, PictureFile]:
    """By the name that the texts give each one."""
    sources = [(text.source, text.place) for text in texts] + list(_listed_texts(parameters))
    found: dict[str, PictureFile] = {}
    for source, place in sources:
        for address in _addresses_in(source, place):
            for name in _possible_names(address, place, parameters, notation):
                path = _locate(name, place, template.path)
                if name not in found:
                    found[name] = PictureFile(path, _read(name, path, place))
                if found[name].path != path:
                    raise place.error(f"{path} and {found[name].path} share a name. Rename one.")
                if len(found) > MAX_PICTURES:
                    raise place.error(f"a template may show at most {MAX_PICTURES} pictures.")
    return found


def _listed_texts(parameters: Iterable[object]) -> Iterator[tuple[str, Place]]:
    for pool in parameters:
        for entry in pool.entries if isinstance(pool, Pool) else ():
            assert isinstance(pool, Pool)
            values = entry.shown.values() if isinstance(entry.shown, dict) else [entry.shown]
            yield from [(value, pool.place) for value in values if isinstance(value, str)]


def _addresses_in(source: str, place: Place) -> list[str]:
    if "![" not in source:
        return []
    if re.search(r"!\[[^\]]*\]\s*[\[(]|^\s*\[.+\]:", IMAGE.sub("", source), re.MULTILINE):
        raise place.error("write a picture as ![what it shows](name.png), with nothing between.")
    addresses = [match["address"] for match in IMAGE.finditer(source)]
    return [a for a in addresses if a is not None and not a.startswith(FIGURE)]


def _possible_names(
    address: str, place: Place, parameters: Iterable[object], notation: Context
) -> list[str]:
    if "<<" not in address and "<%" not in address:
        return [file_name(address)]
    words = set(re.findall(r"\w+", address))
    text = Text(address, place, words)
    choices: dict[str, Sequence[object]] = {name: [word] for name, word in notation.items()}
    for parameter in parameters:
        if isinstance(parameter, Pool | Range) and parameter.name in text.names:
            choices[parameter.name] = _values(parameter)
    names = sorted(text.names)
    if not 0 < math.prod([len(choices.get(name, ())) for name in names]) <= MAX_PICTURES:
        raise place.error(
            f"a picture's name may use only parameters with a fixed list of values, {MAX_PICTURES} "
            "at most. To choose by any other value, put whole pictures inside <% if ... %>."
        )
    contexts = [dict(zip(names, v, strict=True)) for v in product(*map(choices.__getitem__, names))]
    # An entry with an empty name has no picture, and the text may test for that.
    return list(dict.fromkeys(filter(None, [file_name(text.render(c)) for c in contexts])))


def _values(parameter: Pool | Range) -> Sequence[object]:
    """Each value that text could see, or none if they cannot be listed."""
    if isinstance(parameter, Pool):
        return [entry.shown for entry in parameter.entries]
    if not isinstance(parameter.bounds, tuple):
        return []
    units = range(parameter.bounds[0], parameter.bounds[1] + 1, parameter.step)
    return [Decimal(unit).scaleb(-parameter.decimals) for unit in units[: MAX_PICTURES + 1]]


def _locate(name: str, place: Place, template: Path) -> Path:
    """It looks beside the template and in its bank, and then does so for the file that names it."""
    # This kind of path takes both kinds of slash, and a drive.
    written = PureWindowsPath(name)
    if written.anchor or ".." in written.parts or re.search(r"[:\\\x00]", name):
        raise place.error(
            f"the picture '{name[:80]}' must be a file in the bank's folder. Copy it there, and "
            "name it from that folder, as in pictures/dag.png."
        )
    if written.suffix.lower() not in _SUFFIXES:
        raise place.error(f"the picture '{name[:80]}' must end in {', '.join(_SUFFIXES)}.")
    files = [template.resolve(), place.path.resolve()]
    folders = [
        (folder, _bank_of(file)) for file in files for folder in (file.parent, _bank_of(file))
    ]
    for folder, bank in folders:
        if len(name) < 200 and (folder / name).is_file():
            if not (path := (folder / name).resolve()).is_relative_to(bank):
                raise place.error(
                    f"the picture '{name}' links to a file outside its bank. Copy it in."
                )
            return path
    near = [
        path.relative_to(folder).as_posix()
        for folder, _ in folders
        for path in sorted([*folder.glob("*"), *folder.glob("pictures/*")])
        if path.suffix.lower() in _SUFFIXES
    ]
    raise place.error(
        f"there is no picture '{name[:80]}' beside the template or in its bank's folder. "
        + (suggestion(name, near) if near else "Put it there.")
    )


def _bank_of(file: Path) -> Path:
    """For a file that is in no bank, its own folder."""
    return next((f.parent for f in file.parents[:3] if f.name in _BANK_FOLDERS), file.parent)


def _read(name: str, path: Path, place: Place) -> Picture:
    # A template with no pictures does not wait for Pillow to load.
    from question_bank.authoring.picture_files import UnusablePictureError, read_picture

    try:
        return read_picture(path)
    except UnusablePictureError as error:
        raise place.error(f"the picture '{name}' {error}") from None
