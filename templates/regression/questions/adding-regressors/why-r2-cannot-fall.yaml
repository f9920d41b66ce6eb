title: Why even a meaningless regressor cannot lower R²
tier: medium
skills: [adding-regressors, r2]
outcomes: [FRM1.QA.8.c]
as: written
parameters:
  study: {list: studies}
  noise: [dice rolls, lottery numbers, random digits]
  R2: {from: study.low, to: study.high, step: 0.01}
require:
  - 0 <= R2 < 1
question: |
  An OLS regression of << study.y >> has an intercept and $R^2 = << R2 >>$. A student adds a column of
  << noise >> as one more regressor, keeps the same sample, and expects $R^2$ to fall. Why can it
  not fall?
answer: >
  OLS chooses the coefficients that make the residual sum of squares smallest. It could give the
  << noise >> a coefficient of zero and keep the others as they were, which is the old fit, so the
  residual sum cannot rise. The total sum of squares depends on the dependent variable alone and
  does not change. $R^2$ is 1 minus their ratio, so it is at least what it was.
scheme:
  - point: A coefficient of zero gives the old fit, so the least residual sum cannot be larger.
  - point: The total sum of squares does not change, so $R^2$ cannot fall.
statements:
  old-fit-is-available:
    text:
      - OLS could keep the old fit.
      - OLS could give the new regressor a coefficient of zero and keep the old fit.
      - Its old fit is still available.
      - The total sum of squares is fixed, and the smallest possible residual sum cannot rise.
      - OLS makes the residual sum of squares as small as possible, and every fit that was open to it before is open to it still.
    holds: yes
  noise-gets-zero:
    title: Thought that OLS gives an irrelevant regressor a coefficient of exactly zero
    text:
      - OLS estimates its coefficient as zero.
      - OLS can tell that the new regressor is irrelevant, and so estimates its coefficient as exactly zero.
    holds: no
    why: >
      Its true coefficient is zero, but the estimate almost never is. OLS uses any chance
      correlation in the sample, so $R^2$ nearly always rises a little.
  total-depends-on-model:
    title: Thought that the total sum of squares depends on the regressors
    text:
      - The total sum of squares rises.
      - The new regressor raises the total sum of squares.
      - The new regressor adds its own variation to the total sum of squares, which may only make the residual share smaller.
    holds: no
    why: The total is worked out from the dependent variable alone, so it does not change.
  r2-allows-for-df:
    title: Thought that plain R² allows for degrees of freedom
    text:
      - $R^2$ makes up for the lost degree of freedom.
      - The formula for $R^2$ gives back the degree of freedom that the new regressor uses.
    holds: no
    why: Degrees of freedom play no part in $R^2$. It is a ratio of two sums of squares.
  any-regressor-informs:
    title: Took a gain in sample fit for a real relationship
    text:
      - Any regressor has some real effect.
      - Even a regressor like this one usually carries a little real information about the population.
    holds: no
    why: The << noise >> carry none. Any gain in fit is chance, and would not hold in new data.
  every-residual-shrinks:
    title: Thought that an added regressor shrinks every residual
    text:
      - No residual can grow in size.
      - The new regressor makes each of the residuals smaller.
      - With one more coefficient to choose, OLS brings the fit closer to each of the observations.
    holds: no
    why: Some residuals usually grow. It is the *sum* of their squares that cannot.
hint: Among the fits that OLS may now choose from, is the old one still there?
