title: Adjusted R² from the standard error of the regression
tier: hard
skills: [adjusted-r2, standard-error]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  n: {from: 16, to: 50}
  k: {from: 2, to: 7}
  sd_y: {from: 0.8 * study.sd, to: 1.2 * study.sd, step: 0.01}
  s: {from: sd_y * sqrt(1 - study.high), to: sd_y * sqrt(1 - study.low), step: 0.01}
require:
  - s >= 0 and sd_y > 0
question: |
  A study of << n >> << study.units >> regresses << study.y >>, in << study.measure >>, on
  << k | plural("regressor") >>, not counting the intercept. The standard error of the regression
  is $s = << s >>$, and the sample standard deviation of the dependent variable is
  $s_y = << sd_y >>$. Each is based on its own degrees of freedom. Find the adjusted $R^2$.
answer: adjusted_r2_from_variances(s^2, sd_y^2, n, k)
routes:
  - 1 - (s / sd_y)^2
decimals: 3
hint: Adjusted $R^2$ compares two variances, and these are standard deviations.
