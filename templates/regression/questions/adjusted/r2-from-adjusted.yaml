title: R² from adjusted R², n and k
tier: medium
skills: [adjusted-r2, r2]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  n: {from: 16, to: 50}
  k: {from: 2, to: 7}
  adjusted: {from: study.low - 0.05, to: study.high - 0.05, step: 0.001}
question: |
  A paper regresses << study.y >> by OLS on << k | plural("regressor") >>, not counting the
  intercept, using << n >> << study.units >>. It reports only the adjusted $R^2$, which is
  $<< adjusted >>$. Find $R^2$.
name: R2
answer: solve(x, adjusted_r2(x, n, k) = adjusted)
routes:
  - 1 - (1 - adjusted) * (n - k - 1) / (n - 1)
  - 1 - (1 - adjusted) / ((n - 1) / (n - k - 1))
  - (adjusted * (n - k - 1) + k) / (n - 1)
decimals: 3
possible: {from: "max(0, adjusted)", to: 1}
mistakes:
  n-minus-k:
    why: >
      The intercept uses a degree of freedom too, so multiply $<< 1 - adjusted >>$ by
      $<< n - k - 1 >>/<< n - 1 >>$, not by $<< n - k >>/<< n - 1 >>$.
  raw-r2:
    why: >
      That is the adjusted $R^2$ as given. It carries a charge for the << k | plural("regressor") >>,
      which has to be undone.
  r2-for-unexplained:
    why: >
      That is $1 - R^2$, the share that the ratio of degrees of freedom multiplies. Take it from 1.
  scales-r2:
    why: >
      This multiplies $<< adjusted >>$ itself by $<< n - k - 1 >>/<< n - 1 >>$. The ratio applies to
      the unexplained share, << 1 - adjusted >>.
  stops-early:
    why: >
      This takes $<< adjusted >>$ for the adjusted *unexplained* share. That share is 1 less the
      adjusted $R^2$, which is << 1 - adjusted >>.
  ratio-inverted:
    why: >
      This adjusts a second time. To undo the adjustment, multiply << 1 - adjusted >> by
      $<< n - k - 1 >>/<< n - 1 >>$, not by $<< n - 1 >>/<< n - k - 1 >>$.
  n-for-n-minus-1:
    why: >
      The total variation is measured about the mean, which uses a degree of freedom, so divide by
      $n - 1 = << n - 1 >>$, not by << n >>.
  intercept-twice:
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so multiply by
      << n - k - 1 >>, not by << n - k - 2 >>.
  bracket-sign:
    why: >
      The minus applies to the whole bracket: $n - (k + 1)$ is << n - k - 1 >>, not << n - k + 1 >>.
  simple-regression-df:
    why: >
      $n - 2$ is right only with one regressor. With << k >> of them the residuals have
      << n - k - 1 >> degrees of freedom.
  scales-adjusted-up:
    title: Scaled adjusted R² up to undo the adjustment
    value: adjusted * (n - 1) / (n - k - 1)
    why: >
      This multiplies $<< adjusted >>$ itself by $<< n - 1 >>/<< n - k - 1 >>$. The adjustment acts on
      the unexplained share, so undo it on << 1 - adjusted >>.
hint: Write down the formula for adjusted $R^2$, and make $1 - R^2$ its subject.
solution: |
  The adjustment multiplies the unexplained share by $(n - 1)/(n - k - 1)$. To undo it, multiply
  $1 - \bar R^2$ by the same ratio the other way up.

  $$1 - R^2 = (1 - \bar R^2) \frac{n - k - 1}{n - 1} = << 1 - adjusted >> \times \frac{<< n - k - 1 >>}{<< n - 1 >>}$$

  Taking that from 1 gives $R^2 \approx << answer >>$. As a check, $R^2$ is never below the adjusted $R^2$.
