"""One plain spelling for the many ways to type maths: Unicode, LaTeX and calculator."""

import re
import unicodedata

MAX_LENGTH = 500


class UnreadableError(ValueError):
    """The text is not one clear answer. The message completes 'It needs a look: ...'."""


_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_CHARACTERS = str.maketrans(
    {
        **dict.fromkeys("−‐‑‒–—―﹣˗➖ー", "-"),
        **dict.fromkeys("×⋅∙∗✕✖·•", "*"),
        **dict.fromkeys("÷⁄∕", "/"),
        **dict.fromkeys("≈≃≅~→⇒", "="),
        **dict.fromkeys("‘’`ʼ", "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("[{", "("),
        **dict.fromkeys("]}", ")"),
        **dict.fromkeys("٫。", "."),
        "٬": "'",
        "٪": "%",
        "ˆ": "^",
    }
)
_LATEX_WORDS = {
    **dict.fromkeys(["times", "cdot", "ast"], "*"),
    **dict.fromkeys(["approx", "simeq", "sim", "Rightarrow", "implies", "to"], "="),
    **dict.fromkeys(["left", "right", "big", "Big", "bigl", "bigr", "Bigl", "Bigr"], ""),
    **dict.fromkeys(["displaystyle", "quad", "qquad", "bar", "hat", "overline"], " "),
    **dict.fromkeys(["le", "leq"], "≤"),
    **dict.fromkeys(["ge", "geq"], "≥"),
    **dict.fromkeys(["ne", "neq"], "≠"),
    **dict.fromkeys(["ldots", "dots"], "..."),
    **dict.fromkeys(["lvert", "rvert", "vert"], "|"),
    "lt": "<",
    "gt": ">",
    "div": "/",
    "pm": "±",
}
_GROUP = r"\{([^{}]*)\}"
_LATEX_GROUPS = [
    (re.compile(rf"\\[dtc]?frac\s*{_GROUP}\s*{_GROUP}"), r"((\1)/(\2))"),
    (re.compile(rf"\\[dt]?binom\s*{_GROUP}\s*{_GROUP}"), r" comb(\1, \2)"),
    (re.compile(r"\\[dtc]?frac\s*(\w)\s*(\w)"), r"((\1)/(\2))"),
    (re.compile(rf"\\(?:text\w*|math\w+|boxed|operatorname|mbox)\s*{_GROUP}"), r"\1"),
    (re.compile(rf"\\(?:bar|overline|hat)\s*{_GROUP}"), r"\1"),
    (re.compile(rf"\\sqrt\s*{_GROUP}"), r" sqrt(\1)"),
    (re.compile(r"([_^])\{([^\W_]+)\}"), r"\1(\2)"),
    (re.compile(rf"\^{_GROUP}"), r"^(\1)"),
]
_SUPERSCRIPT_RUN = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_ROOT_SIGN = re.compile(r"√\s*([\w.]+)?")
_SUBSCRIPT = re.compile(r"(?<=[\w)])_\(([^\W\d]\w*|\d+)\)")
_SQUARED_SYMBOL = re.compile(
    r"(?<![^\W\d])((?![eπ])[^\W\d_](?:_\w+)?|chi)"
    r"(?: ?\^ ?(?:\(2\)|2(?!\.?\d))|(?:[- ]bar)?[- ]?squared?\b)",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """ASCII operators and digits, round brackets, single spaces, and no LaTeX."""
    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"it is longer than the limit of {MAX_LENGTH} characters")
    return respelled(text)


def respelled(text: str) -> str:
    """The same for text of any length, such as a question's."""
    if not text.isascii():
        text = _from_unicode(text)
    if "\\" in text or "{" in text:
        text = _from_latex(text)
    text = text.translate(_CHARACTERS).replace("$", "").replace("**", "^")
    return " ".join(text.split()).strip("'\" ")


def with_symbols_joined(text: str) -> str:
    """Each symbol as one word: v^2, v-squared and v^(2)_(end) become v2 and v2_end."""
    return _SQUARED_SYMBOL.sub(r"\g<1>2", _SUBSCRIPT.sub(r"_\1", text))


def is_blank(text: str) -> bool:
    """Empty, spaces or a lone dash."""
    if not text.isascii():
        text = _visible(text).translate(_CHARACTERS).replace("－", "-")
    return text.strip() in ("", "-", "--")


def _visible(text: str) -> str:
    return "".join([c for c in text if unicodedata.category(c) not in ("Cf", "Mn")])


def _from_unicode(text: str) -> str:
    # Before NFKC, which would turn 10² into 102 and 1½ into 11/2.
    text = _SUPERSCRIPT_RUN.sub(lambda run: f"^({run[0].translate(_SUPERSCRIPTS)})", text)
    text = _VULGAR_FRACTION.sub(r" \g<0> ", text)
    text = re.sub(r"(?<![\d.,])0·(?=\d)", "0.", text)
    text = _ROOT_SIGN.sub(lambda root: f" sqrt({root[1]})" if root[1] else " sqrt", text)
    text = _visible(unicodedata.normalize("NFKC", text))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def _from_latex(text: str) -> str:
    text = re.sub(r"\\[()\[\]!]", "", text.replace("{,}", ",").replace(r"\%", "%"))
    text = re.sub(r"\^ ?(?:\\circ|\{\\circ\})|\\degree", "°", text)
    text = re.sub(r"\\[,;: ]", " ", text).replace(r"\{", "(").replace(r"\}", ")")
    changed = 1
    while changed:  # Innermost groups first.
        changed = 0
        for pattern, meaning in _LATEX_GROUPS:
            text, count = pattern.subn(meaning, text)
            changed += count
    return re.sub(r"\\([A-Za-z]+)", lambda word: _LATEX_WORDS.get(word[1], f" {word[1]}"), text)
