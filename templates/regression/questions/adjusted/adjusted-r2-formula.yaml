title: Write the formula for adjusted R²
tier: medium
skills: [adjusted-r2, formulas]
outcomes: [FRM1.QA.8.c]
parameters:
  R2: {from: 0.55, to: 0.85, step: 0.01}
  n: {from: 20, to: 40}
  k: {from: 4, to: 6}
question: |
  An OLS regression has $n$ observations, $k$ regressors and an intercept, which $k$ does not
  count. What is its adjusted $R^2$, in terms of $R^2$, $n$ and $k$?
variables: [R2, n, k]
answer: adjusted_r2(R2, n, k)
# Without pairs of slips, the key would be the option that the others most resemble.
mistakes:
  n-minus-k-and-r2:
    title: Used n − k, and R² in place of 1 − R²
    value: 1 - R2 * (n - 1) / (n - k)
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The ratio of degrees of freedom multiplies the unexplained share, << 1 - R2 >>, not << R2 >>.
  n-minus-k-and-n:
    title: Used n − k, and n for n − 1
    value: 1 - (1 - R2) * n / (n - k)
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The total variation is measured about the mean, so it has $n - 1$ degrees of freedom, not $n$.
  n-minus-k-and-stops-early:
    title: Used n − k, and did not subtract from 1
    value: (1 - R2) * (n - 1) / (n - k)
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The result is an unexplained share, which has still to be taken from 1.
  n-minus-k-and-inverted:
    title: Used n − k, and turned the ratio upside down
    value: 1 - (1 - R2) * (n - k) / (n - 1)
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The ratio is also upside down: the total's << n - 1 >> goes on top.
  r2-and-inverted:
    title: Used R² in place of 1 − R², and turned the ratio upside down
    value: 1 - R2 * (n - k - 1) / (n - 1)
    why: >
      The ratio of degrees of freedom multiplies the unexplained share, << 1 - R2 >>, not << R2 >>.
      The ratio is also upside down: the total's << n - 1 >> goes on top.
  bracket-sign-and-inverted:
    title: Used n − k + 1, and turned the ratio upside down
    value: 1 - (1 - R2) * (n - k + 1) / (n - 1)
    why: >
      The minus applies to the whole bracket, so $n - (k + 1)$ is << n - k - 1 >>, not << n - k + 1 >>.
      The ratio is also upside down: the total's << n - 1 >> goes on top.
  intercept-twice-and-inverted:
    title: Counted the intercept twice, and turned the ratio upside down
    value: 1 - (1 - R2) * (n - k - 2) / (n - 1)
    when: n > k + 2
    why: >
      The 1 in $n - k - 1$ is the intercept, so the residuals have << n - k - 1 >>, not << n - k - 2 >>.
      The ratio is also upside down: the total's << n - 1 >> goes on top.
  bracket-sign-and-r2:
    title: Used n − k + 1, and R² in place of 1 − R²
    value: 1 - R2 * (n - 1) / (n - k + 1)
    why: >
      The minus applies to the whole bracket, so $n - (k + 1)$ is << n - k - 1 >>, not << n - k + 1 >>.
      The ratio of degrees of freedom multiplies the unexplained share, << 1 - R2 >>, not << R2 >>.
  squares-r2:
    title: Squared R² again
    value: 1 - (1 - R2^2) * (n - 1) / (n - k - 1)
    why: $R^2 = << R2 >>$ is a square already. Use it as it stands.
  n-minus-k-and-squares-r2:
    title: Used n − k, and squared R² again
    value: 1 - (1 - R2^2) * (n - 1) / (n - k)
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      $R^2 = << R2 >>$ is a square already, so use it as it stands.
hint: Start from the unexplained share. Adjusting makes it larger, by a ratio of degrees of freedom.
