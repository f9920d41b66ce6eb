title: Is there such a thing as a good R²?
tier: easy
skills: [r2, interpretation]
outcomes: [FRM1.QA.8.c]
parameters:
  survey:
    - {name: wages, y: hourly wages, units: workers, x: schooling and experience}
    - {name: scores, y: exam scores, units: students, x: attendance and hours of study}
    - {name: pressure, y: blood pressure, units: adults, x: age and weight}
  experiment:
    - {name: spring, y: a spring's extension, x: its load}
    - {name: dye, y: a dye's absorbance, x: its concentration}
    - {name: wire, y: a wire's resistance, x: its temperature}
  n: {from: 600, to: 3000, step: 100}
  low: {from: 0.12, to: 0.35, step: 0.01}
  high: {from: 0.95, to: 0.99, step: 0.01}
require:
  - 0.1 <= low <= 0.4
  - 0.95 <= high < 1
  - n >= 300 and whole(n)
question: |
  In a survey of << n >> << survey.units >>, a regression of << survey.y >> on << survey.x >> has
  $R^2 = << low >>$. In a laboratory, a regression of << experiment.y >> on << experiment.x >> has
  $R^2 = << high >>$. Both use OLS with an intercept. Which comment is sound?
statements:
  depends-on-the-field:
    text:
      - No one standard suits both fields.
      - Neither value shows by itself whether its model is a good one.
      - People differ in many unmeasured ways, so the survey's $R^2$ is no reason to discard its model.
      - Each $R^2$ must be judged against the purpose of the model and against other studies of the same kind of data.
    holds: yes
  r2-has-a-pass-mark:
    title: Thought that R² must pass a threshold
    text:
      - The survey's $R^2$ is too low to be of use.
      - A model generally needs an $R^2$ of about 0.7 to be of any use, so the survey's model should be discarded.
    holds: no
    why: There is no such threshold. From 0.1 to 0.4 is usual for data on people, and often useful.
  high-r2-means-right-model:
    title: Took a high R² to show that the model is right
    text:
      - The laboratory's model is shown to be right.
      - The two values show that the laboratory's model is better specified than the survey's.
    holds: no
    why: >
      Precise measurements leave little noise, so $R^2$ is high. A straight line through a gentle
      curve can reach << high >> too.
  low-r2-means-bias:
    title: Read a low R² as a sign of bias
    text:
      - A fit so weak proves that the slopes are biased.
      - With << (1 - low) | percent >> of the variation left out, it follows that the survey's slopes suffer from omitted-variable bias.
    holds: no
    why: What is left out causes bias only if it is correlated with the regressors. $R^2$ cannot tell.
  low-r2-means-insignificant:
    title: Thought that a low R² rules out significance
    text:
      - The survey's slopes cannot be significant.
      - With an $R^2$ as low as << low >>, the survey's regression is unlikely to be significant as a whole.
    holds: no
    why: With << n >> observations, an $R^2$ of << low >> is significant far beyond the 1% level.
  large-sample-raises-r2:
    title: Thought that R² approaches 1 as the sample grows
    text:
      - More data would close the gap.
      - With a large enough sample of << survey.units >>, the survey's $R^2$ would probably approach the laboratory's.
    holds: no
    why: More data make the slopes more precise. They do not make people any more predictable.
hint: How much of each dependent variable could *any* short list of regressors explain?
solution: >
  No threshold makes an $R^2$ good. It depends on how much noise the data hold: 0.1 to 0.4 is usual
  for data on people, while a laboratory calibration may need 0.99 or more. Neither value shows
  whether its model is well specified or its slopes are unbiased.
