# It names no skill, and inherits the mistakes of a built-in formula.
title: The fit of a fund's returns
tier: medium
parameters:
  R2: {from: 0.50, to: 0.70, step: 0.01}
  n: {from: 20, to: 30}
  k: {from: 4, to: 6}
question: With << n >> months, << k >> factors and $R^2 = << R2 >>$, find the adjusted $R^2$.
answer: adjusted_r2(R2, n, k)
decimals: 3
