formula: break_even_r2(R2, n, k, q)
title: The R² at which q more regressors leave adjusted R² unchanged
symbol: R^2_{\text{new}}
value: 1 - (1 - R2) * (n - k - q - 1) / (n - k - 1)
routes:
  - R2 + (1 - R2) * q / (n - k - 1)
  - 1 - (1 - adjusted_r2(R2, n, k)) * (n - k - q - 1) / (n - 1)
  - 1 - (1 - adjusted_r2(R2, n, k)) / ((n - 1) / (n - k - q - 1))
explain: >
  The two models have the same adjusted $R^2$ when they leave the same unexplained share for each
  residual degree of freedom. Those fall from << n - k - 1 >> to << n - k - q - 1 >>, so the
  unexplained share must fall in the same proportion.
require:
  - 0 <= R2 < 1
  - k >= 1 and q >= 1
  - n > k + q + 1
possible: {from: R2, to: 1}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    value: 1 - (1 - R2) * (n - k - q) / (n - k)
    why: >
      The intercept uses a degree of freedom too, so the two models have << n - k - 1 >> and
      << n - k - q - 1 >>, not << n - k >> and << n - k - q >>.
  intercept-twice:
    title: Counted the intercept twice
    value: 1 - (1 - R2) * (n - k - q - 2) / (n - k - 2)
    when: n > k + q + 2
    why: >
      This charges for the intercept twice. The two models have << n - k - 1 >> and
      << n - k - q - 1 >> residual degrees of freedom.
  old-k:
    title: Left k as it was before the addition
    value: R2
    why: >
      That is the old $R^2$. With << k + q >> regressors in place of << k >>, the same $R^2$ gives
      a lower adjusted $R^2$.
  added-only:
    title: Counted only the added regressors
    value: 1 - (1 - R2) * (n - q - 1) / (n - k - 1)
    why: >
      This counts only the << q | plural("added regressor") >>. The larger model has
      $<< k >> + << q >> = << k + q >>$.
  stops-at-old-adjusted:
    title: Stopped at the smaller model's adjusted R²
    value: 1 - (1 - R2) * (n - 1) / (n - k - 1)
    why: >
      That is the smaller model's adjusted $R^2$, which is the target. Go on to find the $R^2$
      that gives it with << k + q >> regressors.
  targets-raw-r2:
    title: Matched adjusted R² to the other model's plain R²
    value: 1 - (1 - R2) * (n - k - q - 1) / (n - 1)
    why: >
      This makes the larger model's adjusted $R^2$ equal << R2 >>, the smaller model's plain $R^2$.
      The target is its *adjusted* $R^2$.
  ratio-inverted:
    title: Turned the ratio of degrees of freedom upside down
    value: 1 - (1 - R2) * (n - k - 1) / (n - k - q - 1)
    why: >
      The ratio is upside down. The unexplained share has to shrink, so multiply it by
      $<< n - k - q - 1 >>/<< n - k - 1 >>$.
  scales-r2:
    title: Scaled R² up by the degrees of freedom
    value: R2 * (n - k - 1) / (n - k - q - 1)
    why: The degrees of freedom scale the unexplained share, $1 - R^2 = << 1 - R2 >>$, not $R^2$.
  r2-for-unexplained:
    title: Used R² in place of 1 − R²
    value: 1 - R2 * (n - k - q - 1) / (n - k - 1)
    why: >
      The ratio of degrees of freedom multiplies the unexplained share, $1 - R^2 = << 1 - R2 >>$,
      not $R^2 = << R2 >>$.
  drops-unexplained:
    title: Dropped the 1 − R² term
    value: 1 - (n - k - q - 1) / (n - k - 1)
    why: The factor $1 - R^2 = << 1 - R2 >>$ is missing, so this takes no account of the old fit.
  stops-early:
    title: Did not subtract from 1 at the end
    value: (1 - R2) * (n - k - q - 1) / (n - k - 1)
    why: That is the share that the larger model may leave *unexplained*. Take it from 1.
  change-for-r2:
    title: Gave the change in R² for R² itself
    value: (1 - R2) * q / (n - k - 1)
    why: That is how far $R^2$ has to rise. Add it to << R2 >>.
