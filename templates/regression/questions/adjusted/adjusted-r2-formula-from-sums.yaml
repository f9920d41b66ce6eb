title: Write adjusted R² in terms of sums of squares
tier: medium
skills: [adjusted-r2, sums-of-squares, formulas]
outcomes: [FRM1.QA.8.c]
parameters:
  total: {from: 600, to: 900, step: 50}
  residual: {from: 120, to: 280, step: 20}
  n: {from: 20, to: 40}
  k: {from: 4, to: 6}
question: |
  An OLS regression has $n$ observations, $k$ regressors and an intercept, which $k$ does not
  count. Its residual sum of squares is << RSS >> and its total sum of squares is << TSS >>. What is
  its adjusted $R^2$, in terms of these four?
variables: [residual, total, n, k]
answer: adjusted_r2_of_sums(residual, total, n, k)
# Without pairs of slips, the key would be the option that the others most resemble.
mistakes:
  n-minus-k-and-r2:
    title: Used n − k, and R² in place of 1 − R²
    value: 1 - ((total - residual) / (n - k)) / (total / (n - 1))
    why: >
      This puts the explained sum where the residual sum belongs.
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
  n-minus-k-and-n:
    title: Used n − k, and n for n − 1
    value: 1 - (residual / (n - k)) / (total / n)
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The total variation is measured about the mean, so it has $n - 1$ degrees of freedom, not $n$.
  n-minus-k-and-stops-early:
    title: Used n − k, and did not subtract from 1
    value: (residual / (n - k)) / (total / (n - 1))
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The result is an unexplained share, which has still to be taken from 1.
  n-minus-k-and-inverted:
    title: Used n − k, and turned the ratio upside down
    value: 1 - (residual / (n - 1)) / (total / (n - k))
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not << n - k >>.
      The divisors have changed places: the residual sum has the fewer degrees of freedom.
  inverted-and-stops-early:
    title: Turned the ratio upside down, and did not subtract from 1
    value: (residual / (n - 1)) / (total / (n - k - 1))
    why: >
      The divisors have changed places: the residual sum has the fewer degrees of freedom.
      The result is an unexplained share, which has still to be taken from 1.
  bracket-sign-and-inverted:
    title: Used n − k + 1, and turned the ratio upside down
    value: 1 - (residual / (n - 1)) / (total / (n - k + 1))
    why: >
      The minus applies to the whole bracket, so $n - (k + 1)$ is << n - k - 1 >>, not << n - k + 1 >>.
      The divisors have changed places: the residual sum has the fewer degrees of freedom.
  intercept-twice-and-inverted:
    title: Counted the intercept twice, and turned the ratio upside down
    value: 1 - (residual / (n - 1)) / (total / (n - k - 2))
    when: n > k + 2
    why: >
      The 1 in $n - k - 1$ is the intercept, so the residuals have << n - k - 1 >>, not << n - k - 2 >>.
      The divisors have changed places: the residual sum has the fewer degrees of freedom.
hint: Turn each sum of squares into a variance. How many degrees of freedom does each have?
