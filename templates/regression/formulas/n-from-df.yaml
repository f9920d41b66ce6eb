formula: n_from_df(df, k)
title: Sample size from the residual degrees of freedom
symbol: n
symbols: {df: '\mathrm{df}'}
value: df + k + 1
explain: >
  The residual degrees of freedom are $n - k - 1$: one observation is used up by each slope, and
  one by the intercept. Add those back.
require:
  - df >= 1
  - k >= 1
possible: {from: 0}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    value: df + k
    why: The intercept uses a degree of freedom too, so add $k + 1 = << k + 1 >>$, not << k >>.
  n-for-df:
    title: Used n for the residual degrees of freedom
    value: df
    why: That is $n - k - 1$, what is left after << k + 1 >> coefficients are estimated.
  f-total-df:
    title: Used n − 1 for the residual degrees of freedom
    value: df + 1
    when: k > 2
    why: $n - 1$ belongs to the total variation. The residuals also lose one for each slope.
  bracket-sign:
    title: Used n − k + 1 for n − k − 1
    value: df + k - 1
    when: k > 1
    why: The residuals have $n - (k + 1) = n - k - 1$ degrees of freedom, not $n - k + 1$.
  subtracts-again:
    title: Took the coefficients off the degrees of freedom again
    value: df - k - 1
    when: df > k + 1
    why: The << k + 1 >> coefficients have been taken off already. Add them back.
  intercept-twice:
    title: Counted the intercept twice
    value: df + k + 2
    why: >
      This counts the intercept among the regressors and then adds 1 for it. There are
      << k + 1 >> coefficients in all.
  adds-for-the-mean:
    title: Added degrees of freedom for the mean and the error variance
    value: df + k + 3
    why: >
      This adds 1 each for the intercept, the mean and the error variance. Only the
      << k + 1 >> coefficients, with the intercept among them, use up degrees of freedom.
  slopes-twice:
    title: Counted the slopes twice
    value: df + 2 * k + 1
    when: k > 2
    why: >
      This adds both the model's << k >> degrees of freedom and its << k + 1 >> coefficients.
      The slopes are in both, so add the coefficients alone.
