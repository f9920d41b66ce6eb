title: The bias from dividing the residual sum by n
tier: hard
skills: [degrees-of-freedom, standard-error]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [wages, scores, laboratory]}
  n: {from: 14, to: 36}
  k: {from: 2, to: 7}
  variance: {from: study.sd^2 * (1 - study.high), to: "min(99, study.sd^2 * (1 - study.low))"}
symbols: {variance: \sigma^2, expected: 'E(\mathrm{<< RSS >>}/n)'}
require:
  - variance > 0
question: |
  A correctly specified model of << study.y >> has << k | plural("regressor") >>, not counting the
  intercept. Its errors are independent of each other and of the regressors, with mean zero and
  variance $\sigma^2 = << variance >>$. An analyst fits it by OLS to $n = << n >>$ << study.units >>,
  and estimates $\sigma^2$ by dividing the residual sum of squares (<< RSS >>) by $n$. What is the
  expected value of this estimate?
name: expected
answer: variance * residual_df(n, k) / n
routes:
  - variance - variance * (k + 1) / n
decimals: 2
tolerance: 0.02
possible: {from: 0}
mistakes:
  n-for-df:
    why: >
      That is $\sigma^2$ itself, as if the residuals were the errors. Fitting << k + 1 >>
      coefficients makes them smaller: their squares add up to only $<< n - k - 1 >>\sigma^2$ on
      average.
  ratio-inverted:
    title: Turned the ratio of degrees of freedom upside down
    value: variance * n / (n - k - 1)
    why: >
      $<< n >>/<< n - k - 1 >>$ is the factor that would *correct* the estimate. The estimate itself
      is too small, by the factor $<< n - k - 1 >>/<< n >>$.
  sum-for-variance:
    title: Gave the residual sum for the error variance
    value: variance * (n - k - 1)
    why: That is the expected residual sum. The analyst goes on to divide it by << n >>.
  subtracts-the-coefficients:
    title: Subtracted the lost degrees of freedom from the variance
    value: variance - k - 1
    why: The << k + 1 >> coefficients reduce the degrees of freedom, not $\sigma^2$. Multiply $\sigma^2$ by $<< n - k - 1 >>/<< n >>$.
  variance-of-a-mean:
    title: Gave the variance of a mean for the error variance
    value: variance / n
    why: >
      $\sigma^2/<< n >>$ is the variance of the *mean* error. It is the residual sum that is divided
      by << n >>, and that averages $<< n - k - 1 >>\sigma^2$.
hint: Dividing the residual sum by its degrees of freedom would give an unbiased estimate.
solution: |
  OLS picks the coefficients that make the residuals as small as they can be, so they understate the
  errors. On average the residual sum is $\sigma^2$ for each degree of freedom, not for each
  observation. << working >>

  That is below << variance >>. Dividing by << n - k - 1 >> in place of << n >> removes the bias,
  which is why $s^2$ is defined that way.
