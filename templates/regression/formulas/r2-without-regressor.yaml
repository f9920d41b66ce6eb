formula: r2_without_regressor(R2, t, n, k)
title: R² after dropping one regressor, from its t statistic
symbol: R^2_{\text{new}}
value: R2 - t^2 * (1 - R2) / (n - k - 1)
routes:
  - 1 - (1 - R2) * (1 + t^2 / (n - k - 1))
  - 1 - (1 - R2) * (n - k - 1 + t^2) / (n - k - 1)
explain: >
  The $F$ statistic for dropping one regressor is $t^2$. It is also the loss of $R^2$ divided by
  $(1 - R^2)/(n - k - 1)$, taken from the full model. Set the two equal, and take the loss from
  $R^2$.
require:
  - 0 <= R2 < 1
  - k >= 2
  - n > k + 1
  - t^2 * (1 - R2) <= R2 * (n - k - 1)
possible: {from: 0, to: R2}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    value: R2 - t^2 * (1 - R2) / (n - k)
    why: >
      The $t$ statistic comes from the full model. With its intercept, that has << n - k - 1 >>
      residual degrees of freedom, not << n - k >>.
  intercept-twice:
    title: Counted the intercept twice
    value: R2 - t^2 * (1 - R2) / (n - k - 2)
    when: n > k + 2
    why: This charges for the intercept twice. Divide by $n - k - 1 = << n - k - 1 >>$.
  f-total-df:
    title: Used n − 1 for the residual degrees of freedom
    value: R2 - t^2 * (1 - R2) / (n - 1)
    why: $n - 1$ belongs to the total variation. The residuals have $n - k - 1 = << n - k - 1 >>$.
  t-for-f:
    title: Used t for F without squaring it
    value: R2 - abs(t) * (1 - R2) / (n - k - 1)
    why: The $F$ statistic for one regressor is $t^2 = << t * t >>$, not << t | abs >>.
  all-regressors-for-q:
    title: Counted every regressor among the restrictions
    value: R2 - k * t^2 * (1 - R2) / (n - k - 1)
    why: One regressor is dropped, so the test has 1 restriction, not << k >>.
  f-drops-unexplained:
    title: Left 1 − R² out of F
    value: R2 - t^2 / (n - k - 1)
    why: The full model's unexplained share, $1 - R^2 = << 1 - R2 >>$, is missing from the loss.
  f-without-df:
    title: Left the degrees of freedom out of F
    value: R2 - t^2 * (1 - R2)
    why: This leaves out the degrees of freedom. Divide the loss by << n - k - 1 >>.
  r2-for-unexplained:
    title: Used R² in place of 1 − R²
    value: R2 - t^2 * R2 / (n - k - 1)
    why: The loss is a multiple of the unexplained share, << 1 - R2 >>, not of $R^2 = << R2 >>$.
  models-swapped:
    title: Swapped the smaller and the larger model
    value: R2 + t^2 * (1 - R2) / (n - k - 1)
    why: This adds the loss. Without the regressor, $R^2$ cannot be above << R2 >>.
  change-for-r2:
    title: Gave the change in R² for R² itself
    value: t^2 * (1 - R2) / (n - k - 1)
    why: That is how far $R^2$ falls. Take it from << R2 >>.
