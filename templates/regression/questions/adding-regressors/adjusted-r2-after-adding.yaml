title: Adjusted R² after adding regressors
tier: hard
skills: [adjusted-r2, adding-regressors]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [houses, wages, scores, funds, growth]}
  n: {from: 22, to: 60}
  k: {from: 2, to: 5}
  q: {from: 2, to: 4}
  R2: {from: study.low, to: study.high - 0.04, step: 0.001}
  R2_new: {from: R2 + 0.002, to: R2 + 2.2 * q * (1 - R2) / (n - k - 1), step: 0.001}
  before: adjusted_r2(R2, n, k)
  after: adjusted_r2(R2_new, n, k + q)
require:
  - 0 <= R2 <= R2_new and R2 < 1
  - k >= 1 and q >= 1
prefer:
  - abs(after - before) > 0.003
balance:
  - after > before
question: |
  A regression of << study.y >> on << k | plural("regressor") >> and an intercept, using << n >>
  << study.units >>, has $R^2 = << R2 >>$. With << q | plural("more regressor") >> and the same
  sample, $R^2$ is << R2_new >>. Find the adjusted $R^2$ of the larger model.
answer: adjusted_r2(R2_new, n, k + q)
decimals: 3
mistakes:
  added-only:
    title: Counted only the added regressors
    value: adjusted_r2(R2_new, n, q)
    why: >
      This counts only the << q | plural("added regressor") >>. The larger model has
      $<< k >> + << q >> = << k + q >>$.
  old-k:
    title: Left k as it was before the addition
    value: adjusted_r2(R2_new, n, k)
    why: >
      This keeps the old count of << k | plural("regressor") >>. The larger model has
      $<< k >> + << q >> = << k + q >>$.
  old-r2:
    title: Used the smaller model's R²
    value: adjusted_r2(R2, n, k + q)
    why: This adjusts the smaller model's $R^2$. The larger model has $R^2 = << R2_new >>$.
  old-adjusted:
    title: Gave the smaller model's adjusted R²
    value: before
    why: That is the smaller model's adjusted $R^2$. Use the new $R^2$, with << k + q >> regressors.
hint: Use the larger model's own $R^2$, and count both its old and its new regressors.
solution: |
  The larger model has $<< k >> + << q >> = << k + q >>$ regressors. << working >>

  The smaller model's adjusted $R^2$ was << before | round(4) >>, so
  <% if after > before %>the gain in fit outweighs the degrees of freedom that it cost.
  <%- elif R2_new == R2 %>it has fallen: the addition cost degrees of freedom and gained no fit.
  <%- elif after < before %>the gain in fit does not make up for the degrees of freedom that it cost.
  <%- else %>the gain in fit exactly pays for the degrees of freedom that it cost.<% endif %>
