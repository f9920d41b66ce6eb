title: The R² below which adjusted R² is negative
tier: hard
skills: [adjusted-r2, negative-values]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [wages, scores, growth]}
  n: {from: 14, to: 45}
  k: {from: 3, to: 9}
prefer:
  - n > 2 * k + 3
question: |
  An OLS regression of << study.y >> will have << k | plural("regressor") >>, not counting the
  intercept, and use << n >> << study.units >>. At what value of $R^2$ does its adjusted $R^2$ pass
  from negative to positive?
name: R2
answer: solve(x, adjusted_r2(x, n, k) = 0)
routes:
  - k / (n - 1)
  - 1 - 1 / ((n - 1) / (n - k - 1))
decimals: 3
possible: {from: 0, to: 1}
# The first gives 0, as `raw-r2` does. The second gives 1, which nobody would hand in.
ignore: [scales-r2, stops-early]
mistakes:
  n-minus-k:
    why: >
      The intercept uses a degree of freedom too, so the residuals have << n - k - 1 >>, not
      << n - k >>.
  raw-r2:
    why: >
      That leaves out the charge for the << k | plural("regressor") >>, which takes a small positive
      $R^2$ below zero.
  r2-for-unexplained:
    why: $<< n - k - 1 >>/<< n - 1 >>$ is the value of $1 - R^2$ at the threshold. Take it from 1.
  ratio-inverted:
    why: >
      The ratio is upside down. At the threshold $1 - R^2$ is $<< n - k - 1 >>/<< n - 1 >>$, not
      $<< n - 1 >>/<< n - k - 1 >>$.
  n-for-n-minus-1:
    why: The total variation has $n - 1 = << n - 1 >>$ degrees of freedom, not << n >>.
  intercept-twice:
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so the residuals
      have << n - k - 1 >> degrees of freedom.
  bracket-sign:
    why: >
      The minus applies to the whole bracket: $n - (k + 1)$ is << n - k - 1 >>, not << n - k + 1 >>.
  simple-regression-df:
    why: >
      $n - 2$ is right only with one regressor. With << k >> of them the residuals have
      << n - k - 1 >> degrees of freedom.
  penalty-at-zero:
    title: Took the penalty at an R² of 0 for the threshold
    value: k / (n - k - 1)
    why: >
      $<< k >>/<< n - k - 1 >>$ is the penalty when $R^2 = 0$. The penalty shrinks as $R^2$ rises, so
      the two meet sooner.
hint: Set the formula for adjusted $R^2$ equal to zero, and solve for $R^2$.
solution: |
  Adjusted $R^2$ is zero when $(1 - R^2)(n - 1) = n - k - 1$, that is, when

  $$R^2 = \frac{k}{n - 1} = \frac{<< k >>}{<< n - 1 >>} \approx << answer >>$$

  It is negative for any $R^2$ below that. The threshold is also the average $R^2$ that
  << k | plural("regressor") >> of pure noise would give in a sample of << n >>.
