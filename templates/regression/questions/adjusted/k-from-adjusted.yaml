title: The number of regressors from R², adjusted R² and n
tier: hard
skills: [adjusted-r2, degrees-of-freedom]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [houses, scores, funds, laboratory]}
  n: {from: 24, to: 60}
  k: {from: 5, to: 10}
  R2: {from: study.low, to: study.high, step: 0.001}
  adjusted: {value: "adjusted_r2(R2, n, k)", decimals: 3}
require:
  # No other count fits, even if both printed figures are out by half a unit.
  - adjusted_r2(R2 + 0.0005, n, k + 1) < adjusted - 0.0005
  - adjusted_r2(R2 - 0.0005, n, k - 1) > adjusted + 0.0005
  - k >= 1 and n > k + 2
  - answer == k
prefer:
  - adjusted > 0.05
question: |
  An OLS regression of << study.y >>, with an intercept, uses << n >> << study.units >>. It has
  $R^2 = << R2 >>$ and an adjusted $R^2$ of $<< adjusted >>$. How many regressors does it have, not
  counting the intercept?
answer: round(solve(x, adjusted_r2(R2, n, x) = adjusted), 0)
routes:
  - round(n - 1 - (1 - R2) * (n - 1) / (1 - adjusted))
  - round((n - 1) * (R2 - adjusted) / (1 - adjusted))
decimals: 0
possible: {from: 0, to: n - 1}
# These lead to a negative count, which nobody would hand in.
ignore: [drops-unexplained, scales-r2, ratio-inverted]
# None is `common`: one that is always offered would rule out a rank for the key.
mistakes:
  n-minus-k:
    common: no
    why: >
      That counts the intercept. The residuals have $n - k - 1 = << n - k - 1 >>$ degrees of freedom,
      so take both them and 1 from << n >>.
  r2-for-unexplained:
    common: no
    when: R2 + adjusted < 0.95
    why: >
      The ratio of degrees of freedom multiplies the unexplained share, $1 - R^2 = << 1 - R2 >>$,
      not $R^2 = << R2 >>$.
  stops-early:
    when: R2 + adjusted > 1.05
    why: >
      This takes $<< adjusted >>$ for the adjusted *unexplained* share. That share is 1 less the
      adjusted $R^2$, which is << 1 - adjusted >>.
  n-for-n-minus-1:
    why: The total variation has $n - 1 = << n - 1 >>$ degrees of freedom, not << n >>.
  intercept-twice:
    why: >
      This takes off the intercept twice. The 1 in $n - k - 1 = << n - k - 1 >>$ is the intercept, so
      $k$ leaves it out already.
  bracket-sign:
    why: >
      The minus applies to the whole bracket, so the << n - k - 1 >> residual degrees of freedom are
      $n - k - 1$, not $n - k + 1$.
  stops-at-df:
    title: Stopped at the residual degrees of freedom
    value: n - answer - 1
    why: That is $n - k - 1$, the residual degrees of freedom. Take it from << n - 1 >> to find $k$.
  shrinks-r2:
    title: Scaled R² down by the degrees of freedom
    value: (n - 1) * (1 - adjusted / R2)
    when: R2 > 0
    why: >
      This uses the ratio of $<< adjusted >>$ to << R2 >>. The degrees of freedom are in the ratio of
      the *unexplained* shares, << 1 - R2 >> to << 1 - adjusted >>.
  gap-as-df-share:
    title: Took the gap between the measures for k/(n − 1)
    value: (n - 1) * (R2 - adjusted)
    why: >
      This takes the gap, << R2 - adjusted >>, for $k/(n - 1)$. It is that only after it is divided
      by $1 - \bar R^2 = << 1 - adjusted >>$.
hint: Find $n - k - 1$ first, from the ratio of $1 - R^2$ to $1 - \bar R^2$.
solution: |
  The formula for adjusted $R^2$ says that $(1 - \bar R^2)(n - k - 1) = (1 - R^2)(n - 1)$, so

  $$n - k - 1 = \frac{<< 1 - R2 >> \times << n - 1 >>}{<< 1 - adjusted >>} \approx << ((1 - R2) * (n - 1) / (1 - adjusted)) | round(2) >>$$

  Degrees of freedom are whole, and only << n - k - 1 >> fits the printed digits. So
  $k = << n >> - 1 - << n - k - 1 >> = << answer >>$.
