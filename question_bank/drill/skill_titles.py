"""Skills' ids as words. A skill has no title of its own, so its templates' titles lend it one."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from question_bank.model.ids import short_id, shortest_ids, subject_of
from question_bank.model.listing import Listing


def skill_titles(skills: Iterable[str], listings: Sequence[Listing]) -> dict[str, str]:
    """Each skill's title by its full id. Two skills of one name are told apart by subject."""
    names = shortest_ids(skills)
    spellings = {
        subject: _spellings([each.title for each in listings if each.subject == subject])
        for subject in set(map(subject_of, names))
    }

    def title(skill: str) -> str:
        special, words = spellings[subject_of(skill)], short_id(skill).split("-")
        spelt = [special.get(word, word) for word in words]
        if words[0] not in special:
            spelt[0] = words[0][:1].upper() + words[0][1:]
        return " ".join(spelt) + (f" ({subject_of(skill)})" if names[skill] == skill else "")

    return {skill: title(skill) for skill in names}


def _spellings(titles: list[str]) -> dict[str, str]:
    """The words that are never written plainly, such as NPV, pH and CO₂, by their plain forms."""
    written = [word for title in titles for word in _words(title)]
    plain = {unicodedata.normalize("NFKC", word).lower(): word for word in reversed(written)}
    in_lower_case = set(written)
    return {form: word for form, word in plain.items() if form not in in_lower_case}


def _words(title: str) -> list[str]:
    """A capital that only opens the title says nothing about its word."""
    words = re.findall(r"\w+", title)
    is_ordinary = bool(words) and words[0].isalpha() and words[0] == words[0].capitalize()
    return words[1:] if is_ordinary else words
