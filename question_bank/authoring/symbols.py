"""How names are written in maths, and typed by students."""

from collections.abc import Mapping

from grader.reading.formula import ACCENT, GREEK, compact


def symbol_of(name: str, symbols: Mapping[str, str]) -> str:
    """The author's LaTeX for the name, or a plain one made from the name itself."""
    if name in symbols:
        return symbols[name]
    base, _, rest = name.rpartition(".")[2].partition("_")
    if base in GREEK.values() or len(base) == 1:
        letter = f"\\{base}" if base in GREEK.values() else base
        return rf"{letter}_{{\text{{{rest.replace('_', ' ')}}}}}" if rest else letter
    return rf"\text{{{name.rpartition('.')[2].replace('_', ' ')}}}"


def spellings_of(name: str, symbols: Mapping[str, str]) -> tuple[str, ...]:
    """The ways to type a variable, the usual one first."""
    typed = compact(symbols[name]).replace(" ", "") if name in symbols else name
    # Without its bar or hat, a symbol may be another variable's.
    is_plain = typed.isidentifier() and not ACCENT.search(symbols.get(name, ""))
    ways = [typed, name] if is_plain else [name, typed]
    return tuple(dict.fromkeys([*ways, *[way.replace("_", "") for way in ways]]))
