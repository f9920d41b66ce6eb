title: Recover k, n and adjusted R² from Excel's ANOVA table
tier: hard
skills: [software-output, degrees-of-freedom, adjusted-r2, sums-of-squares]
outcomes: [FRM1.QA.8.c]
parameters:
  sales: {from: 24, to: 60}
  used: {from: 4, to: 8}
  houses:
    rows: sales
    columns:
      area: {mean: 130, sd: 30, min: 50, decimals: 0}
      age: {from: 1, to: 60, decimals: 0}
      distance: {from: 1, to: 20, decimals: 1}
      garage: {chance: 0.6}
      plot: {mean: 3 * area, sd: 90, min: 100, decimals: 0}
      garden: {chance: 0.5}
      corner: {chance: 0.3}
      balcony: {chance: 0.4}
      price: {mean: 130 + 1.4 * area - 0.6 * age - 3 * distance + 15 * garage, sd: 36, decimals: 1}
    fit: price ~ area + age + distance + garage + plot + garden + corner + balcony
    first: used
  out:
    output: Excel
    of: houses
    blank: {k: X, n: Y, adjusted: Z, df: "", total_df: ""}
    coefficients: no
  df: round(out.residual / out.s2, 0)
prefer:
  - 0.55 <= out.R2 <= 0.86
symbols:
  k: k
  df: \mathrm{df}
  out.explained_ms: \mathrm{MS}_{\text{regression}}
  out.s2: \mathrm{MS}_{\text{residual}}
question: |
  Simulated house prices are regressed on an intercept and $k$ regressors with Excel's Regression
  tool. $k$ does not count the intercept. This is the top of the output, with some cells blanked.

  << out >>
parts:
  - question: Find X, which is $k$.
    name: k
    answer: round(out.explained / out.explained_ms, 0)
    decimals: 0
    possible: {from: 0}
    mistakes:
      k-counts-intercept:
        title: Counted the intercept among the regressors
        value: answer + 1
        why: That is the number of coefficients. The regression's degrees of freedom count slopes alone.
      intercept-twice:
        title: Counted the intercept twice
        value: answer - 1
        why: The regression's degrees of freedom leave out the intercept already. Take nothing off.
      residual-df-for-k:
        title: Gave the residual degrees of freedom for k
        value: df
        why: That comes from the `Residual` row, and is $n - k - 1$. Use the `Regression` row.
      total-over-mean-square:
        title: Divided the total sum by the regression's mean square
        value: out.total / out.explained_ms
        why: This takes `SS` from the `Total` row. Take both numbers from the `Regression` row.
      residual-over-mean-square:
        title: Divided the residual sum by the regression's mean square
        value: out.residual / out.explained_ms
        why: This takes `SS` from the `Residual` row. Take both numbers from the `Regression` row.
      explained-over-residual:
        title: Divided the explained sum by the residual sum
        value: out.explained / out.residual
        why: This divides one sum of squares by another. Divide the regression's `SS` by its `MS`.
      total-over-explained:
        title: Divided the total sum by the explained sum
        value: out.total / out.explained
        why: That is $1/R^2$, rounded. Divide the regression's `SS` by its `MS`.
      f-for-k:
        title: Took F for the number of regressors
        value: out.F
        why: That is $F$, rounded, which compares the two mean squares. Divide the regression's `SS` by its `MS`.
    hint: In each row, `MS` is `SS` divided by `df`.
    solution: >
      In each row `MS` is `SS` divided by `df`, and the regression has one degree of freedom for
      each slope. So $k = << out.explained >> / << out.explained_ms >> \approx << answer >>$.
  - question: Find Y, the number of observations.
    name: n
    answer: n_from_df(df, k)
    decimals: 0
    hint: The residual `df` is what is left of the observations once every coefficient is estimated.
    solution: >
      In the same way, the residuals have $<< out.residual >> / << out.s2 >> \approx << df >>$ degrees
      of freedom. That is $n - k - 1$, so $n = << df >> + << k >> + 1 = << answer >>$.
  - question: Find Z, the adjusted $R^2$.
    answer: adjusted_r2(out.R2, n, k)
    routes:
      - 1 - out.s2 / (out.total / (n - 1))
    marks: 2
    mistakes:
      r-for-r2:
        title: Gave r for r²
        value: 1 - (1 - out.r) * (n - 1) / (n - k - 1)
        why: This adjusts `Multiple R`, which is the square root of $R^2$. Start from `R Square`.
    hint: Adjust `R Square`, not `Multiple R`, with the $k$ and $n$ that you have found.
