title: Adjusted R² against the F test for added regressors
tier: exam
skills: [adjusted-r2, adding-regressors, f-test, t-rule]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [houses, wages, scores, funds, growth]}
  n: {from: 28, to: 64}
  k: {from: 2, to: 5}
  q: {from: 2, to: 4}
  R2: {from: study.low, to: study.high - 0.08, step: 0.001}
  R2_new: {from: R2 + 0.01, to: R2 + 5 * q * (1 - R2) / (n - k + 4 * q), step: 0.001}
  before: {value: "adjusted_r2(R2, n, k)", decimals: 4}
  critical: {value: "f_quantile(0.95, q, n - k - q - 1)", decimals: 2}
require:
  - 0 <= R2 <= R2_new < 1
  - k >= 1 and q >= 1
  # Any closer, and the decision would turn on rounding.
  - abs(F - critical) > 0.02
prefer:
  - abs(F - critical) > 0.15
  - F > 1.1
balance:
  - F > critical
question: |
  A regression of << study.y >> on << k | plural("regressor") >> and an intercept uses << n >>
  << study.units >>. It has $R^2 = << R2 >>$ and an adjusted $R^2$ of << before >>. With
  << q | plural("more regressor") >> and the same sample, $R^2$ is << R2_new >>. The 5% critical value
  for the $F$ test of the addition is << critical >>.
parts:
  - question: Find the adjusted $R^2$ of the larger model.
    answer: adjusted_r2(R2_new, n, k + q)
    decimals: 3
    marks: 2
    mistakes:
      added-only:
        title: Counted only the added regressors
        value: adjusted_r2(R2_new, n, q)
        why: >
          This counts only the << q | plural("added regressor") >>. The larger model has
          $<< k >> + << q >> = << k + q >>$.
      old-k:
        title: Left k as it was before the addition
        value: adjusted_r2(R2_new, n, k)
        why: >
          This keeps the old count of << k | plural("regressor") >>. The larger model has
          $<< k >> + << q >> = << k + q >>$.
      old-r2:
        title: Used the smaller model's R²
        value: adjusted_r2(R2, n, k + q)
        why: This adjusts the smaller model's $R^2$. The larger model has $R^2 = << R2_new >>$.
    hint: Use the larger model's own $R^2$, and count both its old and its new regressors.
  - question: Find the $F$ statistic for the null hypothesis that every added slope is zero.
    name: F
    answer: nested_f(R2, R2_new, n, k, q)
    decimals: 2
    marks: 3
    hint: >
      Compare the gain in $R^2$ for each added regressor with what the larger model leaves
      unexplained for each residual degree of freedom.
  - question: What is the decision at the 5% level?
    statements:
      rejects-below-critical:
        title: Rejected with F below the critical value
        text: Reject the null hypothesis.
        also: [reject]
        holds: F > critical
        why: $F = << F | round(2) >>$ is not above the critical value, << critical >>.
      keeps-above-critical:
        title: Did not reject with F above the critical value
        text: Do not reject the null hypothesis.
        also: [do not reject]
        holds: F <= critical
        why: $F = << F | round(2) >>$ is above the critical value, << critical >>.
    hint: Compare your $F$ with the critical value.
    solution: >
      $F = << F | round(2) >>$ is <% if F > critical %>above << critical >>, so reject: there is
      evidence that at least one added slope is not zero.<% else %>not above << critical >>, so do
      not reject.<% endif %>
  - question: Why can adjusted $R^2$ and the $F$ test point different ways?
    answer: >
      They set different bars for the same statistic. Adjusted $R^2$ rises as soon as $F > 1$,
      while the test asks for $F$ above the critical value, here << critical >>. Between the two,
      adjusted $R^2$ favours the larger model and the test does not.
    scheme:
      - point: Adjusted $R^2$ rises exactly when $F > 1$.
      - point: The test needs $F$ above the critical value, so they differ when $F$ lies between.
    statements:
      lower-bar:
        text:
          - Adjusted $R^2$ rises once $F$ passes 1, but the test needs $F$ to pass the critical value.
          - Adjusted $R^2$ sets a lower bar for $F$ than the test does.
          - An $F$ between 1 and the critical value is enough to raise adjusted $R^2$, but is not enough to reject.
          - One needs only $F > 1$; significance demands more.
          - Paying for the lost degrees of freedom takes a smaller gain in fit than ruling out chance does.
        holds: yes
      higher-bar:
        title: Thought that adjusted R² is stricter than the F test
        text:
          - Adjusted $R^2$ sets a higher bar for $F$ than the test does.
          - An $F$ just above the critical value is enough to reject, but is not enough to raise adjusted $R^2$.
        holds: no
        why: It is the other way round. Any $F$ above 1 raises adjusted $R^2$.
      adjusted-always-rises:
        title: Thought that adjusted R² rises with any added regressor
        text:
          - Adjusted $R^2$ rises once $F$ passes 0, but the test needs $F$ to pass the critical value.
          - Adjusted $R^2$ rises with any addition.
          - Adjusted $R^2$ rises with any added regressors, but the test does not always reject.
        holds: no
        why: That is true of $R^2$. Adjusted $R^2$ falls when $F < 1$.
      test-ignores-df:
        title: Thought that the F test ignores degrees of freedom
        text:
          - Adjusted $R^2$ allows for the degrees of freedom that the added regressors use, but the test takes no account of them.
          - The test ignores degrees of freedom.
          - Adjusted $R^2$ charges for the added regressors, but the test does not.
        holds: no
        why: Both allow for degrees of freedom. They differ in how large a gain they ask for.
      adjusted-is-out-of-sample:
        title: Took adjusted R² for an out-of-sample measure
        text:
          - Adjusted $R^2$ is measured on new data, but the test uses the fitting sample.
          - Adjusted $R^2$ judges the added regressors on new data, but the test does not.
        holds: no
        why: Both come from the same two fits to the same sample.
    hint: Both can be stated as a rule about $F$. How large must $F$ be under each?
