"""Where a wrong formula differs from the right one, and that difference in plain words."""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from grader.discovery.variants import Path, Values
from grader.expression import Call, Expression, Number, names, source, walk
from grader.key import NumberKey
from grader.precision import Precision, as_shown
from grader.program import evaluate
from grader.stored import parse_stored

_SHOWN = Precision(4, is_significant=True)
_LONGEST_ID = 60
_SIGNS = {"sqrt(": "√(", "*": " × ", "/": " / ", "-": "−"}
_SIGNS_IN_WORDS = {"+": "plus", "−": "minus", "×": "times", "/": "over", "√": "root", "^": "power"}
_STEPS = {
    "sqrt": "the square root",
    "ln": "the logarithm",
    "log10": "the logarithm",
    "abs": "the absolute value",
    "negative": "the negative",
}


class Difference(NamedTuple):
    #: The same in both formulas.
    path: Path
    right: Expression
    wrong: Expression


def nearest_route(key: NumberKey, wrong: Expression) -> Expression:
    """The way to the right answer from which the wrong formula differs least."""

    def distance(route: Expression) -> int:
        found = differences(route, wrong)
        return sum([len(set(walk(each.right)) ^ set(walk(each.wrong))) + 1 for each in found])

    return min(map(parse_stored, (key.method, *key.routes)), key=distance)


def differences(right: Expression, wrong: Expression, path: Path = ()) -> list[Difference]:
    """The smallest steps that differ and still make sense by themselves."""
    if right == wrong:
        return []
    whole = [Difference(path, right, wrong)]
    if not (isinstance(right, Call) and isinstance(wrong, Call)):
        return whole
    if right.function != wrong.function or len(right.arguments) != len(wrong.arguments):
        return whole
    if wrong in walk(right) or right in walk(wrong) or right.arguments == wrong.arguments[::-1]:
        return whole
    pairs = list(zip(right.arguments, wrong.arguments, strict=True))
    if any(one != other and Number in (type(one), type(other)) for one, other in pairs):
        return whole
    return [each for index, pair in enumerate(pairs) for each in differences(*pair, (*path, index))]


def title_of(right: Expression, wrong: Expression) -> str:
    """Such as "Used n + k for n − k"."""
    first, *rest = _phrases(right, wrong) or ["used the right formula"]
    text = ", and ".join([first, *rest])
    return text[0].upper() + text[1:]


def explanation_of(right: Expression, wrong: Expression, values: Values | None = None) -> str:
    """For a student. With their `values`, it says what each step comes to."""
    sentences = [f"It looks as if you {', and '.join(_phrases(right, wrong))}."]
    for each in {each[1:]: each for each in differences(right, wrong)}.values():
        results = [evaluate(step, values) for step in each[1:]] if values else []
        if each.path and results and None not in results:
            good, bad = [
                as_shown(_SHOWN.briefly(result)) for result in results if result is not None
            ]
            sentences.append(f"Here that step gives {bad} where it should give {good}.")
    return " ".join([*sentences, f"The right formula is {plainly(right)}."])


def id_of(title: str) -> str:
    """Where the words alone could stand for another title too, a checksum follows them."""
    spelt = re.sub(
        r"\W", lambda sign: f" {_SIGNS_IN_WORDS.get(sign[0], '')} ", title.replace("²", " squared")
    )
    name = "-".join(spelt.replace("_", " ").lower().split())
    is_ambiguous = "(" in title or len(name) > _LONGEST_ID
    return (
        f"{name[:_LONGEST_ID].rstrip('-')}-{zlib.crc32(title.encode()) % 10_000:04}"
        if is_ambiguous
        else name
    )


def plainly(formula: Expression) -> str:
    """As it might be typed, but with the usual signs. It has no Markdown in it."""
    text = re.sub(r"\^2(?![\d.])", "²", source(formula))
    for sign, usual in _SIGNS.items():
        text = text.replace(sign, usual)
    return text


def _phrases(right: Expression, wrong: Expression) -> list[str]:
    found = list(dict.fromkeys([each[1:] for each in differences(right, wrong)]))
    if len(found) == 2 and found[0] == found[1][::-1]:
        return [f"swapped {plainly(found[0][0])} and {plainly(found[0][1])}"]
    if wrong in walk(right) and names(wrong) and not any(_step_left_out(right, wrong)):
        return [f"stopped at {plainly(wrong)}"]
    return [_phrase(*pair) for pair in found]


def _phrase(right: Expression, wrong: Expression) -> str:
    for step in _step_left_out(right, wrong):
        return f"did not take {step} of {plainly(wrong)}"
    for step in _step_left_out(wrong, right):
        return f"took {step} of {plainly(right)}"
    match right, wrong:
        case Call("/", given), Call("/", used) if given == used[::-1]:
            return f"turned {plainly(right)} upside down"
        case Call("*", factors), _ if wrong in factors:
            return f"left out the factor {plainly(factors[factors[0] == wrong])}"
        case Call("/", (top, bottom)), _ if wrong == top:
            return f"did not divide by {plainly(bottom)}"
        case _, Call("*" | "/" as operator, (kept, extra)) if kept == right:
            verb = "multiplied" if operator == "*" else "divided"
            return f"{verb} {plainly(right)} by {plainly(extra)}"
    return f"used {plainly(wrong)} for {plainly(right)}"


def _step_left_out(outer: Expression, inner: Expression) -> Iterator[str]:
    """The name of the one step that leads from `inner` to `outer`, if it has a name."""
    match outer:
        case Call("^", (base, Number("2"))) if base == inner:
            yield "the square"
        case Call(function, (argument,)) if argument == inner and function in _STEPS:
            yield _STEPS[function]
