"""Keys, from figures printed by real fits, against what statsmodels says of those fits."""

import numpy as np
import pytest
import statsmodels.api as sm

from question_bank import Request, generate


@pytest.mark.parametrize("seed", range(12))
def test_keys_agree_with_real_fits(bank, seed):
    random = np.random.RandomState(seed)
    n, k, q = random.randint(20, 80), random.randint(2, 6), random.randint(2, 4)
    x = random.normal(size=(n, k + q))
    y = x[:, :k].sum(axis=1) + 0.3 * x[:, -1] + random.normal(scale=2, size=n)
    simple, small, large = (sm.OLS(y, sm.add_constant(x[:, :m])).fit() for m in (1, k, k + q))
    r = np.corrcoef(x[:, 0], y)[0, 1]

    def key(name, part=0, **values):
        pins = {n: f"{v:.8f}" if isinstance(v, float) else str(v) for n, v in values.items()}
        found = generate(bank.template(name), 1, Request(pins=pins)).parts[part].key
        return pytest.approx(float(found.value), rel=1e-4, abs=1e-6)

    r2, adjusted, size = small.rsquared, small.rsquared_adj, {"n": n, "k": k}
    total, residual, explained = small.centered_tss, small.ssr, small.ess
    added = {**size, "q": q, "R2": r2, "R2_new": large.rsquared}
    assert adjusted == key("adjusted-r2", R2=r2, **size)
    assert adjusted == key("adjusted-r2-from-sums", total=total, residual=residual, **size)
    assert adjusted == key(
        "adjusted-r2-from-variances", s2=small.mse_resid, var_y=y.var(ddof=1), **size
    )
    assert adjusted == key(
        "adjusted-r2-from-standard-error", s=small.mse_resid**0.5, sd_y=y.std(ddof=1), **size
    )
    assert r2 == key("r2-from-explained", explained=explained, residual=residual)
    assert r2 == key("r2-from-sums", total=total, residual=residual, **size)
    assert 1 - r2 == key("unexplained-share", total=total, explained=explained)
    assert residual == key("missing-sum-of-squares", R2=r2, explained=explained)
    assert simple.rsquared == key("r2-from-correlation", r=r)
    assert r == key("correlation-from-r2", R2=simple.rsquared, slope=simple.params[1])
    assert small.fvalue == key("overall-f", R2=r2, **size)
    weak = sm.OLS(y, sm.add_constant(x[:, k:])).fit()  # A p-value that prints as 0 is refused.
    assert weak.f_pvalue == key("overall-f-p-value", R2=weak.rsquared, n=n, k=q)
    assert large.rsquared_adj == key("adjusted-r2-after-adding", **added)
    assert large.compare_f_test(small)[0] == key("nested-f", part=1, **added)

    one_more = sm.OLS(y, sm.add_constant(x[:, : k + 1])).fit()
    pins = {"t": f"{one_more.tvalues[-1]:.6f}", "change": "add"}
    rule = generate(bank.template("t-rule"), 1, Request(pins=pins))
    right = next(option for option in rule.parts[0].key.options if option.correct)
    assert right.text.endswith("rises." if one_more.rsquared_adj > adjusted else "falls.")
