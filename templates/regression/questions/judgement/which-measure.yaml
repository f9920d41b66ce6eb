title: Which measure suits the purpose?
tier: easy
skills: [model-choice, interpretation]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  # `measure` is 1 for R², 2 adjusted R², 3 held-out R², 4 the standard error and 5 the F test.
  purpose:
    - {name: describe, measure: 1,
       aim: state exactly what share of the variation in the fitting sample the model accounts for}
    - {name: split, measure: 1,
       aim: split the fitting sample's total sum of squares into an explained and a residual percentage}
    - {name: compare, measure: 2,
       aim: "compare its fit fairly with a much larger model's, by a figure that has no units and needs no further data"}
    - {name: charge, measure: 2,
       aim: "report its fit, from the fitting sample alone, by a figure that has no units and charges for each regressor"}
    - {name: forecast, measure: 3,
       aim: measure directly how well it predicts observations that played no part in fitting it}
    - {name: overfit, measure: 3,
       aim: "see how much of its fit carries over to fresh data, having picked it from hundreds of candidates"}
    - {name: miss, measure: 4,
       aim: "say how far a typical observation lies from the fit, in the dependent variable's own units"}
    - {name: interval, measure: 4,
       aim: put a rough margin of error around a prediction}
    - {name: chance, measure: 5,
       aim: "decide, at the 5% level, whether its fit could be due to chance alone"}
    - {name: slopes, measure: 5,
       aim: weigh the evidence against the claim that every slope is zero in the population}
question: |
  An analyst has fitted an OLS model of << study.y >>, with several regressors and an intercept, and
  wants to << purpose.aim >>. Which of these serves that purpose best?
statements:
  r2-for-wrong-purpose:
    title: Reported R² where another measure is needed
    text: [$R^2$, Plain $R^2$ from the fitting sample, "The coefficient of determination, $R^2$, with no adjustment"]
    holds: purpose.measure == 1
    why: $R^2$ only describes the fitting sample. It has no units, no charge for regressors and no test.
  adjusted-for-wrong-purpose:
    title: Reported adjusted R² where another measure is needed
    text: [Adjusted $R^2$, Adjusted $R^2$ from the fitting sample, "$R^2$ adjusted for the degrees of freedom of the model"]
    holds: purpose.measure == 2
    why: >
      Adjusted $R^2$ compares models of different sizes on one sample. It is not a share, a test, a
      distance or a result on new data.
  held-out-for-wrong-purpose:
    title: Reported held-out R² where another measure is needed
    text: [Held-out $R^2$, $R^2$ on a held-out sample, "$R^2$ worked out on a separate test sample"]
    holds: purpose.measure == 3
    why: Held-out $R^2$ needs further data, and is a score without units for predictions of those data.
  standard-error-for-wrong-purpose:
    title: Reported the standard error where another measure is needed
    text: [Residual standard error, The standard error of the regression, "The standard error of the regression, $s$, from the fitting sample"]
    holds: purpose.measure == 4
    why: It is the size of a typical residual in the fitting sample, in the dependent variable's units.
  f-test-for-wrong-purpose:
    title: Reported the F test where another measure is needed
    text: [The $F$ test, The overall $F$ test and its $p$-value, The $p$-value of the $F$ test of the regression as a whole]
    holds: purpose.measure == 5
    # An F statistic has no units and charges for regressors too, so it would be arguable there.
    when: purpose.measure != 2
    why: The $F$ test asks whether any slope differs from zero, not how close or useful the fit is.
hint: Does the purpose call for a share, a comparison, a prediction, a distance or a test?
solution: |
  <% if purpose.measure == 1 %>Only plain $R^2$ is a share of the fitting sample's variation.
  <%- elif purpose.measure == 2 %>Adjusted $R^2$ has no units, charges for regressors and needs no further data.
  <%- elif purpose.measure == 3 %>Only held-out $R^2$ is measured on data that the model has not seen.
  <%- elif purpose.measure == 4 %>Only the standard error is in the units of the dependent variable.
  <%- else %>Only the $F$ test says how often chance alone would fit as well.<% endif %>

  | Purpose | Measure |
  | --- | --- |
  | Describe the fit in the sample | $R^2$ |
  | Compare models of different sizes | Adjusted $R^2$, or AIC or BIC |
  | Judge predictions of new data | Held-out $R^2$ |
  | Give the size of a typical error | Standard error of the regression |
  | Test whether every slope is zero | Overall $F$ test |
