title: When R² can fall below zero
tier: medium
skills: [r2, negative-values]
outcomes: [FRM1.QA.8.c]
type: select
parameters:
  study: {list: studies}
question: |
  A linear model of << study.y >> is scored by $R^2 = 1 - \mathrm{<< RSS >>}/\mathrm{<< TSS >>}$,
  where << RSS >> is the residual sum of squares and << TSS >> is the total sum of squares about the
  mean of the data being scored. Unless an option says otherwise, the model has an intercept, is
  fitted by OLS and is scored on the sample that it was fitted to. In which cases could $R^2$ be
  negative?
statements:
  negative-without-intercept:
    text:
      - The model has no intercept.
      - The fit is forced to pass through the origin.
    holds: yes
    why: With no intercept the model cannot fall back on the mean, so it can do worse.
  negative-on-new-data:
    text:
      - The model is scored on new data.
      - The model is fitted to one half of the << study.units >> and scored on the other half.
    holds: yes
    why: OLS makes the residuals small in the fitting sample. It promises nothing elsewhere.
  negative-with-other-estimator:
    text:
      - The model is fitted by instrumental variables.
      - The coefficients minimise the sum of absolute residuals, not of their squares.
    holds: yes
    why: This method does not minimise the sum of squares, and can leave a larger one than the mean.
  negative-with-imposed-slopes:
    text:
      - The slopes are set by judgement.
      - The slopes are copied from an earlier study instead of being estimated.
    holds: yes
    why: Slopes that were not fitted to these data can predict them worse than slopes of zero.
  negative-with-negative-slopes:
    title: Thought that negative slopes make R² negative
    text:
      - Every slope is negative.
      - Each regressor is negatively correlated with the dependent variable.
      - The fit is by least squares, but no slope is allowed to be positive.
      - The slopes are forced to be zero or negative, and least squares picks the best such fit.
    holds: no
    why: >
      The signs of the slopes have no bearing on the sign of $R^2$. Slopes of zero are still allowed,
      and they match the mean.
  negative-with-many-regressors:
    title: Thought that R² is charged for regressors
    text:
      - The regressors are pure noise.
      - The model has many useless regressors and few observations.
    holds: no
    why: >
      OLS could give them all a zero and match the mean. It is *adjusted* $R^2$ that can go below 0.
  negative-when-misspecified:
    title: Thought that a wrong model makes R² negative
    text:
      - The true relationship is curved.
      - An important regressor has been left out, so that the slopes are biased.
      - The slopes are wrongly fixed at zero instead of being estimated.
    holds: no
    why: >
      Slopes of zero with an OLS intercept give the mean, and so $R^2 = 0$. Estimating the slopes
      by OLS can only raise it, however wrong the model.
  negative-with-bad-errors:
    title: Thought that R² needs well-behaved errors to stay above 0
    text:
      - The errors are heteroskedastic.
      - The sample holds a few extreme outliers, which pull the fit towards them.
    holds: no
    why: >
      The floor of 0 comes from the algebra of least squares, which assumes nothing about the
      errors.
hint: $R^2$ is negative when the model does worse than the mean. When is that ruled out?
solution: >
  $R^2$ is negative when the model predicts worse than the mean. OLS with an intercept could always
  choose the mean, by setting every slope to zero, so on its own sample it never does worse,
  whatever the regressors and errors are like. The guarantee can fail if there is no intercept, if
  the coefficients do not come from least squares, or if the model is scored on other data.
