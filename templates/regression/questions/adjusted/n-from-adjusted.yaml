title: The sample size from R², adjusted R² and k
tier: hard
skills: [adjusted-r2, degrees-of-freedom]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  n: {from: 15, to: 45}
  k: {from: 3, to: 7}
  R2: {from: study.low, to: study.high, step: 0.0001}
  adjusted: {value: "adjusted_r2(R2, n, k)", decimals: 4}
require:
  # No other count fits, even if both printed figures are out by half a unit.
  - adjusted_r2(R2 - 0.00005, n + 1, k) > adjusted + 0.00005
  - adjusted_r2(R2 + 0.00005, n - 1, k) < adjusted - 0.00005
  - k >= 1 and n > k + 2
  - answer == n
prefer:
  - adjusted > 0.05
  - R2 - adjusted > 0.02
question: |
  An OLS regression of << study.y >> has << k | plural("regressor") >>, not counting the intercept.
  It has $R^2 = << R2 >>$ and an adjusted $R^2$ of $<< adjusted >>$. How many << study.units >> are in
  the sample?
answer: round(solve(x, adjusted_r2(R2, x, k) = adjusted), 0)
routes:
  - round(k + 1 + k * (1 - R2) / (R2 - adjusted))
  - round(1 + k * (1 - adjusted) / (R2 - adjusted))
  - round(((1 - adjusted) / (1 - R2) * (k + 1) - 1) / ((1 - adjusted) / (1 - R2) - 1))
decimals: 0
possible: {from: k + 1}
# These lead to a sample too small to fit the model, which nobody would hand in.
ignore: [drops-unexplained, scales-r2, ratio-inverted]
# None is `common`: one that is always offered would rule out a rank for the key.
mistakes:
  n-minus-k:
    common: no
    when: k > 1
    why: >
      The intercept uses a degree of freedom too, so the residuals have $n - << k + 1 >>$, not
      $n - << k >>$.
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
    why: >
      The total variation has $n - 1$ degrees of freedom, so the ratio is $(n - 1)/(n - << k + 1 >>)$,
      not $n/(n - << k + 1 >>)$.
  intercept-twice:
    why: >
      This charges for the intercept twice. The residuals have $n - << k + 1 >>$ degrees of freedom,
      not $n - << k + 2 >>$.
  bracket-sign:
    when: k > 2
    why: >
      The minus applies to the whole bracket: $n - (k + 1)$ is $n - << k + 1 >>$, not
      $n - << k - 1 >>$.
  simple-regression-df:
    when: (1 - adjusted) / (R2 - adjusted) > k + 1
    why: >
      $n - 2$ is right only with one regressor. With << k >> of them the residuals have
      $n - << k + 1 >>$ degrees of freedom.
  stops-at-df:
    title: Stopped at the residual degrees of freedom
    value: answer - k - 1
    why: That is $n - k - 1$, the residual degrees of freedom. Add << k + 1 >> to find $n$.
  stops-at-total-df:
    title: Stopped at n − 1
    value: answer - 1
    why: That is $n - 1$, the total degrees of freedom. Add 1 to find $n$.
  gap-as-df-share:
    title: Took the gap between the measures for k/(n − 1)
    value: 1 + k / (R2 - adjusted)
    why: >
      This takes the gap, << R2 - adjusted >>, for $k/(n - 1)$. It is that only after it is divided
      by $1 - \bar R^2 = << 1 - adjusted >>$.
hint: The gap between the two measures is $k(1 - R^2)/(n - k - 1)$.
solution: |
  Taking the formula for adjusted $R^2$ from $R^2$ leaves $R^2 - \bar R^2 = k(1 - R^2)/(n - k - 1)$, so

  $$n - k - 1 = \frac{<< k >> \times << 1 - R2 >>}{<< R2 - adjusted >>} \approx << (k * (1 - R2) / (R2 - adjusted)) | round(2) >>$$

  Degrees of freedom are whole, and only << n - k - 1 >> fits the printed digits. So
  $n = << n - k - 1 >> + << k >> + 1 = << answer >>$.
