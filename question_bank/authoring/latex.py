"""Expressions as LaTeX, for worked solutions and formula options."""

from collections.abc import Callable

from grader.expression import BINDING, ENTRY, LIST, Call, Expression, Name, Number, binding_of, call

_OPERATORS = {
    "<=": r"\le",
    ">=": r"\ge",
    "==": "=",
    "!=": r"\ne",
    "and": r"\text{ and }",
    "or": r"\text{ or }",
}
_FORMS = {
    "sqrt": r"\sqrt{{{}}}",
    "abs": r"\left|{}\right|",
    "comb": r"\binom{{{}}}{{{}}}",
    "factorial": "({})!",
    "ln": r"\ln({})",
    "exp": r"\exp({})",
    "log10": r"\log_{{10}}({})",
    "sin": r"\sin({})",
    "cos": r"\cos({})",
    "tan": r"\tan({})",
    "sign": r"\operatorname{{sgn}}({})",
    "floor": r"\left\lfloor {} \right\rfloor",
    "ceil": r"\left\lceil {} \right\rceil",
    "whole": r"{}\text{{ is whole}}",
    "if": r"\left({1}\text{{ if }}{0}\text{{, otherwise }}{2}\right)",
    "round": r"\left({}\text{{, rounded}}\right)",
    "significant": r"\left({}\text{{, rounded}}\right)",
    "range": r"{}, \dots, {}",
    "f_tail": r"P(F_{{{1},\,{2}}} > {0})",
    "f_cdf": r"P(F_{{{1},\,{2}}} \le {0})",
    "f_quantile": r"F_{{{1},\,{2}}}^{{-1}}({0})",
    "t_tail": r"P(t_{{{1}}} > {0})",
    "t_cdf": r"P(t_{{{1}}} \le {0})",
    "t_quantile": r"t_{{{1}}}^{{-1}}({0})",
    "chi2_tail": r"P(\chi^2_{{{1}}} > {0})",
    "chi2_cdf": r"P(\chi^2_{{{1}}} \le {0})",
    "chi2_quantile": r"(\chi^2_{{{1}}})^{{-1}}({0})",
    "binomial_pmf": r"P(\text{{Binomial}}({1},\,{2}) = {0})",
    "binomial_cdf": r"P(\text{{Binomial}}({1},\,{2}) \le {0})",
    "poisson_pmf": r"P(\text{{Poisson}}({1}) = {0})",
    "poisson_cdf": r"P(\text{{Poisson}}({1}) \le {0})",
    "normal_cdf": r"\Phi({})",
    "normal_quantile": r"\Phi^{{-1}}({})",
}


def latex(expression: Expression, symbol: Callable[[str], str], *, numeric: bool = False) -> str:
    """`symbol` spells each name. With `numeric` they stand for numbers, so products get a sign."""

    def bracketed(node: Expression) -> str:
        text = written(node)
        return rf"\left({text}\right)" if r"\frac" in text or r"\sum" in text else f"({text})"

    def operand(node: Expression, least: int) -> str:
        is_fraction = isinstance(node, Call) and node.function == "/"
        return written(node) if is_fraction or _binding(node) >= least else bracketed(node)

    def later_operand(node: Expression, least: int) -> str:
        text = operand(node, least)
        return bracketed(node) if text.startswith("-") else text

    def product(left: Expression, right: Expression) -> str:
        first, second = operand(left, BINDING["*"]), later_operand(right, BINDING["*"])
        if second.startswith(("(", r"\left(")):
            return first + second
        needs_sign = numeric or second[0].isdigit() or second.startswith(r"\frac")
        return rf"{first} \times {second}" if needs_sign else rf"{first}\,{second}"

    def storey(node: Expression) -> str:
        """A fraction within a fraction takes a slash, which keeps its letters large."""
        if not (isinstance(node, Call) and node.function == "/"):
            return written(node)
        top, bottom = node.arguments
        is_plain = _binding(bottom) > BINDING["negative"]
        return f"{operand(top, BINDING['*'])}/{written(bottom) if is_plain else bracketed(bottom)}"

    def written(node: Expression) -> str:
        match node:
            case Number(text):
                digits, _, power = text.lower().partition("e")
                return rf"({digits} \times 10^{{{int(power)}}})" if power else text
            case Name(name):
                return symbol(name)
            case Call("*", (left, right)):
                return product(left, right)
            case Call("/", (top, bottom)):
                return rf"\frac{{{storey(top)}}}{{{storey(bottom)}}}"
            case Call("^", (base, exponent)):
                plain = not isinstance(base, Call) and "^" not in written(base)
                return f"{written(base) if plain else bracketed(base)}^{{{written(exponent)}}}"
            case Call("negative", (inner,)):
                return "-" + later_operand(inner, BINDING["*"])
            case Call("not", (inner,)):
                return r"\text{not }" + bracketed(inner)
            case Call("sum", (terms,)):
                return r"\sum " + later_operand(terms, BINDING["*"])
            case Call(function, (entries, position)) if function == ENTRY:
                plain = isinstance(entries, Name) and "_" not in written(entries)
                return (
                    f"{written(entries) if plain else bracketed(entries)}_{{{written(position)}}}"
                )
            case Call(function, entries) if function == LIST:
                return r",\, ".join(map(written, entries))
            case Call(function, arguments) if function in _FORMS:
                return _FORMS[function].format(*map(written, arguments))
            case Call(operator, (left, right)) if operator in BINDING:
                first = operand(left, BINDING[operator])
                write = later_operand if operator in "+-" else operand
                sign = _OPERATORS.get(operator, operator)
                return f"{first} {sign} {write(right, BINDING[operator] + (operator != '+'))}"
        name = node.function.replace("_", r"\_")
        return rf"\operatorname{{{name}}}({', '.join(map(written, node.arguments))})"

    return written(expression)


def latex_pieces(
    expression: Expression, symbol: Callable[[str], str], *, numeric: bool
) -> list[str]:
    """The same, cut before each outermost + and -, where a line may break."""

    def written(node: Expression) -> str:
        return latex(node, lambda name: name and symbol(name), numeric=numeric).strip()

    later = []
    while isinstance(expression, Call) and expression.function in ("+", "-"):
        left, right = expression.arguments
        if binding_of(left) < BINDING["+"]:
            break
        later.append(written(call(expression.function, Name(""), right)))
        expression = left
    return [written(expression), *reversed(later)]


def _binding(node: Expression) -> int:
    """A sum's sign reaches over a product, so it needs brackets wherever `a + b` does."""
    return BINDING["+"] if isinstance(node, Call) and node.function == "sum" else binding_of(node)
