"""The mistakes that a key lists, whatever its kind."""

from grader.key import ChoiceKey, Key, WrittenKey


def listed_mistakes(key: Key) -> dict[str, str]:
    """Each one's title, by the id that the key has for it."""
    if isinstance(key, WrittenKey):
        return {}
    if isinstance(key, ChoiceKey):
        return {m: t for o in key.options for m, t in zip(o.mistakes, o.titles, strict=False)}
    return {mistake.id: mistake.title for mistake in key.mistakes}
