title: What moves the gap between R² and adjusted R²
tier: easy
skills: [adjusted-r2, degrees-of-freedom]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  R2: {from: study.low, to: study.high, step: 0.01}
  n: {from: 24, to: 60}
  k: {from: 3, to: 7}
  gap: [{becomes: narrower, sign: -1}, {becomes: wider, sign: 1}]
  # One quantity is offered in the direction that works, and the other two in the direction that does
  # not. If a change and its opposite were both offered, one of the two would have to be right.
  lever: [{name: sample, which: 1}, {name: regressors, which: 2}, {name: fit, which: 3}]
require:
  - 0 < R2 < 1
  - k >= 2 and n > k + 2
question: |
  An OLS regression of << study.y >> has $k = << k >>$ regressors, not counting the intercept,
  $n = << n >>$ << study.units >> and $R^2 = << R2 >>$. Which change would make the gap between $R^2$
  and adjusted $R^2$ << gap.becomes >>?
statements:
  larger-sample-widens-gap:
    title: Thought that a larger sample raises the penalty
    text:
      - A larger sample, with the same $R^2$ and $k$.
      - Using more << study.units >>, if $R^2$ and the number of regressors stayed the same.
    holds: gap.sign < 0
    when: (gap.sign < 0) == (lever.which == 1)
    why: More observations leave more residual degrees of freedom, which narrows the gap.
  smaller-sample-narrows-gap:
    title: Thought that a smaller sample lowers the penalty
    text:
      - A smaller sample, with the same $R^2$ and $k$.
      - Using fewer << study.units >>, if $R^2$ and the number of regressors stayed the same.
    holds: gap.sign > 0
    when: (gap.sign > 0) == (lever.which == 1)
    why: Fewer observations leave fewer residual degrees of freedom, which widens the gap.
  fewer-regressors-widen-gap:
    title: Thought that fewer regressors raise the penalty
    text:
      - Fewer regressors, with the same $R^2$ and $n$.
      - Dropping a regressor, if $R^2$ and the size of the sample stayed the same.
    holds: gap.sign < 0
    when: (gap.sign < 0) == (lever.which == 2)
    why: The gap is a penalty for regressors, so fewer of them narrow it.
  more-regressors-narrow-gap:
    title: Thought that more regressors lower the penalty
    text:
      - More regressors, with the same $R^2$ and $n$.
      - Adding a regressor, if $R^2$ and the size of the sample stayed the same.
    holds: gap.sign > 0
    when: (gap.sign > 0) == (lever.which == 2)
    why: The gap is a penalty for regressors, so more of them widen it.
  better-fit-widens-gap:
    title: Thought that a higher R² raises the penalty
    text:
      - A higher $R^2$, with the same $n$ and $k$.
      - A closer fit, if the numbers of regressors and observations stayed the same.
    holds: gap.sign < 0
    when: (gap.sign < 0) == (lever.which == 3)
    why: The penalty is in proportion to $1 - R^2$, so a higher $R^2$ narrows the gap.
  worse-fit-narrows-gap:
    title: Thought that a lower R² lowers the penalty
    text:
      - A lower $R^2$, with the same $n$ and $k$.
      - A looser fit, if the numbers of regressors and observations stayed the same.
    holds: gap.sign > 0
    when: (gap.sign > 0) == (lever.which == 3)
    why: The penalty is in proportion to $1 - R^2$, so a lower $R^2$ widens the gap.
  units-change-r2:
    title: Thought that R² depends on the units
    text:
      - Smaller units for $y$, with the same $n$ and $k$.
      - Measuring the dependent variable in larger units, if the sample stayed the same.
    holds: no
    why: A change of units scales the residual and total sums alike, so neither measure moves.
hint: Subtract the formula for adjusted $R^2$ from $R^2$, and simplify.
solution: |
  The gap is

  $$R^2 - \bar R^2 = \frac{k(1 - R^2)}{n - k - 1} = \frac{<< k >> \times << 1 - R2 >>}{<< n - k - 1 >>} \approx << (k * (1 - R2) / (n - k - 1)) | round(4) >>$$

  With the other two held fixed, it gets << gap.becomes >> with
  <% if gap.sign < 0 %>more observations, fewer regressors or a higher<% else %>fewer observations,
  more regressors or a lower<% endif %> $R^2$.
