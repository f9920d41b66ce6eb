"""A discovery as maths: both formulas with their differences marked, and one student's numbers."""

from collections.abc import Callable
from dataclasses import dataclass

from grader.discovery.variants import Path, replaced_at, step_at
from grader.discovery.wording import differences
from grader.expression import Call, Expression, Name, Number, binding_of
from grader.precision import Precision
from grader.program import evaluate
from question_bank.authoring.latex import latex
from question_bank.authoring.symbols import symbol_of
from question_bank.results.discoveries import ClassDiscovery

_GIVEN = Precision(7, is_significant=True)
#: They are legible on a light page and on a dark one.
_GREEN, _RED = "34,150,83", "226,74,51"


@dataclass(frozen=True, slots=True, kw_only=True)
class DiscoveryView:
    discovery: ClassDiscovery
    #: These are Markdown.
    right: str
    wrong: str
    right_worked: str
    wrong_worked: str
    #: The entry of amendments.yaml that adopts it.
    amendment: str


def view_of(discovery: ClassDiscovery) -> DiscoveryView:
    right, wrong, example = discovery.mistake.right, discovery.mistake.wrong, discovery.example
    paths = [each.path for each in differences(right, wrong)]

    def number(name: str) -> str:
        # A list, and an equation's unknown, keep their names.
        if name not in example.values:
            return _symbol(name)
        text = _as_latex(_GIVEN.briefly(example.values[name]))
        return f"({text})" if text.startswith("-") else text

    def worked(formula: Expression, colour: str) -> str:
        result = evaluate(formula, example.values)
        shown = example.key.precision.printed(example.given if result is None else result)
        return f"$${_marked(formula, paths, colour, number, numeric=True)} = {_as_latex(shown)}$$"

    return DiscoveryView(
        discovery=discovery,
        right=f"$${_marked(right, paths, _GREEN, _symbol, numeric=False)}$$",
        wrong=f"$${_marked(wrong, paths, _RED, _symbol, numeric=False)}$$",
        right_worked=worked(right, _GREEN),
        wrong_worked=worked(wrong, _RED),
        amendment=f'- {{question: {discovery.column}, expression: "{discovery.expression}"}}',
    )


def _symbol(name: str) -> str:
    return symbol_of(name, {})


def _as_latex(number: str) -> str:
    return latex(Number(number), _symbol)


def _marked(
    formula: Expression,
    paths: list[Path],
    colour: str,
    symbol: Callable[[str], str],
    *,
    numeric: bool,
) -> str:
    """Each step that differs is written by itself, and stands in the formula as a name would."""
    written, outline = {}, formula
    for path in paths:
        step = step_at(formula, path)
        text = latex(step, symbol, numeric=numeric)
        text = rf"\left({text}\right)" if _needs_brackets(formula, path) else text
        written[str(path)] = rf"{{\color[RGB]{{{colour}}}\boldsymbol{{{text}}}}}"
        outline = replaced_at(outline, path, Name(str(path)))
    return latex(outline, lambda name: written.get(name) or symbol(name), numeric=numeric)


def _needs_brackets(formula: Expression, path: Path) -> bool:
    if not path:
        return False
    parent, step = step_at(formula, path[:-1]), step_at(formula, path)
    if not isinstance(parent, Call) or parent.function not in ("+", "-", "*", "/", "^", "negative"):
        return False
    if parent.function == "/":
        # A fraction within a fraction is written with a slash, which needs them.
        above = step_at(formula, path[:-2])
        is_inner = len(path) > 1 and isinstance(above, Call) and above.function == "/"
        return is_inner and binding_of(step) <= binding_of(parent)
    return binding_of(step) < binding_of(parent) + (
        parent.function == "^" or (path[-1] > 0 and parent.function == "-")
    )
