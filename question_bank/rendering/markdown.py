"""The Markdown that items are written in: CommonMark with tables and $maths$, and no raw HTML."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

_HYPHEN_AS_MINUS = re.compile(r"(?:(?<=[\s(=[])|^)-(?=\.?\d)")
_TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")
_SPECIAL = re.compile(r"[\\`*_{}\[\]<>#|$!&~]")


def parser() -> MarkdownIt:
    # Without these two settings, "$5 and $10" would be maths.
    made = (
        MarkdownIt("commonmark", {"html": False})
        .enable("table")
        .use(
            dollarmath_plugin,
            allow_space=False,
            allow_digits=False,
            allow_labels=False,
            double_inline=True,
        )
    )
    made.inline.ruler.before("emphasis", "times_sign", _times_sign)
    return made


def _times_sign(state: StateInline, silent: bool) -> bool:
    """The stars of 6*7*2 are no emphasis, which would print it as 672."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


_PARSER = parser()


def tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_PARSER.parse(text))


def with_minus_signs(text: str) -> str:
    return _HYPHEN_AS_MINUS.sub("−", text)


def escaped(text: str) -> str:
    """Plain text as one line of Markdown that means the same."""
    return _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
