"""A piece of an author's text, checked and compiled once."""

import re
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

from jinja2 import Template, TemplateError, TemplateSyntaxError, nodes

from grader.effort import spend
from question_bank.authoring import filters, sandbox
from question_bank.authoring.document import Place
from question_bank.authoring.plain_text import Piece, filled_in, plain_pieces
from question_bank.errors import suggestion

#: What text sees: decimals, strings, and records and lists of those.
Context = dict[str, Any]

_MARKUP = re.compile(r"<[<%#]")
_BRACED = re.compile(r"\{\{\s*([^\W\d]\w*)[^{}]*\}\}")
_BRACED_BLOCK = re.compile(r"\{%-?\s*(if|for|set)\b")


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
        self._size = 0
        self._pieces: list[Piece] | None = None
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
        self._pieces = plain_pieces(tree)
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
        if self._fixed:
            context = context | self._fixed
        spend(2 * self._size)
        try:
            plain = filled_in(self._pieces, context) if self._pieces else None
            text = plain or self._through_jinja(context)
        except ArithmeticError:
            raise self.place.error("a value in the text is undefined or too large.") from None
        except (TemplateError, TypeError, ValueError, SyntaxError, RecursionError) as error:
            raise self.place.error(f"the text cannot be filled in: {error}.") from None
        return filters.with_marks_spelled(text.strip())

    def _through_jinja(self, context: Context) -> str:
        steps_left = [sandbox.MAX_LOOP_STEPS]
        sandbox.steps_left.set(steps_left)
        template, text = self._compiled, ""
        for piece in template.root_render_func(template.new_context(context, shared=True)):
            text += piece
            if len(text) > filters.MAX_OUTPUT:
                limit = f"{filters.MAX_OUTPUT:,} characters"
                raise self.place.error(f"the text grows past the limit of {limit}.")
        spend(2 * self._size * (sandbox.MAX_LOOP_STEPS - steps_left[0]))
        return text


def as_decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator
