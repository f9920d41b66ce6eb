formula: residual_df(n, k)
title: Residual degrees of freedom
symbol: \mathrm{df}
value: n - k - 1
explain: >
  Each estimated coefficient, the intercept included, puts one restriction on the residuals and
  so uses one degree of freedom.
require:
  - k >= 1
  - n > k + 1
possible: {from: 0, to: n}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    value: n - k
    why: >
      The intercept uses a degree of freedom too, so the residuals have
      $n - k - 1 = << n - k - 1 >>$, not << n - k >>.
  f-total-df:
    title: Used n − 1 for the residual degrees of freedom
    value: n - 1
    why: >
      $n - 1 = << n - 1 >>$ belongs to the total variation. The residuals lose one more degree of
      freedom for each slope, which leaves << n - k - 1 >>.
  n-for-df:
    title: Used n for the residual degrees of freedom
    value: n
    why: >
      There are << n >> residuals, but fitting << k + 1 >> coefficients leaves only << n - k - 1 >>
      of them free to vary.
  intercept-twice:
    title: Counted the intercept twice
    value: n - k - 2
    when: n > k + 2
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so the
      residuals have << n - k - 1 >> degrees of freedom.
  bracket-sign:
    title: Used n − k + 1 for n − k − 1
    value: n - k + 1
    why: >
      The minus applies to the whole bracket: $n - (k + 1)$ is << n - k - 1 >>, not << n - k + 1 >>.
  simple-regression-df:
    title: Used n − 2, as in simple regression
    value: n - 2
    when: k > 3
    why: >
      $n - 2$ is right only with one regressor. With << k >> of them the residuals have
      << n - k - 1 >> degrees of freedom.
  regression-df:
    title: Used k for the residual degrees of freedom
    value: k
    why: >
      $k = << k >>$ is the degrees of freedom of the *explained* sum. The residuals have the rest
      of the total's << n - 1 >>, which is << n - k - 1 >>.
  df-used-up:
    title: Counted the degrees of freedom used, not those left
    value: k + 1
    why: >
      The coefficients *use* << k + 1 >> degrees of freedom. The residuals have what is left of
      << n >>, which is << n - k - 1 >>.
