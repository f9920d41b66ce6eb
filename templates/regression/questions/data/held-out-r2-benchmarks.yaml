title: Held-out R² against two benchmarks
tier: hard
skills: [r2, out-of-sample]
outcomes: [FRM1.QA.8.c]
parameters:
  n: {from: 30, to: 60, step: 5}
  shift: [-28, 28]
  data:
    rows: n
    held_out: 5
    columns:
      area: {mean: 120 + (row > n) * shift, sd: 28, min: 45, decimals: 0}
      age: {from: 1, to: 60, decimals: 0}
      price: {mean: 110 + 1.5 * area - 0.6 * age, sd: 27, decimals: 0}
    fit: price ~ area + age
  table: {table: held-out, of: data, decimals: 0}
prefer:
  - 0.3 < own < 0.85
  - forecast - own > 0.03
question: |
  A model of house prices, in thousands of dollars, is fitted to << n >> simulated sales whose mean
  price is << table.fitting_mean >>. It then predicts five sales that were held out of the fit,
  from a district where houses are << "larger" if shift > 0 else "smaller" >> on the whole.

  << table >>
symbols:
  table.residual: \sum (y_i - \hat y_i)^2
  table.total: \sum (y_i - m)^2
  table.forecast_total: \sum (y_i - m)^2
parts:
  - question: Find the held-out $R^2$ when the benchmark is the mean of the five held-out prices.
    name: own
    answer: r2_against_benchmark(table.residual, table.total)
    marks: 2
    mistakes:
      other-benchmark:
        title: Used the other sample's mean as the benchmark
        value: 1 - table.residual / table.forecast_total
        why: This uses the fitting sample's mean. The held-out prices have mean << table.mean >>.
      uncentred-total: &uncentred
        title: Took the total sum about zero, not about the mean
        value: 1 - table.residual / table.squares
        why: This divides by $\sum y_i^2$, which makes the benchmark a price of zero.
      explained-share-out-of-sample:
        title: Used the explained share on new data
        value: table.explained / table.total
        why: >
          This is the explained sum over the total. It equals $R^2$ on the sample that OLS fitted,
          but on new data the sums do not add up, so use the prediction errors.
    hint: >
      Compare two sums of squared errors: the model's, and that of predicting the benchmark for
      every sale.
    solution: |
      The prediction errors have $\sum (y_i - \hat y_i)^2 = << table.residual >>$. The held-out prices
      have mean $m = << table.mean >>$, and their squares about it add up to << table.total >>.

      << working >>
  - question: Find it when the benchmark is the fitting sample's mean price.
    name: forecast
    answer: r2_against_benchmark(table.residual, table.forecast_total)
    marks: 2
    mistakes:
      other-benchmark:
        title: Used the other sample's mean as the benchmark
        value: 1 - table.residual / table.total
        why: This uses the held-out mean again. Take the squares about << table.fitting_mean >>.
      uncentred-total: *uncentred
    hint: The model's errors are as before. Only the benchmark's errors change.
    solution: |
      The errors are the same, but now $m = << table.fitting_mean >>$, and the squares of the
      held-out prices about it add up to << table.forecast_total >>.

      << working >>

      This can never be below the answer to (a), because a sum of squares is least about the
      values' own mean. The fitting mean is the benchmark that a forecaster could have known in
      advance. Always say which one a held-out $R^2$ uses.
