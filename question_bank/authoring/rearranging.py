"""Making an unknown the subject of an equation as a person would, by undoing one step at a time."""

from grader.expression import Call, Expression, Name, Number, call, names, walk

_ZERO, _ONE, _TWO = Number("0"), Number("1"), Number("2")


def rearranged(equation: Call, unknown: str) -> Expression | None:
    """None where the unknown occurs twice, since collecting its terms gives nothing readable."""
    if sum([node == Name(unknown) for node in walk(equation)]) != 1:
        return None
    side, other = sorted(equation.arguments, key=lambda node: unknown not in names(node))
    while isinstance(side, Call):
        is_first = unknown in names(side.arguments[0])
        undone = _undone(side, other, is_first=is_first)
        if undone is None:
            return None
        side, other = side.arguments[0 if is_first else 1], _tidied(undone)
    return other


def _undone(step: Call, result: Expression, *, is_first: bool) -> Call | None:
    """What the step's argument that holds the unknown must be, for the step to give `result`."""
    known = step.arguments[-1 if is_first else 0]
    match step.function:
        case "+":
            return call("-", result, known)
        case "-":
            return call("+", result, known) if is_first else call("-", known, result)
        case "*":
            return call("/", result, known)
        case "/":
            return call("*", result, known) if is_first else call("/", known, result)
        case "^" if is_first:
            return call("^", result, call("/", _ONE, known))
        case "^":
            return call("/", call("ln", result), call("ln", known))
        case "sqrt":
            return call("^", result, _TWO)
        case "negative" | "ln" | "exp":
            return call({"ln": "exp", "exp": "ln"}.get(step.function, "negative"), result)
    return None


def _tidied(step: Call) -> Expression:
    """Without the 0 or 1 that an equation such as `... = 0` leaves behind."""
    match step.function, step.arguments:
        case ("+", (Number("0"), kept)) | ("-", (kept, Number("0"))) | ("*", (Number("1"), kept)):
            return kept
        case "-", (Number("0"), kept):
            return call("negative", kept)
        case "*" | "/" | "negative", (Number("0"), *_):
            return _ZERO
    return step
