title: What a high or a low R² does not show
tier: easy
skills: [r2, interpretation]
outcomes: [FRM1.QA.8.c]
type: true-false
parameters:
  setting:
    - {name: houses, y: house prices, x: floor area, low: 0.78, high: 0.90}
    - {name: sales, y: firms' sales, x: advertising spending, low: 0.78, high: 0.92}
    - {name: wages, y: hourly wages, x: years of schooling, low: 0.10, high: 0.24}
    - {name: scores, y: exam scores, x: class size, low: 0.04, high: 0.16}
  R2: {from: setting.low, to: setting.high, step: 0.01}
require:
  - 0.01 <= R2 <= 0.3 or 0.7 <= R2 <= 0.99
question: |
  An OLS regression of << setting.y >> on << setting.x >> and an intercept has $R^2 = << R2 >>$. You know
  nothing else about the study.
statements:
  fit-is-silent-on-bias:
    text:
      - This $R^2$ is no proof either that the slope is biased or that it is unbiased.
      - The slope could be << "badly biased" if R2 > 0.5 else "unbiased" >> in spite of this $R^2$.
    holds: yes
    why: Bias depends on whether the errors are correlated with the regressor. $R^2$ reflects their size.
  fit-is-silent-on-form:
    text:
      - The true relationship could be a curve.
      - This $R^2$ cannot settle whether a straight line is the right form.
    holds: yes
    why: >
      A line through a curve can have a high $R^2$, and the right line through noisy data a low
      one. Plot the residuals to check the form.
  fit-is-silent-on-cause:
    text:
      - Whatever the direction of cause, regressing << setting.x >> on << setting.y >> and an intercept, in this sample, must give the same $R^2$.
      - This $R^2$ could arise with no causal effect of << setting.x >> at all.
    holds: yes
    why: >
      With one regressor $R^2$ is a squared correlation. That is the same in both directions, and
      a third variable can produce it.
  share-of-variation:
    text:
      - It follows that the fitted line leaves << (1 - R2) | percent >> of the sample variation in << setting.y >> unexplained.
      - This $R^2$ shows that the fitted line accounts for << R2 | percent >> of the sample variation in << setting.y >>.
    holds: yes
    why: $R^2$ is the explained share of the total sum of squares, and $1 - R^2$ is the rest.
  high-r2-means-unbiased:
    title: Took a good fit to show that the coefficients are unbiased
    text:
      - This $R^2$ shows that the slope is unbiased.
      - With so little left unexplained, an omitted variable can bias the slope only slightly.
    holds: no
    when: R2 > 0.5
    why: >
      An omitted variable that moves closely with << setting.x >> can bias the slope badly and
      *raise* $R^2$, because the regressor takes the credit for it.
  high-r2-means-right-model:
    title: Took a high R² to show that the model is right
    text: A fit this close shows that the true relationship is a straight line.
    holds: no
    when: R2 > 0.5
    why: A straight line through a curve can reach << R2 >>. Plot the residuals to check the form.
  low-r2-means-bias:
    title: Read a low R² as a sign of bias
    text:
      - This $R^2$ shows that the slope is biased.
      - With so much left unexplained, it follows that the slope has at least some omitted-variable bias.
    holds: no
    when: R2 < 0.5
    why: >
      What is left out causes bias only if it is correlated with the regressor. A randomised
      experiment can have a tiny $R^2$ and no bias.
  low-r2-means-insignificant:
    title: Thought that a low R² rules out significance
    text: With this $R^2$, the slope cannot be significant at the 5% level.
    holds: no
    when: R2 < 0.5
    why: That depends on the sample size. With enough observations any positive $R^2$ is significant.
  share-caused:
    title: Read R² as a share that the regressors cause
    text: It follows that differences in << setting.x >> cause about << R2 | percent >> of the variation in << setting.y >>.
    holds: no
    why: $R^2$ measures association. A third variable, or cause running the other way, can produce it.
  chance-model-is-right:
    title: Read R² as the probability that the model is right
    text: The probability that the model is right can be read from $R^2$, and is about << R2 | percent >>.
    holds: no
    why: $R^2$ is a ratio of sums of squares, not a probability. A wrong model can fit well.
  r2-read-as-slope:
    title: Read R² as the slope
    text: It follows that a 1% rise in << setting.x >> tends to go with a change of about << R2 >>% in << setting.y >>.
    holds: no
    why: $R^2$ says how closely the points follow the line, not how steep the line is.
hint: $R^2$ says how closely the points follow the fitted line in this sample, and nothing more.
