"""Fits and layouts, against statsmodels and R working from the student's own data file."""

import io
import re
import subprocess
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from statsmodels.stats.outliers_influence import OLSInfluence

from question_bank import Request, generate, load_bank

LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
MODELS = [
    "y ~ area",
    "y ~ area + garage + rate + junk",
    "y ~ area + garage + rate + junk + twelve_chars + area_squared + trend",
]
#: Scales, strengths and sizes vary widely, because both programs choose formats by magnitude.
DATA = """
title: Test
parameters:
  n: {from: 20, to: 120}
  size: [0.01, 1, 30, 900]
  strength: [0, 0.3, 1, 8]
  d:
    rows: n
    columns:
      area: {mean: 150, sd: 30, decimals: 0}
      garage: {chance: 0.5}
      rate: {from: 0, to: 0.2, decimals: 3}
      junk: noise
      twelve_chars: {mean: 0.02 * area, sd: 1}
      area_squared: {value: area^2 / 100}
      trend: {value: row, decimals: 0}
      y: {mean: "size * (2 + strength * (area / 30 - garage + 9 * rate))", sd: size, decimals: 3}
    fit: MODEL
    file: d.csv
"""


@pytest.fixture
def items(write):
    def make(model, view, question="<< out >>", count=25):
        source = f"{DATA.replace('MODEL', model)}  out: {view}\nquestion: {question}\nanswer: n\n"
        template = load_bank().template(write("t.yaml", source))
        return [generate(template, seed) for seed in range(count)]

    return make


def frame(item):
    return pd.read_csv(io.StringIO(item.files[0].content))


def block(item):
    first, *lines, last = item.text.splitlines()
    assert first == last == "```"
    assert max(map(len, lines)) <= 80
    return lines


def expected_values(fit):
    press = OLSInfluence(fit).ess_press
    values = {
        "n": fit.nobs,
        "k": fit.df_model,
        "df": fit.df_resid,
        "total_df": fit.nobs - 1,
        "total": fit.centered_tss,
        "explained": fit.ess,
        "residual": fit.ssr,
        "explained_ms": fit.mse_model,
        "s2": fit.mse_resid,
        "var_y": fit.mse_total,
        "s": fit.mse_resid**0.5,
        "R2": fit.rsquared,
        "adjusted": fit.rsquared_adj,
        "r": np.corrcoef(fit.fittedvalues, fit.model.endog)[0, 1],
        "F": fit.fvalue,
        "p": fit.f_pvalue,
        "log_likelihood": fit.llf,
        "AIC": fit.aic,
        "BIC": fit.bic,
        "mean": fit.model.endog.mean(),
        "press": press,
        "predicted_R2": 1 - press / fit.centered_tss,
    }
    columns = {"b": fit.params, "se": fit.bse, "t": fit.tvalues, "p": fit.pvalues}
    columns |= {"low": fit.conf_int()[0], "high": fit.conf_int()[1]}
    return values | {
        f"{kind}_{term.lower()}": value
        for kind, column in columns.items()
        for term, value in column.items()
    }


def is_rounding_of(text, value):
    mantissa, _, power = text.lower().partition("e")
    unit = 10.0 ** (int(power or 0) - len(mantissa.partition(".")[2]))
    return abs(float(text) - value) <= 0.5001 * unit + 1e-9 * abs(value)


@pytest.mark.parametrize("model", MODELS)
def test_every_value_agrees_with_statsmodels(items, model):
    view = "{table: fitted, of: d}"
    names = list(expected_values(smf.ols(model, frame(items(model, view, count=1)[0])).fit()))
    for item in items(model, view, ";".join(f"<< d.{name} >>" for name in names), 12):
        expected = expected_values(smf.ols(model, frame(item)).fit())
        texts = item.text.replace(" × 10", "e").translate(LOWERED).split(";")
        for name, text in zip(names, texts, strict=True):
            assert is_rounding_of(text, expected[name]), name
            assert float(text) == pytest.approx(expected[name], rel=6e-4, abs=1e-26), name
            assert Decimal(text) == Decimal(item.given[f"d.{name}"]) or not float(text)


@pytest.mark.parametrize("model", MODELS)
def test_the_statsmodels_layout_is_what_statsmodels_prints(items, model):
    for item in items(model, "{output: statsmodels, of: d}"):
        real = str(smf.ols(model, frame(item)).fit().summary())
        real = re.sub(r"(?m)^(Date:|Time:).{32}", lambda found: found[1].ljust(37), real)
        (tables, notes), (our_tables, our_notes) = [
            text.split("Notes:") for text in (real, "\n".join(block(item)))
        ]
        assert our_tables.splitlines() == [line.rstrip() for line in tables.splitlines()]
        assert our_notes.split() == notes.split()


def test_the_r_layout_is_what_r_prints(items, program, tmp_path):
    ours, script = [], []
    for model in MODELS:
        for item in items(model, "{output: R, of: d}", count=60):
            (tmp_path / f"{len(ours)}.csv").write_text(item.files[0].content)
            script.append(
                f"d <- read.csv('{len(ours)}.csv'); print(summary(lm({model}, data = d)))"
            )
            ours.append("\n".join(block(item)))
    (tmp_path / "fits.R").write_text("\n".join(["options(useFancyQuotes = FALSE)", *script]))
    run = subprocess.run(
        [program("Rscript"), "fits.R"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    printed = "\n".join(line.rstrip() for line in run.stdout.expandtabs().splitlines())
    for our, real in zip(ours, printed.split("Call:")[1:], strict=True):
        assert re.sub("[‘’]", "'", our) == f"Call:{real}".strip()


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("layout", "top", "intercept"),
    [
        (
            "Stata",
            "n k df F explained k explained_ms p residual df s2 R2 adjusted total total_df var_y s",
            "_cons",
        ),
        (
            "Excel",
            "r R2 adjusted s n k explained explained_ms F p df residual s2 total_df total",
            "Intercept",
        ),
    ],
)
def test_stata_and_excel_print_each_value_in_its_place(items, model, layout, top, intercept):
    number = re.compile(r"(?<![\w.])-?\d*\.?\d+(?:[eE][-+]\d+)?(?![\w%])")
    for item in items(model, f"{{output: {layout}, of: d}}", count=10):
        expected = expected_values(smf.ols(model, frame(item)).fit())
        above, below = "\n".join(block(item)).split("Coefficient")
        for name, text in zip(top.split(), number.findall(above), strict=True):
            assert is_rounding_of(text, expected[name]), name
        rows = [line for line in below.splitlines()[2:] if not line.startswith("-")]
        assert len(rows) == expected["k"] + 1
        for row in rows:
            term = row.split()[0].replace(intercept, "intercept")
            for kind, text in zip("b se t p low high".split(), number.findall(row), strict=True):
                assert is_rounding_of(text, expected[f"{kind}_{term}"]), row


def test_each_step_is_the_fit_of_the_regressors_so_far(items):
    shown = "R2 adjusted predicted_R2 residual s AIC BIC".split()
    view = f"{{table: steps, of: d, show: [{', '.join(shown)}], decimals: 5}}"
    for item in items(MODELS[1], view, count=6):
        rows = [line.strip("| ").split(" | ") for line in item.text.splitlines()[2:]]
        assert [row[1] for row in rows] == ["area", "garage", "rate", "junk"]
        for k, _, *cells in rows:
            model = "y ~ " + " + ".join(row[1] for row in rows[: int(k)])
            expected = expected_values(smf.ols(model, frame(item)).fit())
            assert all(is_rounding_of(t, expected[n]) for n, t in zip(shown, cells, strict=True))


def test_held_out_rows_are_predicted_from_a_fit_that_never_saw_them(write):
    random = np.random.default_rng(5)
    whole = pd.DataFrame({"x": random.permutation(40), "z": random.integers(0, 9, 40)})
    whole["y"] = (whole.x + random.normal(0, 9, 40)).round(1)
    write("all.csv", whole.to_csv(index=False))
    source = """
        title: Test
        parameters:
          d: {sample: all.csv, rows: 28, held_out: 12, fit: y ~ x + z, file: d.csv}
        question: << d.held_out_R2 >> << d.forecast_R2 >>
        answer: d.n
    """
    template = load_bank().template(write("t.yaml", source))
    for seed in range(5):
        item = generate(template, seed, Request())
        fitted = frame(item)
        rest = whole[~whole.x.isin(fitted.x)]
        assert len(rest) == 12
        errors = ((rest.y - smf.ols("y ~ x + z", fitted).fit().predict(rest)) ** 2).sum()
        for text, mean in zip(item.text.split(), (rest.y.mean(), fitted.y.mean()), strict=True):
            assert is_rounding_of(text, 1 - errors / ((rest.y - mean) ** 2).sum())
