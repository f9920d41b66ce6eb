title: Residual degrees of freedom
tier: easy
skills: [degrees-of-freedom]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  n: {from: 20, to: 120}
  k: {from: 2, to: 9}
question: |
  An OLS regression of << study.y >> has << k | plural("regressor") >>, not counting the intercept,
  and uses << n >> << study.units >>. How many degrees of freedom do its residuals have?
answer: residual_df(n, k)
decimals: 0
hint: Each estimated coefficient uses one degree of freedom. Which coefficients are estimated?
