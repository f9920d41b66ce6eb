formula: residual_sum(R2, explained)
title: The residual sum of squares from R² and the explained sum
symbol: \mathrm{<< RSS >>}
value: explained / R2 - explained
routes:
  - explained * (1 - R2) / R2
  - explained * (1 / R2 - 1)
explain: >
  The explained sum is the share $R^2$ of the total, so dividing it by $R^2$ gives the total.
  The residual sum is the rest.
require:
  - 0 < R2 <= 1
  - explained > 0
possible: {from: 0}
mistakes:
  stops-at-total:
    title: Gave the total sum for the residual sum
    value: explained / R2
    why: That is the total sum of squares. Take the explained sum, << explained >>, from it.
  explained-as-total:
    title: Took the explained sum for the total
    value: explained * (1 - R2)
    why: The residual sum is $1 - R^2$ of the *total*, and << explained >> is the explained sum.
  shares-swapped:
    title: Swapped the explained and unexplained shares
    value: explained / (1 - R2) - explained
    when: R2 < 1
    why: The explained sum is $R^2 = << R2 >>$ of the total, not $1 - R^2$ of it.
  multiplies-by-r2:
    title: Multiplied by R² instead of dividing
    value: explained * R2
    why: The explained sum is $R^2$ times the total, so *divide* by $R^2$ to reach the total.
  adds-the-sums:
    title: Added the explained sum to the total
    value: explained / R2 + explained
    why: The total includes the explained sum. Subtract it instead of adding it.
  root-of-r2:
    title: Took the square root of R²
    value: explained / sqrt(R2) - explained
    why: The explained share is $R^2$ itself, << R2 >>, not its square root.
  squares-r2:
    title: Squared R² again
    value: explained / R2^2 - explained
    why: The explained share is << R2 >> as it stands. It is not to be squared.
  divides-by-unexplained:
    title: Divided the explained sum by 1 − R²
    value: explained / (1 - R2)
    when: R2 < 1
    why: >
      This divides by the unexplained share, << 1 - R2 >>. Divide by $R^2$ to reach the total, and
      then take that share of it.
