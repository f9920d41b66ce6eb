title: Write the formula for F in terms of R²
tier: hard
skills: [f-test, formulas]
outcomes: [FRM1.QA.8.c]
parameters:
  R2: {from: 0.25, to: 0.45, step: 0.01}
  n: {from: 20, to: 40}
  k: {from: 3, to: 6}
question: |
  An OLS regression has $n$ observations, $k$ regressors and an intercept, which $k$ does not
  count. What is the usual $F$ statistic for the hypothesis that every slope is zero, in terms of
  $R^2$, $n$ and $k$?
variables: [R2, n, k]
answer: overall_f(R2, n, k)
decimals: 2
# Without pairs of slips, the key would be the option that the others most resemble.
mistakes:
  k-includes-intercept:
    title: Used the formula for a k that counts the intercept
    value: (R2 / (k - 1)) / ((1 - R2) / (n - k))
    when: k > 1
    why: >
      That is the formula in books whose $k$ counts the intercept. Here it does not, so the degrees
      of freedom are $k = << k >>$ and $n - k - 1 = << n - k - 1 >>$.
  n-minus-k-and-counts-intercept:
    title: Used n − k, and k + 1 restrictions
    value: (R2 / (k + 1)) / ((1 - R2) / (n - k))
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The intercept is not tested, so divide $R^2$ by $k$.
  n-minus-k-and-shares-swapped:
    title: Used n − k, and swapped R² and 1 − R²
    value: ((1 - R2) / k) / (R2 / (n - k))
    when: R2 > 0
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      $R^2$ and $1 - R^2$ have changed places: $R^2$ goes on top.
  total-df-and-k-minus-1:
    title: Used n − 1 and k − 1 degrees of freedom
    value: (R2 / (k - 1)) / ((1 - R2) / (n - 1))
    when: k > 1
    why: >
      $n - 1$ belongs to the total variation. The residuals have << n - k - 1 >> degrees of freedom.
      The test has << k >> restrictions, one for each slope, and $k$ leaves out the intercept already.
  total-df-and-counts-intercept:
    title: Used n − 1, and k + 1 restrictions
    value: (R2 / (k + 1)) / ((1 - R2) / (n - 1))
    why: >
      $n - 1$ belongs to the total variation. The residuals have << n - k - 1 >> degrees of freedom.
      The intercept is not tested, so divide $R^2$ by $k$.
  k-minus-1-and-shares-swapped:
    title: Used k − 1 restrictions, and swapped R² and 1 − R²
    value: ((1 - R2) / (k - 1)) / (R2 / (n - k - 1))
    when: k > 1 and R2 > 0
    why: >
      The test has << k >> restrictions, one for each slope, and $k$ leaves out the intercept already.
      $R^2$ and $1 - R^2$ have changed places: $R^2$ goes on top.
hint: $F$ compares what is explained with what is not. How many degrees of freedom does each have?
