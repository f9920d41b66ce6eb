title: When the two formulas for R² agree
tier: hard
skills: [r2, sums-of-squares, negative-values]
outcomes: [FRM1.QA.8.c]
type: true-false
parameters:
  study: {list: studies}
  fit:
    - {name: ols, splits: 1,
       how: "fitted by OLS with an intercept, and scored on the same sample"}
    - {name: omitted, splits: 1,
       how: "fitted by OLS with an intercept but without an important regressor, and scored on the same sample"}
    - {name: heteroskedastic, splits: 1,
       how: "fitted by OLS with an intercept, despite heteroskedastic errors, and scored on the same sample"}
    - {name: origin, splits: 0,
       how: "fitted by OLS with no intercept, and scored on the same sample"}
    - {name: new-data, splits: 0,
       how: "fitted by OLS with an intercept, and scored on a new sample"}
    - {name: absolute, splits: 0,
       how: "fitted by least absolute deviations with an intercept, and scored on the same sample"}
question: |
  A linear model of << study.y >> is << fit.how >>. In the sample scored, $y$ has mean $m$ and the
  model predicts $\hat y$. The total sum of squares is $\mathrm{<< TSS >>} = \sum (y - m)^2$, the
  explained sum is $\mathrm{<< ESS >>} = \sum (\hat y - m)^2$ and the residual sum is
  $\mathrm{<< RSS >>} = \sum (y - \hat y)^2$.
statements:
  sums-always-add-up:
    title: Thought that the sums of squares add up for any fit
    text:
      - $1 - \mathrm{<< RSS >>}/\mathrm{<< TSS >>}$ must equal $\mathrm{<< ESS >>}/\mathrm{<< TSS >>}$.
      - The explained and residual sums must add up to the total.
    holds: fit.splits == 1
    why: That is guaranteed only for OLS with an intercept, on its own sample.
  ols-sums-need-not-add-up:
    title: Thought that the sums of squares need not add up for OLS with an intercept
    text:
      - $1 - \mathrm{<< RSS >>}/\mathrm{<< TSS >>}$ can differ from $\mathrm{<< ESS >>}/\mathrm{<< TSS >>}$.
      - The explained and residual sums can add up to more than the total.
    holds: fit.splits == 0
    why: For OLS with an intercept, on its own sample, the two sums add up to the total exactly.
  never-negative-anywhere:
    title: Thought that R² is never negative, however a model is fitted
    text: $1 - \mathrm{<< RSS >>}/\mathrm{<< TSS >>}$ must lie between 0 and 1.
    holds: fit.splits == 1
    why: This model can predict worse than the mean, and the value is then negative.
  ols-r2-out-of-range:
    title: Thought that R² can leave 0 to 1 for OLS with an intercept
    text:
      - $1 - \mathrm{<< RSS >>}/\mathrm{<< TSS >>}$ can be negative.
      - $\mathrm{<< ESS >>}/\mathrm{<< TSS >>}$ can be above 1.
    holds: fit.splits == 0
    why: Here the total splits into two sums of squares, so neither can be larger than the total.
hint: Expand $\sum ((y - \hat y) + (\hat y - m))^2$. What makes the cross term vanish?
solution: |
  For any predictions,

  $$\mathrm{<< TSS >>} = \mathrm{<< ESS >>} + \mathrm{<< RSS >>} + 2 \sum (y - \hat y)(\hat y - m)$$

  OLS with an intercept makes the last term zero on its own sample, because the residuals add up to
  zero and are uncorrelated with the fitted values.
  <% if fit.splits == 1 %>That is algebra, and holds whether or not the model is a good one. So here
  the two formulas for $R^2$ agree, and lie between 0 and 1.<% else %>Nothing makes it zero here. So
  the two formulas for $R^2$ can differ: $1 - \mathrm{<< RSS >>}/\mathrm{<< TSS >>}$ can be negative,
  and $\mathrm{<< ESS >>}/\mathrm{<< TSS >>}$ can be above 1.<% endif %>
