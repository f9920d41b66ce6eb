title: Adjusted R² against predicted R²
tier: hard
skills: [adjusted-r2, out-of-sample, model-choice]
outcomes: [FRM1.QA.8.c]
parameters:
  n: {from: 14, to: 22}
  k: {from: 4, to: 6}
  data:
    rows: n
    columns:
      heat: {from: 60, to: 95, decimals: 0}
      minutes: {from: 20, to: 60, decimals: 0}
      catalyst: {from: 0.5, to: 2.5, decimals: 1}
      stirring: noise
      acidity: noise
      humidity: noise
      product: {mean: 0.7 * heat + 0.4 * minutes + 5 * catalyst - 20, sd: 5.5, decimals: 1}
    fit: product ~ heat + minutes + catalyst + stirring + acidity + humidity
    first: k
  total: {value: data.total, decimals: 1}
  residual: {value: data.residual, decimals: 1}
  press: {value: data.press, decimals: 1}
require:
  - 0 < predicted < adjusted - 0.05
prefer:
  - 0.3 < predicted and residual > 0.1 * total
symbols:
  press: \mathrm{PRESS}
  predicted: R^2_{\text{pred}}
question: |
  Reaction yields from $n = << n >>$ simulated laboratory runs are regressed on an intercept and
  $k = << k >>$ regressors. The total sum of squares (<< TSS >>) is << total >> and the residual sum of
  squares (<< RSS >>) is << residual >>.

  Each run is then predicted from a fit to the other << n - 1 >>. The squares of those prediction
  errors add up to $\mathrm{PRESS} = << press >>$. Predicted $R^2$ is $R^2$ with PRESS in place of the
  residual sum.
parts:
  - question: Find the adjusted $R^2$.
    name: adjusted
    answer: adjusted_r2(r2_from_residual(residual, total), n, k)
    routes:
      - 1 - (residual / (n - k - 1)) / (total / (n - 1))
    marks: 2
    mistakes:
      residual-share:
        why: This adjusts the residual share, $1 - R^2$, as if it were $R^2$.
      root-of-r2:
        why: This adjusts the square root of $R^2$. One less the residual share is $R^2$ already.
      squares-r2:
        why: This adjusts the square of $R^2$. One less the residual share is $R^2$ as it stands.
    hint: This needs the ordinary residual sum, not PRESS.
  - question: Find the predicted $R^2$.
    name: predicted
    answer: 1 - press / total
    possible: {to: 1 - residual / total}
    mistakes:
      raw-r2:
        title: Reported R² with no adjustment
        value: 1 - residual / total
        why: That is the ordinary $R^2$. Put PRESS in place of the residual sum.
      adjusted-for-predicted:
        title: Gave adjusted R² for predicted R²
        value: 1 - residual / total * (n - 1) / (n - k - 1)
        why: That is the adjusted $R^2$, which uses no left-out predictions.
      residual-share:
        title: Gave the residual share for R²
        value: press / total
        why: That is the share that the predictions miss. Take it from 1.
      adjusts-twice:
        title: Adjusted for degrees of freedom twice
        value: 1 - press / total * (n - 1) / (n - k - 1)
        why: Leaving each run out already charges for the coefficients. No degrees of freedom enter.
      press-for-total:
        title: Put PRESS in place of the total sum
        value: 1 - residual / press
        why: PRESS replaces the residual sum, on top. The total stays underneath.
      squares-r2:
        title: Squared R² again
        value: (1 - press / total)^2
        why: One less the ratio of the two sums is an $R^2$ as it stands. It is not to be squared.
      ratio-of-deviations:
        title: Used standard deviations in place of variances
        value: 1 - sqrt(press / total)
        why: This compares the square roots of the two sums. Compare the sums themselves.
      press-less-residual:
        title: Took the residual sum off PRESS
        value: 1 - (press - residual) / total
        why: PRESS is the whole of the squared prediction error. Nothing is to be taken off it.
    hint: >
      Write $R^2$ in terms of two sums of squares, and make the one change that the question
      describes.
    solution: |
      Predicted $R^2$ is the share of the total variation that is not left in the errors of the
      left-out predictions.

      << working >>
  - question: Why does the predicted $R^2$ differ from the adjusted $R^2$?
    answer: >
      Each run is predicted by coefficients that were estimated without it, so its error includes
      the error in those << k + 1 >> estimates. Adjusted $R^2$ only corrects the estimate of the
      error variance, as if the true coefficients would be used to predict. With << n >> runs
      the difference is large, so expect new runs to be predicted less well than it suggests.
    scheme:
      - point: Left-out errors include the error in the estimated coefficients, which adjusted $R^2$ leaves out.
    statements:
      counts-estimation-error:
        text:
          - No run is used to predict itself.
          - Coefficients estimated from so few runs are imprecise, which hurts fresh predictions.
          - A left-out run cannot pull a fit towards itself.
          - Each run is predicted by a fit that did not see it, so mistakes in estimating coefficients count in full.
        holds: yes
      predicted-uses-other-total:
        title: Thought that predicted R² uses another total sum of squares
        text:
          - It uses a smaller total sum of squares.
          - It divides by the total sum of squares of the left-out runs, which tends to be smaller than that of the whole sample.
        holds: no
        why: Both measures use the same total, << total >>.
      low-r2-means-bias:
        title: Read a low R² as a sign of bias
        text:
          - The slopes must be biased.
          - The gap shows that the estimates of the coefficients are probably biased by an omitted variable.
        holds: no
        why: Unbiased estimates still vary from sample to sample, and that alone opens the gap.
      held-out-is-penalised:
        title: Thought that held-out R² has a penalty for regressors
        text:
          - Its formula divides PRESS by $n - k - 1$.
          - PRESS is multiplied by a ratio of degrees of freedom before it is compared with the total.
        holds: no
        why: PRESS is divided by the total as it stands. The left-out errors themselves are larger.
      adjusted-is-out-of-sample:
        title: Took adjusted R² for an out-of-sample measure
        text:
          - Only adjusted $R^2$ is measured on unseen runs.
          - Adjusted $R^2$ is measured on runs left out of the fit, and predicted $R^2$ on the rest.
        holds: no
        why: Adjusted $R^2$ uses the residuals of the very runs that were fitted.
    hint: Ask whether a run helped to estimate the coefficients that predict it, in each measure.
