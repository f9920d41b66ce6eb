formula: r2_from_explained(explained, residual)
title: R² from the explained and residual sums of squares
symbol: R^2
value: explained / (explained + residual)
routes:
  - 1 - residual / (explained + residual)
explain: >
  With an intercept, the explained and residual sums add up to the total, and $R^2$ is the
  explained share of that total.
require:
  - explained >= 0
  - residual >= 0
possible: {from: 0, to: 1}
mistakes:
  residual-share:
    title: Gave the residual share for R²
    value: residual / (explained + residual)
    why: That is the share that the model leaves *unexplained*. Put the explained sum on top.
  explained-over-residual:
    title: Divided the explained sum by the residual sum
    value: explained / residual
    when: residual > 0
    why: >
      This divides by the residual sum. Divide by the total, which is the two sums together,
      << explained + residual >>.
  residual-over-explained:
    title: Compared the residual sum with the explained sum
    value: 1 - residual / explained
    when: explained > 0
    why: >
      This takes the explained sum for the total. The total is the two sums together,
      << explained + residual >>.
  root-of-r2:
    title: Took the square root of R²
    value: sqrt(explained / (explained + residual))
    why: That is the square root of $R^2$. A share of a sum of squares is $R^2$ already.
  squares-r2:
    title: Squared R² again
    value: (explained / (explained + residual))^2
    why: The explained share is $R^2$ as it stands. It is not to be squared.
  squares-the-sums:
    title: Squared the sums of squares
    value: explained^2 / (explained^2 + residual^2)
    why: The sums are sums of squares already. Use them as they stand.
  squares-residual-share:
    title: Squared the residual share
    value: 1 - (residual / (explained + residual))^2
    why: This squares the residual share before taking it from 1. It is a ratio of squares already.
