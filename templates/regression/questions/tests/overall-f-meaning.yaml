title: What the overall F test does and does not show
tier: easy
skills: [f-test, interpretation]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [wages, scores, growth]}
  R2: {from: 0.08, to: 0.40, step: 0.01}
  n: {from: 22, to: 70}
  k: {from: 3, to: 6}
  F: {value: "overall_f(R2, n, k)", decimals: 2}
  p: {value: "f_tail(overall_f(R2, n, k), k, n - k - 1)", decimals: 3}
  t_critical: {value: "t_quantile(0.975, n - k - 1)", decimals: 2}
require:
  - 0 < R2 < 1
  - k >= 2 and n > k + 1
  - p >= 0.001 and p != 0.05
prefer:
  - p <= 0.04 or 0.08 <= p <= 0.5
balance:
  - p < 0.05
question: |
  An OLS regression of << study.y >> on << k | plural("regressor") >> and an intercept uses << n >>
  << study.units >> and has $R^2 = << R2 >>$. The test of the regression as a whole gives
  $F = << F >>$, with a $p$-value of << p >>. At the 5% level, what follows from the test?
statements:
  keeps-above-critical:
    title: Did not reject with F above the critical value
    text:
      - As a whole, the regression is insignificant.
      - This sample cannot rule out that every slope is zero.
      - The fit is no better than unrelated regressors could plausibly give by chance in a sample of this size.
    holds: p > 0.05
    why: The $p$-value, << p >>, is below 0.05, so the hypothesis that every slope is zero is rejected.
  rejects-below-critical:
    title: Rejected with F below the critical value
    text:
      - Jointly, the regressors are significant.
      - We have evidence for at least one non-zero slope.
      - Luck alone would give an $R^2$ as high as << R2 >> less than one time in twenty, with << n >> observations.
    holds: p < 0.05
    why: The $p$-value, << p >>, is above 0.05, so the hypothesis that every slope is zero is not rejected.
  joint-means-each:
    title: Read the overall F test as a test of each slope
    text:
      - Each slope is << "significant" if p < 0.05 else "insignificant" >> by itself.
      - Taken one at a time, << "every one" if p < 0.05 else "not one" >> of the slopes is significant.
      - Each of the << k >> slopes would << "also be" if p < 0.05 else "also fail to be" >> significant if it were tested by itself with a $t$ test.
    holds: no
    # No slope's t² can exceed kF, so a small enough F does show that each one is insignificant.
    when: p < 0.05 or k * F > 1.05 * t_critical^2
    why: The test is of all << k >> slopes together. Their separate $t$ tests can come out either way.
  accepts-the-null:
    title: Took a failure to reject for proof of the null hypothesis
    text:
      - The slopes are all zero.
      - The test confirms the hypothesis that all the slopes are zero.
      - The test establishes that none of the regressors is related to the dependent variable in the population.
    holds: no
    when: p > 0.05
    why: No test shows that. A large $p$-value means only that the sample cannot rule it out.
  p-is-chance-of-null:
    title: Read the p-value as the probability of the null hypothesis
    text:
      - The probability that all the slopes are zero is about << p >>.
      - Given this sample, there is a probability of about << p >> that the regressors are unrelated to the dependent variable.
    holds: no
    why: The $p$-value is the chance of an $F$ of << F >> or more *if* every slope is zero.
  f-tests-specification:
    title: Read the overall F test as a test of the model's form
    text:
      - The model's form is << "right" if p < 0.05 else "wrong" >>.
      - There is significant evidence that the model has << "not " if p < 0.05 else "" >>left out a relevant regressor.
    holds: no
    why: The test compares this model with an intercept alone. It does not check the model's form.
hint: The null hypothesis is that every slope is zero.
solution: >
  The null hypothesis is that all << k >> slopes are zero. The $p$-value, << p >>, is
  <% if p < 0.05 %>below 0.05, so reject it: there is evidence that at least one slope is not
  zero. The test does not say which, or that the model is right.<% else %>above 0.05, so do not
  reject it: unrelated regressors could plausibly give an $R^2$ of << R2 >>. That does not show that
  the slopes are zero.<% endif %>
