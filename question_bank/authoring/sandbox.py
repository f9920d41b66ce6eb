"""The jinja2 that templates get: a small part of the language, on decimals, with bounded work."""

import operator
from collections.abc import Iterator
from contextvars import ContextVar
from decimal import Decimal
from typing import Any, cast

from jinja2 import StrictUndefined, TemplateRuntimeError, TemplateSyntaxError, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from question_bank.authoring.filters import FILTERS, entries, fixed, number, shown, table

MAX_LOOP_STEPS = 1_000

#: The loop steps that the text being rendered may still take.
steps_left: ContextVar[list[int]] = ContextVar("steps_left")

_ALLOWED = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Filter),
    *(nodes.BinExpr, nodes.UnaryExpr, nodes.Compare, nodes.Operand, nodes.If, nodes.CondExpr),
    *(nodes.Getattr, nodes.Getitem, nodes.For, nodes.Assign),
)
ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}


def _bounded(values: Any) -> Iterator[Any]:
    left = steps_left.get()
    for entry in values:
        left[0] -= 1
        if left[0] < 0:
            raise TemplateRuntimeError(f"its loops pass the limit of {MAX_LOOP_STEPS:,} steps")
        yield entry


def arithmetic(sign: str, left: Any, right: Any) -> Any:
    """A list may be worked with a number, as in `1 + rates`."""
    apply = ARITHMETIC[sign]
    if isinstance(left, list):
        return [apply(number(entry), number(right)) for entry in left]
    if isinstance(right, list):
        return [apply(number(left), number(entry)) for entry in right]
    return apply(number(left), number(right))


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(ARITHMETIC)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return arithmetic(operator, left, right)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Entries are numbered from 1, as in expressions."""
        position, length = number(argument), len(entries(obj))
        if position % 1 or not 1 <= position <= length:
            raise TemplateRuntimeError(f"the list has entries 1 to {length}, and no {position}")
        return obj[int(position) - 1]

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Only the fields of a record, and a loop's place in its list."""
        if isinstance(obj, LoopContext) and attribute in ("index", "first", "last"):
            return getattr(obj, attribute)
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return self.undefined(f"there is no field '{attribute}' here")


ENVIRONMENT = _Sandbox(
    variable_start_string="<<",
    variable_end_string=">>",
    block_start_string="<%",
    block_end_string="%>",
    comment_start_string="<#",
    comment_end_string="#>",
    undefined=StrictUndefined,
    finalize=shown,
    optimized=False,
)
ENVIRONMENT.globals = {}
ENVIRONMENT.filters = FILTERS | {
    "_decimal": Decimal,
    "_bounded": _bounded,
    "_entries": entries,
    "_table": table,
    "_range": lambda *bounds: range(*[int(fixed(bound)) for bound in bounds]),
}


class Restricted(NodeTransformer):
    """Refuses what could run code or run away, and makes literals exact."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.Filter) and node.name not in FILTERS:
            raise _refusal(node, f"there is no filter '{node.name}'. Use {', '.join(FILTERS)}")
        if not isinstance(node, _ALLOWED) or getattr(node, "recursive", False):
            raise _refusal(
                node,
                "text may use names, arithmetic, filters, table, if, for and set, "
                "and nothing else. Compute other values under 'parameters'",
            )
        return super().generic_visit(node, *args, **kwargs)

    def visit_Const(self, node: nodes.Const) -> nodes.Node:  # noqa: N802
        if isinstance(node.value, float):
            return _filtered(nodes.Const(repr(node.value)), "_decimal")
        return node

    def visit_For(self, node: nodes.For) -> nodes.Node:  # noqa: N802
        source, node.iter = node.iter, nodes.Const(None)
        self.generic_visit(node)
        match source:
            case nodes.Call(node=nodes.Name(name="range"), args=[first, *others]):
                bounds = [self.visit(bound) for bound in others]
                source = nodes.Filter(self.visit(first), "_range", bounds, [], None, None)
            case _:
                source = _filtered(self._value_or_list(source), "_entries")
        node.iter = _filtered(source, "_bounded")
        return node

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:  # noqa: N802
        node.node, node.arg = self._value_or_list(node.node), self.visit(node.arg)
        return node

    def visit_Call(self, node: nodes.Call) -> nodes.Node:  # noqa: N802
        match node:
            case nodes.Call(node=nodes.Name(name="table"), args=[_, _, *_], dyn_args=None):
                first, *others = map(self._value_or_list, node.args)
                if any(keyword.key != "across" for keyword in node.kwargs):
                    raise _refusal(node, "the one option of table(...) is across=true")
                named = [nodes.Keyword(given.key, self.visit(given.value)) for given in node.kwargs]
                return nodes.Filter(first, "_table", others, named, None, None)
        return self.generic_visit(node)

    def _value_or_list(self, node: nodes.Node) -> nodes.Expr:
        """Square brackets may stand only where their list cannot be kept and grown."""
        if isinstance(node, nodes.List | nodes.Tuple):
            return nodes.List([self.visit(entry) for entry in node.items])
        return cast(nodes.Expr, self.visit(node))


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None)


def _refusal(node: nodes.Node, message: str) -> TemplateSyntaxError:
    return TemplateSyntaxError(message, node.lineno or 1)
