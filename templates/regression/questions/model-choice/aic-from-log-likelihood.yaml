title: AIC from the log-likelihood, by a stated convention
tier: easy
skills: [information-criteria]
parameters:
  study: {list: studies}
  software:
    - {name: statsmodels, source: statsmodels, counted: the slopes and the intercept, others: 1}
    - {name: Stata, source: Stata, counted: the slopes and the intercept, others: 1}
    - {name: R, source: R's `AIC` function, others: 2,
       counted: "the slopes, the intercept and the error variance"}
  n: {from: 25, to: 80}
  k: {from: 2, to: 6}
  # The normal log-likelihood is -n/2 (ln(2 pi e) + ln(residual sum / n)).
  loglik:
    from: -n / 2 * (2.8379 + ln(study.sd^2 * (1 - study.low)))
    to: -n / 2 * (2.8379 + ln(study.sd^2 * (1 - study.high)))
    step: 0.1
  p: k + software.others
symbols: {p: p, software.others: m}
require:
  - k >= 1
question: |
  An OLS regression of << study.y >> on << k | plural("regressor") >> and an intercept uses << n >>
  << study.units >>. Its log-likelihood is $\mathrm{LL} = << loglik >>$. Find Akaike's information criterion
  (AIC) as << software.source >> reports it, where the parameters counted are << software.counted >>.
answer: aic(loglik, p, n, k)
decimals: 1
hint: >
  Count the parameters first, in the way that the question says, and watch the sign of the
  log-likelihood.
solution: |
  The $p$ parameters are << software.counted >>, which is $m = << software.others >>$ more than the $k$ slopes.
  << working >>

  With $k$ regressors besides the intercept, statsmodels and Stata count $k + 1$ parameters and R's `AIC`
  counts $k + 2$. That moves every model's AIC by the same 2, so it changes no ranking.
