title: What an R² of 0 or 1 means
tier: easy
skills: [r2, interpretation]
outcomes: [FRM1.QA.8.c]
type: select
parameters:
  study: {list: studies}
  R2: [0, 1]
require:
  - R2 == 0 or R2 == 1
question: |
  Suppose that an OLS regression of << study.y >>, $y$, on one regressor, $x$, and an intercept had
  an $R^2$ of exactly << R2 >>. What would follow?
statements:
  zero-read-as-perfect:
    title: Read an R² of 0 as a perfect fit
    text:
      - Every residual must be zero.
      - All the points in the sample lie on the fitted line.
    holds: R2 == 1
    why: That is what an $R^2$ of 1 means. At 0 the residuals hold all of the variation in $y$.
  one-read-as-no-fit:
    title: Read an R² of 1 as no fit
    text:
      - The fitted line must be flat.
      - Every fitted value equals the sample mean of $y$.
    holds: R2 == 0
    why: That is what an $R^2$ of 0 means. At 1 the fitted values follow $y$ exactly.
  explained-is-total-at-zero:
    title: Read R² as the residual sum's share of the total
    text: The explained sum of squares (<< ESS >>) equals the total sum of squares (<< TSS >>).
    holds: R2 == 1
    why: With $R^2 = 0$ the explained sum is zero. It is the *residual* sum that equals the total.
  residual-is-total-at-one:
    title: Read 1 − R² as the explained sum's share of the total
    text: The residual sum of squares (<< RSS >>) equals the total sum of squares (<< TSS >>).
    holds: R2 == 0
    why: With $R^2 = 1$ the residual sum is zero. It is the *explained* sum that equals the total.
  uncorrelated:
    text:
      - The sample correlation of $x$ and $y$ is zero.
      - The model fits the sample no better than the mean of $y$ does.
    holds: yes
    when: R2 == 0
    why: The best line is the flat one through the mean, and $r^2 = R^2 = 0$.
  curve-is-possible:
    text:
      - There could still be a strong curved relationship between $x$ and $y$.
      - $y$ might still depend on $x$.
    holds: yes
    when: R2 == 0
    why: A symmetric U shape has a flat line of best fit, however closely the points follow it.
  either-sign:
    text:
      - The sample correlation of $x$ and $y$ is either 1 or $-1$.
      - The fitted line could slope either up or down.
    holds: yes
    when: R2 == 1
    why: $R^2 = r^2$, and squaring loses the sign.
  slope-despite-zero:
    title: Thought that a sloping line can have an R² of 0
    text:
      - The fitted line could still slope up or down.
      - The sample correlation of $x$ and $y$ might still be strong.
    holds: no
    when: R2 == 0
    why: With one regressor $R^2 = r^2$, so the correlation is zero, and so is the slope.
  scatter-despite-one:
    title: Thought that an R² of 1 leaves room for residuals
    text:
      - A few points in the sample could still lie off the fitted line.
      - The residuals might be large, so long as they cancel out.
    holds: no
    when: R2 == 1
    why: The squared residuals add up to zero. Squares cannot cancel, so each residual is zero.
  zero-means-unrelated:
    title: Took an R² of 0 to rule out any relationship
    text:
      - $x$ and $y$ are independent.
      - There can be no relationship of any shape between $x$ and $y$.
    holds: no
    when: R2 == 0
    why: It shows only that no *straight line* helps in this sample. A U shape can give 0 too.
  zero-means-constant:
    title: Took an R² of 0 to mean that y does not vary
    text:
      - $y$ takes the same value throughout the sample.
      - Every fitted value must be zero.
    holds: no
    when: R2 == 0
    why: >
      $y$ varies, or $R^2$ would be undefined. It is the fitted values that do not: each is the mean
      of $y$, whatever that may be.
  r2-read-as-slope:
    title: Read R² as the slope
    text:
      - The slope must be 1.
      - A rise of one unit in $x$ must go with a rise of one unit in $y$.
    holds: no
    when: R2 == 1
    why: >
      Points on a line of any slope but zero give $R^2 = 1$. It measures closeness, not steepness.
  r2-shows-sign:
    title: Read the sign of a relationship from R²
    text:
      - The correlation of $x$ and $y$ must be positive.
      - The fitted line must slope upwards.
    holds: no
    when: R2 == 1
    why: Points on a falling line give $r = -1$, and so $R^2 = 1$ as well.
  fit-shows-cause:
    title: Took a high R² to show cause
    text:
      - Changes in $x$ are shown to cause changes in $y$.
      - $x$ causes $y$.
    holds: no
    when: R2 == 1
    why: The regression of $x$ on $y$ has the same $R^2$, so it cannot say what causes what.
hint: $R^2$ is 1 less the residual sum of squares over the total.
solution: >
  $R^2$ is 1 less the residual sum of squares (<< RSS >>) over the total (<< TSS >>).
  <% if R2 == 1 %>It is 1 when the residual sum is zero, so every point lies on the line, the
  explained sum is the whole total, and $r$ is 1 or $-1$. That says nothing of the slope's size or
  sign, or of cause.<% else %>It is 0 when the residual sum is the whole total, so the line is flat
  at the mean of $y$ and $r = 0$. That rules out a linear pattern in the sample, but not a curved
  one.<% endif %>
