"""A piece of an author's text, checked and compiled once."""

import re
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from jinja2 import Template, TemplateError, TemplateSyntaxError, nodes

from grader.effort import spend
from question_bank.authoring import filters, sandbox
from question_bank.authoring.document import Place
from question_bank.errors import suggestion

#: What text sees: decimals, strings, and records and lists of those.
Context = dict[str, Any]

_REMEMBERED = 1024
_MARKUP = re.compile(r"<[<%#]")
_BRACED = re.compile(r"\{\{\s*([^\W\d]\w*)[^{}]*\}\}")
_BRACED_BLOCK = re.compile(r"\{%-?\s*(if|for|set)\b")


class _Rendered(NamedTuple):
    text: str
    #: In the steps that `grader.effort` counts.
    cost: int


class Text:
    def __init__(
        self, source: str, place: Place, known: Collection[str], fixed: Context | None = None
    ) -> None:
        self.source = source.strip()
        self.place = place
        self.names: set[str] = set()
        #: Each `record.field` that it prints.
        self.fields: set[str] = set()
        self._tree: nodes.Template | None = None
        self._has_own_names = False
        self._size = 0
        self._rendered: dict[tuple[str, ...], _Rendered] = {}
        self._refuse_traps(known)
        if _MARKUP.search(source):
            self._parse(known)
        #: Words that mean the same whatever the context says.
        self._fixed = {name: word for name, word in (fixed or {}).items() if name in self.names}

    def _refuse_traps(self, known: Collection[str]) -> None:
        for braced in _BRACED.finditer(self.source):
            if braced[1] in known:
                inside = braced[0][2:-2].strip()
                raise self.place.error(f"write << {inside} >>, not {braced[0]}.")
        if block := _BRACED_BLOCK.search(self.source):
            raise self.place.error(f"write <% {block[1]} ... %>, not {{% {block[1]} ... %}}.")
        if "<<-" in self.source:
            raise self.place.error("jinja2 would drop the minus in '<<-'. Write '<< -'.")

    def _parse(self, known: Collection[str]) -> None:
        try:
            tree = sandbox.ENVIRONMENT.parse(self.source)
            sandbox.Restricted().visit(tree)
        except TemplateSyntaxError as error:
            power = " Write a power as **." if "'^'" in str(error.message) else ""
            raise self.place.error(f"{str(error.message).rstrip('.')}.{power}") from None
        except (RecursionError, ValueError):
            raise self.place.error("the text is too deeply nested or too long to read.") from None
        mentioned = list(tree.find_all(nodes.Name))
        local = {name.name for name in mentioned if name.ctx == "store"}
        local |= {"loop"} if tree.find(nodes.For) else set()
        self.names = {name.name for name in mentioned} - local
        for name in sorted(self.names):
            if name not in known:
                raise self.place.error(f"unknown name '{name}'. {suggestion(name, known)}")
        self.fields = {
            f"{found.node.name}.{found.attr}"
            for found in tree.find_all(nodes.Getattr)
            if isinstance(found.node, nodes.Name) and found.node.name not in local
        }
        self._tree = tree.set_environment(sandbox.ENVIRONMENT)  # type: ignore[assignment]
        self._has_own_names = bool(local)
        self._size = sum([1 for _ in tree.find_all(nodes.Node)])

    @property
    def skeleton(self) -> str:
        """Roughly what it renders as, with a stand-in for each value and no conditional text."""
        if not self._tree:
            return self.source
        outputs = [node for node in self._tree.body if isinstance(node, nodes.Output)]
        pieces = [piece for output in outputs for piece in output.nodes]
        return "".join([p.data if isinstance(p, nodes.TemplateData) else "1" for p in pieces])

    @property
    def printed_bare(self) -> set[str]:
        """The names that it prints as they are, with no filter."""
        outputs = self._tree.find_all(nodes.Output) if self._tree else ()
        return {n.name for output in outputs for n in output.nodes if isinstance(n, nodes.Name)}

    @cached_property
    def _compiled(self) -> Template:
        assert self._tree
        template = sandbox.ENVIRONMENT.from_string(self._tree)
        # There are no globals, and jinja2's own empty mapping is slow to walk at every rendering.
        template.globals = {}
        return template

    def render(self, context: Context) -> str:
        if not self._tree:
            return self.source
        text, cost = self._recalled(context | self._fixed if self._fixed else context)
        spend(cost)
        return text

    def _recalled(self, context: Context) -> _Rendered:
        """Most texts use few names, so the same values recur and are rendered only once."""
        if self.fields or self._has_own_names:
            return self._render(context)
        values = tuple(map(str, map(context.__getitem__, self.names)))
        if (rendered := self._rendered.get(values)) is None:
            if len(self._rendered) >= _REMEMBERED:
                self._rendered.clear()
            rendered = self._rendered[values] = self._render(context)
        return rendered

    def _render(self, context: Context) -> _Rendered:
        steps_left = [sandbox.MAX_LOOP_STEPS]
        sandbox.steps_left.set(steps_left)
        text = ""
        try:
            template = self._compiled
            for piece in template.root_render_func(template.new_context(context, shared=True)):
                text += piece
                if len(text) > filters.MAX_OUTPUT:
                    limit = f"{filters.MAX_OUTPUT:,} characters"
                    raise self.place.error(f"the text grows past the limit of {limit}.")
        except ArithmeticError:
            raise self.place.error("a value in the text is undefined or too large.") from None
        except (TemplateError, TypeError, ValueError, SyntaxError, RecursionError) as error:
            raise self.place.error(f"the text cannot be filled in: {error}.") from None
        passes = 1 + sandbox.MAX_LOOP_STEPS - steps_left[0]
        return _Rendered(filters.with_marks_spelled(text.strip()), 2 * passes * self._size)


def as_decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator
