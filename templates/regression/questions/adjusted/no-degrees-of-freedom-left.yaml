title: As many coefficients as observations
tier: medium
skills: [adjusted-r2, degrees-of-freedom, interpretation]
outcomes: [FRM1.QA.8.c]
type: select
parameters:
  study: {list: studies}
  n: {from: 6, to: 14}
  k: n - 1
require:
  - n >= 3
question: |
  With data on only << n >> << study.units >>, an analyst regresses << study.y >> by OLS on << k >>
  regressors, not counting the intercept. The dependent variable varies, and there is no perfect
  collinearity. What follows?
statements:
  saturated-fit-is-perfect:
    text:
      - $R^2$ is exactly 1.
      - The fit passes through every one of the << n >> observations.
    holds: yes
    why: The << n >> coefficients solve << n >> equations exactly, so every residual is zero.
  saturated-adjusted-undefined:
    text:
      - Adjusted $R^2$ is undefined.
      - The formula for adjusted $R^2$ calls for a division by zero.
    holds: yes
    why: Its divisor is $n - k - 1 = << n >> - << k >> - 1 = 0$.
  noise-fits-as-well:
    text:
      - Pure noise could have fitted just as well.
      - $R^2$ would be the same with << k >> columns of normal random numbers as the regressors.
    holds: yes
    why: >
      Any << k >> regressors that are not collinear give a perfect fit, so it is no evidence for
      these.
  saturated-variance-unknown:
    text:
      - The usual standard errors cannot be computed.
      - The residuals give no estimate of the variance of the errors.
    holds: yes
    why: No degrees of freedom are left, so $s^2$ would be $0/0$.
  saturated-adjusted-is-one:
    title: Took adjusted R² to be 1 with no degrees of freedom left
    text:
      - Adjusted $R^2$ is exactly 1.
      - Adjusted $R^2$ equals $R^2$, as there is nothing left to penalise.
    holds: no
    why: $1 - R^2$ is zero, but so is its divisor, $n - k - 1$. The ratio $0/0$ has no value.
  saturated-adjusted-is-low:
    title: Took adjusted R² to be 0 or less with no degrees of freedom left
    text:
      - Adjusted $R^2$ is exactly 0.
      - The penalty for so many regressors makes adjusted $R^2$ negative.
    holds: no
    why: With $n - k - 1 = 0$ the formula divides zero by zero, so it has no value at all.
  n-minus-k:
    title: Used n − k for n − k − 1
    text:
      - One residual degree of freedom is left.
      - The error variance can be estimated, though from only one degree of freedom.
    holds: no
    why: The intercept uses a degree of freedom too, which leaves $<< n >> - << k >> - 1 = 0$.
  perfect-fit-is-true-model:
    title: Took a perfect fit for the true model
    text:
      - The model is sure to predict new data well.
      - The fit is strong evidence that these regressors matter.
    holds: no
    why: >
      Any << k >> regressors that are not collinear would fit as well. The model has only copied the
      sample.
  saturated-cannot-be-fitted:
    title: Thought that OLS needs more observations than coefficients
    text:
      - OLS has no unique solution.
      - The coefficients cannot be computed from so few observations.
    holds: no
    why: >
      There are << n >> equations in << n >> unknowns and no collinearity, so there is exactly one
      solution.
hint: Count the coefficients, and then the residual degrees of freedom.
solution: >
  With the intercept there are << n >> coefficients for << n >> observations, so OLS passes through
  every point, as a line does through two. $R^2$ is 1 whatever the regressors are, even noise. No
  degrees of freedom are left, since $n - k - 1 = 0$, so the estimate of the error variance, the
  standard errors and adjusted $R^2$ are all undefined.
