formula: r2_from_residual(residual, total)
title: R² from the residual and total sums of squares
symbol: R^2
value: 1 - residual / total
routes:
  - (total - residual) / total
explain: $R^2$ is the share of the total variation that is not left in the residuals.
require:
  - 0 <= residual <= total
  - total > 0
possible: {from: 0, to: 1}
mistakes:
  residual-share:
    title: Gave the residual share for R²
    value: residual / total
    why: That is the share of the variation that the model leaves *unexplained*. Take it from 1.
  root-of-r2:
    title: Took the square root of R²
    value: sqrt(1 - residual / total)
    why: That is the square root of $R^2$. A share of a sum of squares is $R^2$ already.
  squares-r2:
    title: Squared R² again
    value: (1 - residual / total)^2
    why: The explained share is $R^2$ as it stands. It is not to be squared.
  squares-the-sums:
    title: Squared the sums of squares
    value: 1 - (residual / total)^2
    why: The sums are sums of squares already. Divide them as they stand.
  total-as-explained:
    title: Took the total sum for the explained sum
    value: total / (total + residual)
    why: >
      This adds the residual sum to the total. The total, << total >>, includes the residual
      sum already.
  residual-over-explained:
    title: Compared the residual sum with the explained sum
    value: 1 - residual / (total - residual)
    when: total > residual
    why: >
      This divides the residual sum by the explained sum, << total - residual >>. Divide it by
      the total.
  ratio-of-deviations:
    title: Used standard deviations in place of variances
    value: 1 - sqrt(residual / total)
    why: This takes the root of each sum. Shares of variation are ratios of the squares themselves.
  explained-over-residual:
    title: Divided the explained sum by the residual sum
    value: (total - residual) / residual
    when: residual > 0
    why: This divides the explained sum by the residual sum. Divide it by the total, << total >>.
  adds-the-residual-sum:
    title: Added the residual sum to the total
    value: (total - residual) / (total + residual)
    why: The total, << total >>, includes the residual sum already. Divide by it alone.
