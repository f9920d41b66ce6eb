"""Quizzes made by hand, to hold everything that a paper can."""

import re
import subprocess
from fractions import Fraction
from functools import cache

from grader.key import ChoiceKey, NumberKey, Option, Point, WrittenKey
from question_bank import Request, generate
from question_bank.model.item import DataFile, Figure, Item, Panel, Part
from question_bank.quiz.quiz import Plan, Question, Quiz, Version
from question_bank.quiz.roster import Student
from question_bank.watcher import Watcher

CODE = "KWD4TH"
#: Exactly 80 columns, with spaces at which a line could wrap.
WIDE_LINE = "START " + "12345.6 " * 8 + "0.0001 END"
MARKUP = '#panic("x") *b* _i_ $m$ `c` <l> @r \\n ]] // {0} <w:b/> &amp; "q"'
EVERYTHING = rf"""
Plain, *leaning*, **bold**, `lm(y ~ x)`, -0.25 and a [guide](https://example.org/guide).

| Model | $R^2$ | Observations |
| :-- | --: | :-: |
| Short | 0.412 | 30 |
| Long, with **two** more | -0.057 | 1200 |

> A quoted claim, with $\bar R^2 < R^2$.

3. Third
4. Fourth
   - nested

```
Coefficients:
    indented      Estimate
{WIDE_LINE}
```

![Wages against schooling](figure:wages)
"""
EQUATIONS = [
    r"\bar R^2 = 1 - \frac{(1 - R^2)(n - 1)}{n - k - 1} \ne R^2",
    r"\begin{aligned} F &= \frac{7{,}167 / 2}{\mathrm{RSS}} \\ &= -(0.5)^2 \approx 3 \end{aligned}",
    r"\sum_{i=1}^n (y_i - \hat y_i)^2 + \int_0^1 f \, dx = \lim_{n \to \infty} \prod x_i",
    r"\left(\frac{a}{b}\right)^2 \sqrt{1 - r^2} \sqrt[3]{x} \left. \frac{1}{2} \right|_0",
    r"|t| > t^*, \quad P(A|B) \in [0, 1), \quad \{x\} \quad 5\% \text{ of } \$3 \ldots",
    r"\hat\beta_1 \widehat{wage} \; \tilde x \vec v \dot x \overline{xy} \underline{z} X' n!",
    r"\begin{cases} 1 & x > 0 \\ -1 & \text{in all else} \end{cases} \binom{n}{k}",
    r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \operatorname{se}(b) \ln x \, \mathbf{X} \Delta",
    r"\underbrace{a + b}_{c} \overset{a}{=} \boxed{x} \cancel{y} \phantom{z} \textbf{bold} a\!b",
    r"= a) + ( \# \& \_ \backslash -",
    r"H_0: \beta_1 = \cdots = \beta_k = 0; \quad a \mid b \implies \alpha \sim \chi^2_{k} \pm 1",
]
#: Markdown at the edge of what it can mean.
ODDITIES = [
    "",
    "-\n- \n  -",
    "```\n```",
    "| a | |\n| - | - |",
    "| | b |\n| - | - |\n| | |",
    "# Heading $x$\n\n---\n\n#\n\n>",
    "- | a |\n  | - |\n  | 1 |\n\n0. > ```\n   > x\ty\n   > ```",
    "Line  \nbreak $$x$$ and **bold $$y$$** ![no such](figure:none) ![](http://example.org/a.png)",
    "Bell \x07, <https://example.org>, soft\xadhyphen, zero\u200bwidth and \u2028 line",
    r"${}$ $\frac{}{}$ $x^{}$ ${}_a^b X$ $\sqrt{}$ $\left(\right)$ $\sum$ $\hat{}$ $\text{}$",
    r"$$\begin{aligned}\end{aligned}$$",
    r"$$\begin{align} a &= b \tag{3} \\ c \end{align}$$",
    r"$\prescript{a}{b}{X} \xrightarrow{p} \overrightarrow{AB} \overbrace{a}^b \dfrac12 \big( x$",
    r"$\begin{array}{lr} a & b \\ c \end{array} \mathcal N \mathbb E \text{a; b, c} f'' \|x\|$",
    "מה הערך של $R^2$?",
]


def number_part(part="a", text="Find it."):
    key = NumberKey(
        part=part,
        marks=2,
        value=Fraction("0.7319"),
        decimals=4,
        tolerance=Fraction(0),
        method="0.7319",
    )
    return Part(key=key, text=text, instruction="", solution="Secret working.")


def choice_part(texts, part="a", text=""):
    options = [
        Option(label="ABCDE"[index], text=option, correct=index == 1, why=f"Secret reason {index}.")
        for index, option in enumerate(texts)
    ]
    key = ChoiceKey(part=part, marks=1, options=tuple(options))
    return Part(key=key, text=text, instruction="Choose one.", solution="Secret working.")


def item(text, *parts, **extras):
    return Item(
        template="secret-template",
        title="Secret title",
        tier="easy",
        skills=(),
        outcomes=(),
        seed="secret-seed",
        given={},
        text=text,
        parts=parts or (number_part(),),
        **extras,
    )


def quiz_of(items, students=(None,), title="Week 6", **plan):
    marks = [{f"q{n}{p.id}": p.key.marks for p in it.parts} for n, it in enumerate(items, 1)]
    questions = [
        Question(number=n, template="", title="", request=Request(), marks=columns)
        for n, columns in enumerate(marks, 1)
    ]
    versions = [
        Version.of(f"{CODE}{index or ''}", student, tuple(items))
        for index, student in enumerate(students)
    ]
    plan = Plan(
        title=title, seed="secret", notation="", formats=(), questions=tuple(questions), **plan
    )
    return Quiz(plan, tuple(versions))


def full_quiz(**plan):
    panel = Panel(title="", x_label="Years", y_label="Wage", x=(1, 2, 3), y=(2, 5, 4), line=(1, 1))
    essay = WrittenKey(part="c", marks=3, answer="Secret", scheme=(Point("Secret point", 3),))
    formulas = [r"$\frac{\mathrm{RSS}}{n - k}$", r"$1 - \bar R^2$", "Neither, " * 14 + "at all"]
    items = [
        item(
            EVERYTHING,
            number_part("a", f"Use this:\n\n```\n{WIDE_LINE}\n```"),
            choice_part(formulas, "b", "Which is it?"),
            Part(key=essay, text="Explain.", instruction="", solution="Secret answer."),
            figures=(Figure(name="wages", panels=(panel,)),),
            files=(DataFile(name="wages.csv", content="x,y\n1,2\n"),),
        ),
        item("\n\n".join(f"$${latex}$$" for latex in EQUATIONS)),
        item("Pick a number.", choice_part(["0.125", "-0.250", "0.375", "0.500"])),
    ]
    sheet = (("Adjusted $R^2$", EQUATIONS[0]), ("Root mean square", r"s = \sqrt{x}"))
    return quiz_of(items, [Student("s1", "Zoë Müller")], formula_sheet=sheet, **plan)


@cache
def bank_quiz(bank):
    return quiz_of([generate(bank.template(name), 1) for name in sorted(bank.paths)])


def odd_items():
    return [item(text, number_part("a", text), choice_part([text, "x"], "b")) for text in ODDITIES]


def crowded_quiz(**plan):
    """Questions of many lengths, so that some fall across the foot of a page."""
    return quiz_of(
        [
            item(
                f"Opening{n}. " + "Some words to fill the line. " * (7 * n % 23),
                choice_part([f"A longer option, {label}{n}." for label in "WXYZ"]),
            )
            for n in range(11)
        ],
        **plan,
    )


def pages_of(program, path):
    """Each page's text, as poppler reads it."""
    command = [program("pdftotext"), "-layout", "-enc", "UTF-8", path, "-"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert not result.stderr
    return result.stdout.split("\f")[:-1]


def written(module, quiz, folder):
    """The notes that writing it gave."""
    watcher = Watcher()
    module.write(quiz, folder, watcher)
    return list(watcher.notes)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def assert_nothing_raw(text):
    raw = re.findall(r"(?:\\[a-z]+|\$[^\d]|\*\*|<<|```|figure:|¿|\ufffd).{0,40}", text)
    assert not raw, raw


def assert_options_follow_their_questions(pages):
    assert len(pages) > 3
    for n in range(11):
        (page,) = [page for page in pages if f"Opening{n}." in page]
        assert f"Question {n + 1} " in page
        assert all(f"{label}{n}." in page for label in "WXYZ")
