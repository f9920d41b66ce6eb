title: What adjusted R² is, and is not
tier: easy
skills: [adjusted-r2, interpretation]
outcomes: [FRM1.QA.8.c]
type: true-false
parameters:
  study: {list: studies}
  n: {from: 20, to: 60}
  k: {from: 2, to: 6}
  R2: {from: study.low, to: study.high, step: 0.001}
  adjusted: {value: "adjusted_r2(R2, n, k)", decimals: 3}
require:
  - k >= 1 and n > k + 1
  - adjusted > 0 and R2 < 1
  - R2 - adjusted >= 0.002
question: |
  An OLS regression of << study.y >> has << k | plural("regressor") >>, not counting the intercept,
  and uses << n >> << study.units >>. It has $R^2 = << R2 >>$ and an adjusted $R^2$ of << adjusted >>.
statements:
  adjusted-never-above-r2:
    text:
      - No data could have given this model an adjusted $R^2$ above its $R^2$.
      - Adjusted $R^2$ would be below $R^2$ even if every slope were highly significant.
    holds: yes
    why: The gap is $k(1 - R^2)/(n - k - 1)$, which is positive whenever the fit is not perfect.
  equal-only-at-one:
    text:
      - For this model, the two measures could be exactly equal only if both were 1.
      - If every residual had been zero, the two measures would have been equal.
    holds: yes
    why: The gap is $k(1 - R^2)/(n - k - 1)$, which is zero when $R^2 = 1$ and at no other value.
  adjusted-can-be-negative:
    text:
      - With other data, this model's adjusted $R^2$ could have been negative.
      - Unlike a share, adjusted $R^2$ can fall outside the range from 0 to 1.
    holds: yes
    why: It is negative whenever $R^2$ is below $k/(n - 1)$, here $<< k >>/<< n - 1 >>$.
  r2-is-the-share:
    text: The explained sum of squares is about << R2 | percent(1) >> of the total sum of squares.
    holds: yes
    why: That share is $R^2$. Adjusted $R^2$ is not a share of the total.
  adjusted-compares-variances:
    text: >
      The estimated error variance, $s^2$, is about << (1 - adjusted) | percent(1) >> of the sample
      variance of the dependent variable, when each is based on its own degrees of freedom.
    holds: yes
    why: Adjusted $R^2$ is $1 - s^2/s_y^2$, so the ratio is $1 - << adjusted >>$.
  adjusted-as-share:
    title: Read adjusted R² as a share of the variation
    text:
      - The explained sum of squares is about << adjusted | percent(1) >> of the total sum of squares.
      - The residual sum of squares is about << (1 - adjusted) | percent(1) >> of the total sum of squares.
    holds: no
    # Any closer, and "about" would be true of either measure.
    when: R2 - adjusted >= 0.04
    why: >
      The shares of the total come from $R^2$: << R2 | percent(1) >> explained and
      << (1 - R2) | percent(1) >> not. Adjusted $R^2$ is not a share of the total.
  adjusted-above-r2:
    title: Thought that adjusted R² can be above R²
    text:
      - With a large enough sample, adjusted $R^2$ could rise above $R^2$.
      - Adjusted $R^2$ can be above $R^2$ if every slope is highly significant.
    holds: no
    why: The gap, $k(1 - R^2)/(n - k - 1)$, can be very small, but it is never negative.
  adjusted-never-negative:
    title: Thought that adjusted R² cannot be negative
    text:
      - Whatever the data, this model's adjusted $R^2$ would lie between 0 and 1.
      - Adjusted $R^2$ is a square, so it is never negative.
    holds: no
    why: >
      Despite its name it is not a square. It is negative whenever $R^2$ is below $k/(n - 1)$, here
      $<< k >>/<< n - 1 >>$.
  gap-shows-useless-regressors:
    title: Read the gap between the measures as a sign of useless regressors
    text:
      - The gap between the two measures shows that at least one regressor is useless.
      - If every regressor really mattered, the two measures would be equal.
    holds: no
    why: >
      The gap depends only on $R^2$, $n$ and $k$. Useful regressors are charged like useless ones.
  adjusted-is-out-of-sample:
    title: Took adjusted R² for an out-of-sample measure
    text:
      - The figure of << adjusted >> comes from testing the model on << study.units >> that were held out.
      - Adjusted $R^2$ is the $R^2$ that the fitted model will have on new data.
    holds: no
    why: >
      It is worked out from $R^2$, $n$ and $k$ in the fitting sample. On new data a model can do
      better or worse, and on average it does worse.
hint: $\bar R^2 = R^2 - k(1 - R^2)/(n - k - 1)$.
