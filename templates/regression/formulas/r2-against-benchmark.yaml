formula: r2_against_benchmark(errors, benchmark)
title: R² of predictions, against a benchmark
symbol: R^2_{\text{out}}
symbols: {errors: '\sum (y_i - \hat y_i)^2', benchmark: '\sum (y_i - m)^2'}
value: 1 - errors / benchmark
routes:
  - (benchmark - errors) / benchmark
explain: >
  Out of sample, $R^2$ is the share of a benchmark's squared error that the model's predictions
  remove. The benchmark predicts one mean, $m$, for every case.
require:
  - errors >= 0
  - benchmark > 0
possible: {to: 1}
mistakes:
  residual-share:
    title: Gave the residual share for R²
    value: errors / benchmark
    why: That is the share of the benchmark's squared error that *remains*. Take it from 1.
  root-of-r2:
    title: Took the square root of R²
    value: sqrt(1 - errors / benchmark)
    when: errors < benchmark
    why: That is the square root of $R^2$. A share of a sum of squares is $R^2$ already.
  squares-r2:
    title: Squared R² again
    value: (1 - errors / benchmark)^2
    why: One less the ratio of the two sums is $R^2$ as it stands. It is not to be squared.
  squares-the-sums:
    title: Squared the sums of squares
    value: 1 - (errors / benchmark)^2
    why: The sums are sums of squares already. Divide them as they stand.
  ratio-of-deviations:
    title: Used standard deviations in place of variances
    value: 1 - sqrt(errors / benchmark)
    why: This compares root mean squared errors. $R^2$ compares the squared errors themselves.
  adds-the-errors:
    title: Added the squared errors to the benchmark's
    value: benchmark / (benchmark + errors)
    why: >
      This treats the benchmark's sum as an explained sum, and adds the errors to it. Divide the
      errors by the benchmark's sum alone, and subtract the result from 1.
  errors-over-improvement:
    title: Compared the squared errors with the improvement on the benchmark
    value: 1 - errors / (benchmark - errors)
    when: errors < benchmark
    why: This divides the errors by the difference of the two sums. Divide by the benchmark's sum.
