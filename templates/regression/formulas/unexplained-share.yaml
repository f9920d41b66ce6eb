formula: unexplained_share(explained, total)
title: The unexplained share
symbol: 1 - R^2
value: (total - explained) / total
routes:
  - 1 - explained / total
explain: What the model does not explain is the total less the explained sum.
require:
  - 0 <= explained <= total
  - total > 0
possible: {from: 0, to: 1}
mistakes:
  explained-share:
    title: Gave R² for the unexplained share
    value: explained / total
    why: That is $R^2$, the share that the model *does* explain. Take it from 1.
  residual-over-explained:
    title: Compared the residual sum with the explained sum
    value: (total - explained) / explained
    when: explained > 0
    why: This divides the residual sum by the explained sum. Divide it by the total, << total >>.
  squares-r2:
    title: Squared R² again
    value: 1 - (explained / total)^2
    why: The explained sum over the total is $R^2$ already. It is not to be squared.
  root-of-r2:
    title: Took the square root of R²
    value: 1 - sqrt(explained / total)
    why: The explained share is $R^2$ itself, not its square root.
  squares-residual-share:
    title: Squared the residual share
    value: ((total - explained) / total)^2
    why: The residual sum over the total is a ratio of squares already. It is not to be squared.
  adds-the-sums:
    title: Added the explained sum to the total
    value: (total - explained) / (total + explained)
    why: The total, << total >>, includes the explained sum already. Divide by it alone.
  ratio-of-deviations:
    title: Used standard deviations in place of variances
    value: sqrt((total - explained) / total)
    why: That is a ratio of standard deviations. Shares of variation are ratios of squares.
  total-as-residual:
    title: Took the total sum for the residual sum
    value: total / (total + explained)
    why: >
      This takes << total >> for the residual sum. It is the total, and the residual sum is
      << total - explained >>.
