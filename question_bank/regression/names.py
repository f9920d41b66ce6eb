"""The values that a fit, a program's output and a table offer to expressions and text."""

from collections.abc import Iterable

INTERCEPT = "intercept"

_SUMS = "n k df total_df total explained residual explained_ms s2 var_y s".split()
_MEASURES = "R2 adjusted r F p log_likelihood AIC BIC mean press predicted_R2".split()
OF_FIT = (*_SUMS, *_MEASURES)
OF_HELD_OUT = "held_out_residual held_out_total held_out_R2 forecast_total forecast_R2".split()
OF_COEFFICIENT = ("b", "se", "t", "p", "low", "high")
OF_ROWS = ("n", "mean", "total", "residual", "explained", "squares")

#: What each program prints above or below its coefficients, and for each of them.
PRINTED_BY = {
    "statsmodels": ("n k df R2 adjusted F p log_likelihood AIC BIC".split(), OF_COEFFICIENT),
    "r": ("k df s R2 adjusted F p".split(), OF_COEFFICIENT[:4]),
    "stata": ([*_SUMS, "R2", "adjusted", "F", "p"], OF_COEFFICIENT),
    "excel": ([*[n for n in _SUMS if n != "var_y"], *_MEASURES[:5]], OF_COEFFICIENT),
}

#: The columns that a table of steps may have: a heading, and whether a higher value is better.
STEP_COLUMNS = {
    "R2": ("$R^2$", True),
    "adjusted": ("Adjusted $R^2$", True),
    "predicted_R2": ("Predicted $R^2$", True),
    "held_out_R2": ("Held-out $R^2$", True),
    "forecast_R2": ("Out-of-sample $R^2$", True),
    "residual": ("Residual sum of squares", False),
    "s": ("Standard error", False),
    "AIC": ("AIC", False),
    "BIC": ("BIC", False),
}


def of_coefficients(regressors: Iterable[str], kinds: Iterable[str] = OF_COEFFICIENT) -> list[str]:
    """Such as `b_area` and `se_intercept`."""
    terms = [INTERCEPT, *regressors]
    return [f"{kind}_{term}" for kind in kinds for term in terms]
