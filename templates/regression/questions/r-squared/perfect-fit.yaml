title: Why an R² of 1 in real data points to an error
tier: medium
skills: [r2, interpretation]
outcomes: [FRM1.QA.8.c]
as: written
parameters:
  case:
    - {name: houses, y: the sale price, units: houses,
       leak: an agent's fee that is a fixed share of the price}
    - {name: wages, y: monthly pay, units: workers,
       leak: "basic pay, overtime and bonus, which add up to monthly pay"}
    - {name: scores, y: the exam score, units: students,
       leak: "the marks for each section, which add up to the score"}
    - {name: growth, y: GDP, units: countries,
       leak: "consumption, investment, government spending and net exports, which add up to GDP"}
    - {name: funds, y: a fund's monthly return, units: months,
       leak: the fund's excess return together with the risk-free rate}
  n: {from: 90, to: 180}
  k: {from: 5, to: 8}
require:
  - k >= 4 and n >= 10 * k
question: |
  An analyst has real data on << n >> << case.units >>, and regresses << case.y >> by OLS on an
  intercept and << k >> other columns of the file. $R^2$ is exactly 1. What is the most likely
  explanation?
answer: >
  An $R^2$ of 1 means that all << n >> residuals are zero. Real outcomes have influences that no
  model lists, and << k + 1 >> coefficients are far too few to fit so many points by force. So the
  dependent variable has almost certainly got in among the regressors, in disguise or in pieces: for
  example, as << case.leak >>. The regression then restates a definition and explains nothing.
scheme:
  - point: The regressors probably contain the dependent variable, or determine it by definition.
  - point: >
      A reason, such as that no real relationship leaves every residual zero, or an example of such
      columns.
statements:
  y-among-regressors:
    text:
      - The regressors determine the outcome by definition.
      - The outcome has got in among the regressors.
      - One of the columns may be the dependent variable itself, under another name or in other units.
      - Some of the regressors probably add up to the dependent variable.
      - The model is only an accounting identity.
      - A column that restates what is being predicted was left in.
      - By mistake, a total has been regressed on its own parts.
      - The analyst has included columns from which the dependent variable can be worked out exactly by arithmetic.
    holds: yes
  perfect-fit-is-true-model:
    title: Took a perfect fit for the true model
    text:
      - The analyst has found all the causes of the outcome.
      - The regressors probably capture each of the real influences on the dependent variable.
      - The model is an excellent theory.
    holds: no
    why: >
      Real outcomes have countless small influences and are measured with error. No theory leaves
      << n >> residuals of exactly zero.
  large-sample-raises-r2:
    title: Thought that R² approaches 1 as the sample grows
    text:
      - The sample is large enough for the errors to cancel.
      - With as many as << n >> observations, the errors in the dependent variable tend to average out to nothing.
    holds: no
    why: More data pin down the coefficients. They do not shrink the scatter about the fit.
  few-regressors-saturate:
    title: Thought that a few regressors can force a perfect fit
    text:
      - The model has too many regressors for the sample.
      - With << k >> regressors, OLS can fit the dependent variable exactly, whatever the columns may hold.
    holds: no
    why: >
      To force a perfect fit takes << n >> coefficients, one an observation. This model has
      << k + 1 >>.
  collinearity-raises-r2:
    title: Thought that correlated regressors inflate R²
    text:
      - The regressors are highly correlated.
      - Two of the regressors may be nearly the same variable, under another name or in other units.
    holds: no
    why: >
      Regressors that overlap with *each other* make the slopes imprecise. That does not bring the
      fit any closer to the dependent variable.
  units-change-r2:
    title: Thought that R² depends on the units
    text:
      - The outcome is recorded in very large units.
      - The dependent variable is probably measured on a much smaller scale than the regressors.
    holds: no
    why: A change of units scales the residual and total sums alike, so $R^2$ stays as it was.
hint: What must the residuals be? What kind of column could make them so?
