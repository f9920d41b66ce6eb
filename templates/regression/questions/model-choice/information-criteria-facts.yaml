title: What AIC and BIC can and cannot tell you
tier: medium
skills: [information-criteria, model-choice]
type: true-false
parameters:
  study: {list: studies}
  n: {from: 30, to: 120}
  charge: {value: ln(n), decimals: 2}
require:
  - n >= 8
question: |
  An analyst fits several OLS models of << study.y >>, each with an intercept, to the same << n >>
  << study.units >>. The software reports AIC and BIC for each, worked out from
  $-2$ times the log-likelihood.
statements:
  bic-charges-more:
    text:
      - Here BIC charges more for each parameter than AIC does.
      - If the two criteria choose different models, BIC's choice always has fewer regressors.
    holds: yes
    why: BIC charges $\ln << n >> = << charge >>$ for each parameter, and AIC charges 2.
  same-size-same-order:
    text:
      - Among models with the same number of regressors, AIC, BIC and adjusted $R^2$ always agree.
      - Of two models of the same size, the one with the higher $R^2$ must have the lower AIC.
    holds: yes
    why: With the charge the same, each measure ranks the models by their residual sum of squares.
  convention-keeps-order:
    text: Counting the error variance as one more parameter never changes which model AIC chooses.
    holds: yes
    why: It adds 2 to the AIC of every model, and only differences matter.
  criteria-can-disagree:
    text:
      - The model with the highest adjusted $R^2$ need not be the one with the lowest BIC.
      - Adding a regressor can raise adjusted $R^2$ and yet make BIC worse.
    holds: yes
    why: They charge different amounts for a regressor, so a modest gain can pay one and not the other.
  units-shift-aic:
    text: Multiplying the dependent variable by 100 changes every AIC, but not their order.
    holds: yes
    why: It multiplies every residual sum by the same factor, which adds a constant to every AIC.
  picks-highest-criterion:
    title: Preferred the higher AIC or BIC
    text:
      - By AIC, the best model is the one with the highest value.
      - As with adjusted $R^2$, a higher BIC is usually taken to mark a better model.
    holds: no
    why: AIC and BIC add a charge to a measure of *lack* of fit, so lower is better.
  aic-charges-more:
    title: Thought that AIC is stricter than BIC
    text:
      - Here AIC charges more for each parameter than BIC does.
      - AIC may choose a model with fewer regressors than the one that BIC chooses.
    holds: no
    why: >
      AIC charges 2 for each parameter and BIC charges $\ln << n >> = << charge >>$, so it is BIC
      that leans to smaller models.
  criterion-never-rises:
    title: Thought that AIC and BIC improve with any added regressor
    text: Adding a regressor may leave AIC unchanged or lower it, but cannot raise it.
    holds: no
    why: AIC rises whenever the regressor takes less than 2 off $-2$ times the log-likelihood.
  criterion-has-a-scale:
    title: Read one AIC value as a measure of fit
    text:
      - A single model's AIC shows roughly what share of the variation it explains.
      - A negative AIC would be a sign of an error in the calculation.
    holds: no
    why: >
      AIC shifts with the units of the dependent variable and can have either sign. Only
      differences between models of the same data mean anything.
  criteria-always-agree:
    title: Thought that AIC, BIC and adjusted R² always agree
    text: The model with the highest adjusted $R^2$ must also be the one with the lowest BIC.
    holds: no
    why: They charge different amounts for a regressor, so they can choose different models.
  compares-across-samples:
    title: Compared measures of fit across different samples
    text: It is fair to compare one of these AIC values with that of a model fitted to half of the sample.
    holds: no
    why: The log-likelihood is a sum over observations, so the models must share the same ones.
hint: Each is lack of fit plus a charge for every parameter, of 2 in AIC and $\ln n$ in BIC.
