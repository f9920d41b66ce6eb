formula: adjusted_r2_from_variances(s2, var_y, n, k)
title: Adjusted R² from the two unbiased variances
symbol: \bar R^2
value: 1 - s2 / var_y
routes:
  - (var_y - s2) / var_y
explain: >
  Adjusted $R^2$ is 1 less the ratio of two variances, each divided by its own degrees of
  freedom. Both are so divided already, so $n$ and $k$ have no more to do.
require:
  - s2 >= 0
  - var_y > 0
  - k >= 1
  - n > k + 1
  - s2 * (n - k - 1) <= var_y * (n - 1)
possible: {to: 1}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    common: yes
    value: 1 - s2 * (n - k - 1) / (n - k) / var_y
    why: >
      This rebuilds the residual sum and divides it by $n - k = << n - k >>$. The intercept uses
      a degree of freedom too, so the divisor << n - k - 1 >> was right as it stood.
  raw-r2:
    title: Reported R² with no adjustment
    common: yes
    value: 1 - s2 * (n - k - 1) / (var_y * (n - 1))
    why: That is the plain $R^2$, from the two sums of squares. The variances give the adjusted one.
  r2-for-unexplained:
    title: Used R² in place of 1 − R²
    common: yes
    value: 1 - (1 - s2 * (n - k - 1) / (var_y * (n - 1))) * (n - 1) / (n - k - 1)
    why: This finds $R^2$ and then adjusts it in the place where $1 - R^2$ belongs.
  drops-unexplained:
    title: Dropped the 1 − R² term
    common: yes
    value: 1 - (n - 1) / (n - k - 1)
    why: This uses the degrees of freedom alone, and so takes no account of how well the model fits.
  adjusts-twice:
    title: Adjusted for degrees of freedom twice
    value: 1 - s2 / var_y * (n - 1) / (n - k - 1)
    why: >
      The divisors << n - k - 1 >> and << n - 1 >> are in the two variances already. This applies
      them a second time.
  stops-early:
    title: Did not subtract from 1 at the end
    value: s2 / var_y
    why: That is the adjusted *unexplained* share. One step is left, which is to take it from 1.
  ratio-of-deviations:
    title: Used standard deviations in place of variances
    value: 1 - sqrt(s2 / var_y)
    why: This compares standard deviations. Adjusted $R^2$ compares their squares, the variances.
  squares-the-variances:
    title: Squared the variances
    value: 1 - (s2 / var_y)^2
    why: This squares once too often. The ratio is of the variances, $s^2$ over $s_y^2$.
  n-for-n-minus-1:
    title: Used n for n − 1
    value: 1 - s2 / var_y * n / (n - 1)
    why: >
      This changes the divisor of the variance of $y$ to $n$. Adjusted $R^2$ uses
      $n - 1 = << n - 1 >>$, as given.
  intercept-twice:
    title: Counted the intercept twice
    value: 1 - s2 * (n - k - 1) / (n - k - 2) / var_y
    when: n > k + 2
    why: >
      This takes off one more degree of freedom for the intercept, which the divisor
      << n - k - 1 >> allows for already.
