title: Which correlation gives R² with several regressors?
tier: medium
skills: [r2, correlation]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  r1: {from: 0.25, to: 0.75, step: 0.01}
  r2: {from: 0.25, to: 0.75, step: 0.01}
  r12: {from: 0.15, to: 0.60, step: 0.01}
  # What those three correlations imply, so that the table describes a data set that could exist.
  r_fitted: {value: sqrt((r1^2 + r2^2 - 2 * r1 * r2 * r12) / (1 - r12^2)), decimals: 2}
symbols: {r_fitted: 'r_{y\hat y}'}
require:
  - abs(r1) < 1 and abs(r2) < 1 and abs(r12) < 1
  - r_fitted < 1
prefer:
  - study.low <= r_fitted^2 <= study.high
  - r_fitted > max(r1, r2) + 0.02
question: |
  An OLS regression of << study.y >>, $y$, has two regressors, $x_1$ and $x_2$, and an intercept.
  Its fitted values are $\hat y$.

  | Correlation of $y$ with | Value |
  | --- | ---: |
  | $x_1$ | << r1 >> |
  | $x_2$ | << r2 >> |
  | $\hat y$ | << r_fitted >> |

  Find $R^2$.
answer: r2_from_correlation(r_fitted)
decimals: 3
mistakes:
  one-regressor-only:
    title: Squared the correlation with one regressor
    value: max(r1^2, r2^2)
    why: >
      That is the $R^2$ of a regression on $x_<< 1 if r1 | abs >= r2 | abs else 2 >>$ alone. Square the
      correlation with $\hat y$.
  adds-squared-correlations:
    title: Added the squared correlations
    value: r1^2 + r2^2
    why: >
      Squared correlations add up to $R^2$ when the regressors are uncorrelated, and not in
      general. Square the correlation with $\hat y$.
  averages-squared-correlations:
    title: Averaged the squared correlations
    value: (r1^2 + r2^2) / 2
    why: >
      This averages the $R^2$ of the two simple regressions. Together the regressors fit at least as
      well as the better one. Square the correlation with $\hat y$.
  averages-correlations:
    title: Averaged the correlations
    value: (r1 + r2) / 2
    why: >
      This averages $<< r1 >>$ and $<< r2 >>$. Neither regressor's own correlation is needed: square
      the correlation with $\hat y$.
hint: Only one row speaks of the whole model, with both regressors together.
