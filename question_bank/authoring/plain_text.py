"""A text that only prints values, which is filled in without running jinja2.

Most texts are of this kind, and an item has about ten. Compiling one takes longer than drawing the
item, and jinja2 takes longer to set up each rendering than to do it.
"""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import nodes

from question_bank.authoring import sandbox
from question_bank.authoring.filters import MAX_OUTPUT, shown

#: Works out what stands between << and >>. It raises KeyError for a missing name or field.
Blank = Callable[[Mapping[str, Any]], Any]
Piece = str | Blank

_COMPARISONS = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "gt": operator.gt,
    "lteq": operator.le,
    "gteq": operator.ge,
}


class _NotPlainError(Exception):
    """The text has something else, such as a loop."""


def plain_pieces(tree: nodes.Template) -> list[Piece] | None:
    """None if the text needs jinja2."""
    outputs = [statement for statement in tree.body if isinstance(statement, nodes.Output)]
    if len(outputs) < len(tree.body):
        return None
    try:
        return [
            node.data if isinstance(node, nodes.TemplateData) else _blank(node)
            for output in outputs
            for node in output.nodes
        ]
    except _NotPlainError:
        return None


def _blank(node: nodes.Node | None) -> Blank:
    match node:
        case nodes.Name():
            return operator.itemgetter(node.name)
        case nodes.Const():
            return lambda _: node.value
        case nodes.Getattr():
            record = _blank(node.node)
            return lambda context: _field(record(context), node.attr)
        case nodes.BinExpr() if node.operator in sandbox.ARITHMETIC:
            left, right = _blank(node.left), _blank(node.right)
            return lambda context: sandbox.arithmetic(node.operator, left(context), right(context))
        case nodes.Compare(ops=[other]) if other.op in _COMPARISONS:
            holds, left, right = _COMPARISONS[other.op], _blank(node.expr), _blank(other.expr)
            return lambda context: holds(left(context), right(context))
        case nodes.CondExpr():
            test, then, otherwise = _blank(node.test), _blank(node.expr1), _blank(node.expr2)
            return lambda context: then(context) if test(context) else otherwise(context)
        case nodes.Filter(kwargs=[], dyn_args=None, dyn_kwargs=None):
            change: Callable[..., Any] = sandbox.ENVIRONMENT.filters[node.name]
            arguments = [_blank(node.node), *map(_blank, node.args)]
            return lambda context: change(*[argument(context) for argument in arguments])
    raise _NotPlainError


def _field(record: Any, name: str) -> Any:
    if not isinstance(record, dict):
        raise KeyError(name)
    return record[name]


def filled_in(pieces: list[Piece], context: Mapping[str, Any]) -> str | None:
    """None if a value is missing or the text grows too long, which jinja2 is left to explain."""
    text = ""
    try:
        for piece in pieces:
            text += piece if isinstance(piece, str) else shown(piece(context))
            if len(text) > MAX_OUTPUT:
                return None
    except KeyError:
        return None
    return text
