"""The built-in statistics of lists. They are formulas, so their steps are shown and rounded."""

from typing import NamedTuple

from grader.expression import Call, Expression, parse, substitute


class Statistic(NamedTuple):
    arguments: tuple[str, ...]
    value: Expression
    #: LaTeX with a field for the symbol of each argument.
    symbol: str
    #: LaTeX for when an argument has no symbol.
    plain_symbol: str

    def applied(self, node: Call) -> Expression:
        return substitute(self.value, dict(zip(self.arguments, node.arguments, strict=True)))


_X, _XY = ("x",), ("x", "y")
STATISTICS = {
    "mean": Statistic(_X, parse("sum(x) / count(x)"), r"\overline{{{}}}", r"\text{mean}"),
    "variance": Statistic(_X, parse("sum((x - mean(x))^2) / (count(x) - 1)"), "s_{{{}}}^2", "s^2"),
    "sd": Statistic(_X, parse("sqrt(variance(x))"), "s_{{{}}}", "s"),
    "covariance": Statistic(
        _XY,
        parse("sum((x - mean(x)) * (y - mean(y))) / (count(x) - 1)"),
        "s_{{{},{}}}",
        r"\text{cov}",
    ),
    "correlation": Statistic(_XY, parse("covariance(x, y) / (sd(x) * sd(y))"), "r_{{{},{}}}", "r"),
}

#: The same statistics from sums of squares and products, as many courses work them by hand.
BY_SUMS = STATISTICS | {
    name: STATISTICS[name]._replace(value=parse(text))
    for name, text in {
        "variance": "(sum(x^2) - sum(x)^2 / count(x)) / (count(x) - 1)",
        "covariance": "(sum(x * y) - sum(x) * sum(y) / count(x)) / (count(x) - 1)",
    }.items()
}
