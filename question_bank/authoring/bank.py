"""A bank: the built-in templates, and any folders of a user's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from question_bank.authoring.document import Place, read
from question_bank.authoring.formulas import FormulaFile, FormulaShelf, read_formula_file
from question_bank.authoring.schema import TIERS, ListSpec, NotationSpec, TemplateSpec, Tier
from question_bank.authoring.template import Template, compile_template
from question_bank.authoring.text import Text
from question_bank.errors import InputError, suggestion

_PACKAGE = Path(__file__).resolve().parent.parent
#: Inside the package once installed, and beside it in a checkout.
_SUBJECTS = (
    _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
)
BUILT_IN = _SUBJECTS / "regression"
STARTER = Path(__file__).with_name("starter.yaml")
SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    title: str
    tier: Tier
    skills: tuple[str, ...]
    outcomes: tuple[str, ...]


def load_bank(*folders: str | Path, notation: str | None = None) -> "Bank":
    """The built-in bank, with `folders` added. A later folder's file replaces an earlier one's."""
    for folder in map(Path, folders):
        if not any((folder / part).is_dir() for part in ("questions", "formulas")):
            raise InputError(f"{folder}: a bank is a folder that holds questions/ or formulas/.")
    return Bank([BUILT_IN, *map(Path, folders)], notation)


def yaml_files(folder: Path) -> list[Path]:
    found = [path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES]
    return sorted([path for path in found if not path.name.startswith(".")])


class Bank:
    """Files are read when first needed, so one question costs the same in a bank of any size."""

    def __init__(self, folders: Iterable[Path], notation: str | None = None) -> None:
        self.folders = list(
            dict.fromkeys([folder.resolve() for folder in reversed(list(folders))])
        )[::-1]
        self._compiled: dict[Path, Template] = {}
        self._specs: dict[Path, tuple[TemplateSpec, Place]] = {}
        self._lists: dict[str, tuple[ListSpec, Place]] = {}
        self._neighbours: dict[Path, Bank] = {}
        self.conventions: dict[str, dict[str, str]] = {}
        symbols: dict[str, tuple[str, Place]] = {}
        for path in self.notation_files:
            spec, place = read(path, NotationSpec)
            for name, words in spec.conventions.items():
                self.conventions[name] = self.conventions.get(name, {}) | words
            symbols |= {
                name: (text, place / "symbols" / name) for name, text in spec.symbols.items()
            }
        default = next(iter(self.conventions), "")
        self.notation = (notation or default).lower()
        if notation and self.notation not in self.conventions:
            known = ", ".join(self.conventions)
            raise InputError(f"There is no notation '{notation}'. Choose from: {known}.")
        self._words = self.conventions.get(default, {}) | self.conventions.get(self.notation, {})
        self._symbols = {
            name: Text(text, place, self._words).render(self._words)
            for name, (text, place) in symbols.items()
        }

    @property
    def notation_files(self) -> list[Path]:
        return [path for folder in self.folders if (path := folder / "notation.yaml").is_file()]

    def files(self, kind: str) -> dict[str, Path]:
        """The files under questions/, lists/ or quizzes/, by id."""
        found: dict[str, Path] = {}
        for folder in self.folders:
            here: dict[str, Path] = {}
            for path in yaml_files(folder / kind):
                if (other := here.setdefault(path.stem, path)) != path:
                    raise InputError(f"{path}: {other} has the same name. Rename one of them.")
                if not path.resolve().is_relative_to(folder):
                    raise InputError(f"{path}: it links to a file outside its bank. Copy it in.")
            found |= here
        return found

    @cached_property
    def paths(self) -> dict[str, Path]:
        return self.files("questions")

    @cached_property
    def shelf(self) -> FormulaShelf:
        files: dict[str, FormulaFile] = {}
        for folder in self.folders:
            here: dict[str, FormulaFile] = {}
            for file in map(read_formula_file, yaml_files(folder / "formulas")):
                if (other := here.setdefault(file.name, file)) is not file:
                    raise (file.place / "formula").error(
                        f"{other.place.path} defines {file.name} too. Rename one of them."
                    )
            files |= here
        return FormulaShelf(files, self._words)

    def listings(self) -> list[Listing]:
        """Every template, from easy to hard."""
        specs = {name: self._spec(path)[0] for name, path in self.paths.items()}
        found = [
            Listing(name, spec.title, spec.tier, tuple(spec.skills), tuple(spec.outcomes))
            for name, spec in specs.items()
        ]
        return sorted(found, key=lambda listing: (TIERS.index(listing.tier), listing.id))

    def template(self, name: str | Path, relative_to: Path = Path()) -> Template:
        """A template by its id, or by the path of its file."""
        if name in self.paths:
            return self._template_at(self.paths[str(name)])
        path = relative_to / name
        if path.is_file():
            return self.around(path)._template_at(path)
        if path.suffix.lower() in SUFFIXES:
            raise InputError(f"There is no file '{name}'. {suggestion(path.stem, self.paths)}")
        raise self.no_template(str(name))

    def no_template(self, name: str) -> InputError:
        mend = suggestion(Path(name).stem, self.paths)
        return InputError(
            f"There is no template '{name}'. {mend} For one of your own, give --bank and the "
            "folder that holds questions/."
        )

    def around(self, path: Path) -> "Bank":
        """This bank, with the one that the file lies in, so that it finds its own formulas."""
        kinds = ("questions", "formulas", "quizzes", "lists")
        home = next(
            (above.parent for above in path.resolve().parents[:3] if above.name in kinds), None
        )
        if home is None or home in self.folders:
            return self
        if home not in self._neighbours:
            self._neighbours[home] = Bank([*self.folders, home], self.notation)
        return self._neighbours[home]

    def sources(self, template: Template) -> dict[str, Path]:
        """The files that a template needs, by their places in a bank of its own."""
        found = {f"questions/{template.id}.yaml": template.path}
        samples = [data.sample for data in template.data_sets if data.sample]
        found |= {f"questions/{name}": path for name, path in samples}
        found |= {f"lists/{name}.yaml": place.path for name, (_, place) in self._lists.items()}
        return found | {f"formulas/{file.name}.yaml": file.place.path for file in self.shelf.used()}

    def _spec(self, path: Path) -> tuple[TemplateSpec, Place]:
        if path not in self._specs:
            self._specs[path] = read(path, TemplateSpec)
        return self._specs[path]

    def _template_at(self, path: Path) -> Template:
        if path not in self._compiled:
            spec, place = self._spec(path)
            self._compiled[path] = compile_template(
                spec, place, self.shelf, self._list, self._symbols
            )
        return self._compiled[path]

    def _list(self, name: str, place: Place) -> tuple[ListSpec, Place]:
        if name not in self._lists:
            paths = self.files("lists")
            if name not in paths:
                raise place.error(f"there is no list '{name}'. {suggestion(name, paths)}")
            self._lists[name] = read(paths[name], ListSpec)
        return self._lists[name]
