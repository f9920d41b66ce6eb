"""Reading a typed formula in a known set of variables."""

import re
from collections import Counter
from collections.abc import Mapping

from grader.expression import (
    Call,
    Expression,
    ExpressionError,
    Name,
    names,
    parse,
    source,
    substitute,
    walk,
)
from grader.functions import FUNCTIONS
from grader.lists import list_function
from grader.reading.spelling import UnreadableError, plain
from grader.reading.wording import WORD, is_loaded

Spellings = Mapping[str, tuple[str, ...]]

GREEK = dict(
    zip(
        "αβγδεθκλμνπρστφχω",
        "alpha beta gamma delta epsilon theta kappa lambda mu nu pi rho sigma tau phi chi "
        "omega".split(),
        strict=True,
    )
)
#: A bar or a hat, which plain spelling drops.
ACCENT = re.compile(r"\\(?:bar|hat|overline)|[\u0302\u0304\u0305]")

#: Every function that a key can use, and some other names for them.
_FUNCTIONS = {name: name for name in FUNCTIONS if name.isidentifier() and name != "negative"}
_FUNCTIONS |= {word: f" {word} " for word in ("and", "or", "not")}
_FUNCTIONS |= {"log": "ln", "log_10": "log10", "binom": "comb", "choose": "comb"}
_OF_SEVERAL = "|".join(
    [name for name, f in FUNCTIONS.items() if f.most > 1 and name.isidentifier()]
)
_TAKES_SEVERAL = re.compile(rf"(?i)(?:{_OF_SEVERAL}|binom|choose) ?\(")
_INNERMOST_BARS = re.compile(r"\|([^|]*[\w)!] ?)\|")
#: In "ln x^2" and "sin xy" it is not clear how much the function takes.
_UNCLEAR_ARGUMENT = re.compile(r"(?i)\b(?:ln|log|sqrt|exp|sin|cos|tan) [a-z]\w* ?\^")


def compact(text: str) -> str:
    """The spelling in which variables are recognised: v^{2}, v² and v ^ 2 are all v^2."""
    text = re.sub(r"_\((\w+)\)", r"_\1", plain(text).translate(str.maketrans(GREEK)))
    text = re.sub(r" ?\^ ?\((\d+)\)(?!\d)| ?\^ ?(\d+)", lambda m: f"^{m[1] or m[2]}", text)
    return re.sub(r"(?i)\b([a-z])[- ]?squared?\b", r"\1^2", text)


def as_typed(expression: Expression, spellings: Spellings) -> str:
    """The formula with each variable in its usual spelling."""
    return source(substitute(expression, {name: Name(ways[0]) for name, ways in spellings.items()}))


def read_formula(text: str, spellings: Spellings) -> list[list[Expression]]:
    """For each side of an equation, its readings: several where the like of a/b(c) is unclear.

    A first side that is not a formula in the variables is taken for a label.
    """
    if ACCENT.search(text.rpartition("=")[2]) and _shared(spellings):
        raise UnreadableError(f"its bars and hats are unclear, so write `{_usual(spellings)}`")
    first, *others = _sides(compact(text).rstrip(". ").lstrip("="))
    if others and not re.search(r"[-+*/]\s*[\d(]|[\d)]\s*[-+*/]|/", first):
        words = [word for word in re.findall(WORD, first) if word not in _FUNCTIONS.values()]
        if re.search(r"[!<>≠]", first) or any(map(is_loaded, words)):
            raise UnreadableError("its label may change the formula, so write the formula alone")
        return [_readings(side, spellings) for side in others]
    return [_readings(side, spellings) for side in (first, *others)]


def _sides(text: str) -> list[str]:
    """An equals sign inside brackets belongs to a condition, and parts nothing."""
    sides, depth = [""], 0
    for character in text:
        depth += (character == "(") - (character == ")")
        if character == "=" and not depth:
            sides.append("")
        else:
            sides[-1] += character
    return sides


def _readings(text: str, spellings: Spellings) -> list[Expression]:
    if _UNCLEAR_ARGUMENT.search(text):
        raise UnreadableError("a function needs brackets around what it applies to")
    while _INNERMOST_BARS.search(text):
        text = _INNERMOST_BARS.sub(r"(abs(\1))", text, count=1)
    if "x" not in [way.lower() for ways in spellings.values() for way in ways]:
        text = re.sub(r"(?<=\))\s*[xX]\s*(?=\()", "*", text)
    ways = [re.sub(r"(?<=\d),(?=\d)", ".", text)]
    if _TAKES_SEVERAL.search(text) and ";" not in text:
        ways = [text]  # In max(x - 1,0) the comma parts the arguments.
    ways += [re.sub(r"(?i)log(?= ?\()", "log10", way) for way in ways]
    spelled = [_with_factorials(_with_names(way.replace(";", ","), spellings)) for way in ways]
    try:
        readings = [
            parse(s, tight=tight) for s in dict.fromkeys(spelled) for tight in (False, True)
        ]
    except ExpressionError as error:
        raise UnreadableError(str(error)) from None
    if not all(set(names(reading)) <= spellings.keys() for reading in readings):
        raise UnreadableError("a function needs brackets around what it applies to")
    if any(list_function(node.function, len(node.arguments)) for node in _calls(readings)):
        raise UnreadableError("min and max need two or more values to choose between")
    return list(dict.fromkeys(readings))


def _calls(readings: list[Expression]) -> list[Call]:
    return [node for reading in readings for node in walk(reading) if isinstance(node, Call)]


def _with_names(text: str, spellings: Spellings) -> str:
    """Each variable as its name in brackets, so that nk and k(1 - p) are products."""
    shared = _shared(spellings)
    variables = {
        w: f"({name})" for name, ways in spellings.items() for w in ways if w not in shared
    }
    variables |= {ways[0]: f"({name})" for name, ways in spellings.items()}
    is_e_taken = "e" in map(str.lower, variables)
    exact = _FUNCTIONS | ({} if is_e_taken else {"e^": "(exp(1))^"}) | variables
    any_case = {way.lower(): meaning for way, meaning in exact.items()}
    longest_first = "|".join(map(re.escape, sorted(exact, key=len, reverse=True)))
    power_of_ten = "(?!)" if is_e_taken else r"(?<=\d)e[-+]?\d+"

    def meaning(found: re.Match[str]) -> str:
        known = found["power"] or exact.get(found[0]) or any_case.get(found[0].lower())
        if not known:
            usual = _usual(spellings)
            raise UnreadableError(f"it uses something other than arithmetic and `{usual}`")
        return known

    return re.sub(
        rf"(?i)(?P<power>{power_of_ten})|(?:{longest_first})(?:(?<=\^)|(?![\d_]))"
        r"|[^-+*/^().,!<>=≤≥≠\d ]",
        meaning,
        text,
    )


def _with_factorials(text: str) -> str:
    """The text with factorial(n) for n!. Every variable is in brackets by now."""
    while found := re.search(r"(?:[\d.]+|\))!(?![=!])", text):
        start, end = found.start(), found.end() - 1
        while start and text.count("(", start, end) < text.count(")", start, end):
            start -= 1
        start = len(re.sub(r"[a-z]\w*$", "", text[:start]))  # The name of a function goes with it.
        text = f"{text[:start]}(factorial({text[start:end]})){text[end + 1 :]}"
    return text


def _shared(spellings: Spellings) -> set[str]:
    """The spellings that more than one variable has."""
    counts = Counter([way for ways in spellings.values() for way in ways])
    return {way for way, count in counts.items() if count > 1}


def _usual(spellings: Spellings) -> str:
    return ", ".join([ways[0] for ways in spellings.values()])
