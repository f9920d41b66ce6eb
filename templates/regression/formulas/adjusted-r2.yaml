formula: adjusted_r2(R2, n, k)
title: Adjusted R²
symbol: \bar R^2
value: 1 - (1 - R2) * (n - 1) / (n - k - 1)
routes:
  - R2 - (1 - R2) * k / (n - k - 1)
  - ((n - 1) * R2 - k) / (n - k - 1)
explain: >
  Adjusted $R^2$ scales the unexplained share, $1 - R^2$, by the total degrees of freedom over
  the residual degrees of freedom, and takes the result from 1.
require:
  - 0 <= R2 <= 1
  - k >= 1
  - n > k + 1
possible: {to: R2}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    common: yes
    value: 1 - (1 - R2) * (n - 1) / (n - k)
    why: >
      The intercept uses a degree of freedom too, so with $k = << k >>$ divide by
      $n - k - 1 = << n - k - 1 >>$, not by $n - k = << n - k >>$.
  raw-r2:
    title: Reported R² with no adjustment
    common: yes
    value: R2
    why: That is $R^2$ itself, before any charge for the << k | plural("regressor") >>.
  r2-for-unexplained:
    title: Used R² in place of 1 − R²
    common: yes
    value: 1 - R2 * (n - 1) / (n - k - 1)
    why: >
      The ratio of degrees of freedom multiplies the unexplained share, $1 - R^2 = << 1 - R2 >>$,
      not $R^2 = << R2 >>$.
  drops-unexplained:
    title: Dropped the 1 − R² term
    common: yes
    value: 1 - (n - 1) / (n - k - 1)
    why: >
      The factor $1 - R^2 = << 1 - R2 >>$ is missing, so this value takes no account of how well
      the model fits.
  scales-r2:
    title: Scaled R² up by the degrees of freedom
    value: R2 * (n - 1) / (n - k - 1)
    why: >
      This multiplies $R^2$ by the ratio of degrees of freedom, which rewards regressors.
      Multiply $1 - R^2$ by it, and take the result from 1.
  stops-early:
    title: Did not subtract from 1 at the end
    value: (1 - R2) * (n - 1) / (n - k - 1)
    why: That is the adjusted *unexplained* share. One step is left, which is to take it from 1.
  ratio-inverted:
    title: Turned the ratio of degrees of freedom upside down
    value: 1 - (1 - R2) * (n - k - 1) / (n - 1)
    why: >
      The ratio is upside down. It is $<< n - 1 >>/<< n - k - 1 >>$, which is above 1 and so
      enlarges the unexplained share.
  n-for-n-minus-1:
    title: Used n for n − 1
    value: 1 - (1 - R2) * n / (n - k - 1)
    why: >
      The total variation is measured about the mean, which uses a degree of freedom, so the top
      of the ratio is $n - 1 = << n - 1 >>$, not $n$.
  intercept-twice:
    title: Counted the intercept twice
    value: 1 - (1 - R2) * (n - 1) / (n - k - 2)
    when: n > k + 2
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so divide by
      << n - k - 1 >>.
  bracket-sign:
    title: Used n − k + 1 for n − k − 1
    value: 1 - (1 - R2) * (n - 1) / (n - k + 1)
    why: >
      The minus applies to the whole bracket: with $k = << k >>$, $n - (k + 1)$ is
      $n - k - 1 = << n - k - 1 >>$, not $n - k + 1$.
  simple-regression-df:
    title: Used n − 2, as in simple regression
    value: 1 - (1 - R2) * (n - 1) / (n - 2)
    when: k > 3
    why: >
      $n - 2$ is right only with one regressor. With << k >> of them, divide by
      $n - k - 1 = << n - k - 1 >>$.
