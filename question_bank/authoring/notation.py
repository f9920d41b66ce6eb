"""The words that `<< TSS >>` prints and the symbols of the working, subject by subject."""

from collections.abc import Collection, Iterable

from question_bank.authoring.namespace import Namespace
from question_bank.authoring.subjects import Subject
from question_bank.authoring.text import Text


class Notation:
    """A subject that lacks the chosen convention keeps to its first."""

    def __init__(self, namespace: Namespace, convention: str) -> None:
        self._namespace = namespace
        self.convention = convention

    def words(self, subject: Subject) -> dict[str, str]:
        used = self._namespace.used_by(subject)
        theirs = _nearest_wins(map(self._own_words, used))
        if subject.role == "unnamed":
            # Its conventions add to the built-in ones, so its first is not the default for those.
            return _first_convention(subject) | theirs | self._chosen(subject)
        return theirs | self._own_words(subject)

    def symbols(self, subject: Subject, borrowed_from: Collection[Subject]) -> dict[str, str]:
        """Of a subject that `uses` does not name, they count only if it is borrowed from.

        A portfolio's `total` is no total sum of squares just because regression is built in.
        """
        return _nearest_wins(map(self._own_symbols, self._sources(subject, borrowed_from)))

    def neutral_words(self, subject: Subject, borrowed_from: Collection[Subject]) -> str:
        """The words that a typed answer may use as it may use the question's own."""
        specs = [source.notation[0] for source in self._sources(subject, borrowed_from)]
        return " ".join(dict.fromkeys([word for spec in specs for word in spec.neutral_words]))

    def _sources(self, subject: Subject, borrowed_from: Collection[Subject]) -> list[Subject]:
        used = self._namespace.used_by(subject)
        named = (subject.id, *(subject.uses or ()))
        lenders = [other for other in used if other.id in named or other in borrowed_from]
        extending = [bank for bank in self._namespace.amending(subject) if bank.id == subject.id]
        return [*extending, subject, *lenders]

    def _own_symbols(self, subject: Subject) -> dict[str, str]:
        (spec, place), words = subject.notation, self.words(subject)
        return {
            name: Text(text, place / "symbols" / name, words).render(words)
            for name, text in spec.symbols.items()
        }

    def _own_words(self, subject: Subject) -> dict[str, str]:
        words = _first_convention(subject) | self._chosen(subject)
        amended: dict[str, str] = {}
        for bank in self._namespace.amending(subject):
            for word, letters in self._chosen(bank).items():
                if word in words and amended.setdefault(word, letters) != letters:
                    raise (bank.notation[1] / "conventions" / self.convention).error(
                        f"another bank also changes the built-in word {word}. Give a subject.yaml "
                        "to the bank that should not, or leave it out."
                    )
        return words | amended

    def _chosen(self, subject: Subject) -> dict[str, str]:
        return subject.notation[0].conventions.get(self.convention, {})


def _first_convention(subject: Subject) -> dict[str, str]:
    return next(iter(subject.notation[0].conventions.values()), {})


def _nearest_wins(nearest_first: Iterable[dict[str, str]]) -> dict[str, str]:
    return {name: text for table in reversed(list(nearest_first)) for name, text in table.items()}
