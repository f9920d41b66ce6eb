formula: overall_f(R2, n, k)
title: F for the whole regression
symbol: F
value: (R2 / k) / ((1 - R2) / (n - k - 1))
routes:
  - R2 / (1 - R2) * (n - k - 1) / k
  - R2 * (n - k - 1) / (k * (1 - R2))
explain: >
  $F$ compares the explained share for each regressor with the unexplained share for each
  residual degree of freedom.
require:
  - 0 <= R2 < 1
  - k >= 1
  - n > k + 1
possible: {from: 0}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    value: (R2 / k) / ((1 - R2) / (n - k))
    why: >
      The intercept uses a degree of freedom too, so the residuals have
      $n - k - 1 = << n - k - 1 >>$, not << n - k >>.
  f-without-df:
    title: Left the degrees of freedom out of F
    value: R2 / (1 - R2)
    why: >
      This leaves out the degrees of freedom. Divide the top by << k >> and the bottom by
      << n - k - 1 >>.
  f-without-k:
    title: Did not divide the top of F by k
    value: R2 / ((1 - R2) / (n - k - 1))
    when: k > 1
    why: The test has << k >> restrictions, one for each slope, so divide $R^2$ by << k >>.
  f-counts-intercept:
    title: Counted the intercept among the restrictions
    value: (R2 / (k + 1)) / ((1 - R2) / (n - k - 1))
    why: The intercept is not tested, so divide $R^2$ by $k = << k >>$, not by << k + 1 >>.
  f-k-minus-1:
    title: Used k − 1 restrictions
    value: (R2 / (k - 1)) / ((1 - R2) / (n - k - 1))
    when: k > 1
    why: >
      $k - 1$ belongs to books whose $k$ counts the intercept. Here it does not, so divide $R^2$
      by << k >>.
  f-total-df:
    title: Used n − 1 for the residual degrees of freedom
    value: (R2 / k) / ((1 - R2) / (n - 1))
    why: $n - 1$ belongs to the total variation. The residuals have $n - k - 1 = << n - k - 1 >>$.
  f-drops-unexplained:
    title: Left 1 − R² out of F
    value: R2 / k * (n - k - 1)
    why: The unexplained share, $1 - R^2 = << 1 - R2 >>$, is missing from the bottom.
  f-inverted:
    title: Turned F upside down
    value: ((1 - R2) / (n - k - 1)) / (R2 / k)
    when: R2 > 0
    why: The ratio is upside down. The explained share goes on top.
  f-shares-swapped:
    title: Swapped R² and 1 − R² in F
    value: ((1 - R2) / k) / (R2 / (n - k - 1))
    when: R2 > 0
    why: $R^2$ and $1 - R^2$ have changed places. $R^2$ goes on top, divided by $k$.
  intercept-twice:
    title: Counted the intercept twice
    value: (R2 / k) / ((1 - R2) / (n - k - 2))
    when: n > k + 2
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so the
      residuals have << n - k - 1 >> degrees of freedom.
