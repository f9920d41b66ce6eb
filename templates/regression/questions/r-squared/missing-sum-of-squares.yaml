title: The missing sum of squares
tier: medium
skills: [sums-of-squares]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [funds, growth, wages, scores, laboratory]}
  R2: {from: study.low, to: study.high, step: 0.01}
  explained: {from: 30 * study.sd^2 * R2, to: 60 * study.sd^2 * R2, step: 1}
question: |
  A report on an OLS regression of << study.y >>, with an intercept, gives $R^2 = << R2 >>$ and an
  explained sum of squares (<< ESS >>) of << explained >>. Find the residual sum of squares
  (<< RSS >>).
answer: residual_sum(R2, explained)
decimals: 1
tolerance: 0.5%
hint: $R^2$ and the explained sum give the total sum of squares. Find that first.
