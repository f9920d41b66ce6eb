title: R², adjusted R² and their meaning, from sums of squares
tier: exam
skills: [r2, adjusted-r2, sums-of-squares, interpretation]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  n: {from: 20, to: 60}
  k: {from: 2, to: 6}
  total: {from: 0.7 * n * study.sd^2, to: 1.3 * n * study.sd^2, step: 1}
  residual: {from: total * (1 - study.high), to: total * (1 - study.low), step: 1}
question: |
  An OLS regression of << study.y >> on $k = << k >>$ regressor<< "s" if k != 1 else "" >>,
  not counting the intercept, uses $n = << n >>$ << study.units >>. The total sum of squares
  (<< TSS >>) is << total >> and the residual sum of squares (<< RSS >>) is << residual >>.
decimals: 3
parts:
  - question: Find $R^2$.
    name: R2
    answer: r2_from_residual(residual, total)
    marks: 2
    mistakes:
      adjusted-for-r2:
        title: Gave adjusted R² for R²
        value: adjusted_r2(answer, n, k)
        why: >
          That is the *adjusted* $R^2$. For plain $R^2$, do not divide the sums by << n - k - 1 >>
          and << n - 1 >>.
    hint: The residual sum is the part of the total that the model does not explain.
  - question: Find the adjusted $R^2$.
    answer: adjusted_r2(R2, n, k)
    routes:
      - adjusted_r2_of_sums(residual, total, n, k)
    marks: 2
    hint: Start from your $R^2$. The adjustment acts on the share that it leaves unexplained.
  - question: What does $R^2$ measure here?
    answer: >
      In this sample, the fitted model accounts for << R2 | percent(1) >> of the variation in
      << study.y >> about their mean, measured as a sum of squares. That describes fit. It does not
      show cause, or how many of the predictions are right.
    scheme:
      - point: It is the share of the variation in << study.y >> that the model accounts for.
      - point: It describes fit in this sample, with no claim about cause or correct predictions.
    statements:
      share-of-variation:
        text:
          - The share of the sample variation in << study.y >> that the model accounts for.
          - The explained share of the variation in << study.y >>.
          - The explained sum's share of the total sum.
          - The part of the squared deviations of << study.y >> from their mean that the fitted values reproduce.
          - How much of the variation in << study.y >> is captured by the fit.
          - The proportion by which the model cuts squared errors, compared with guessing the mean.
          - How closely this model fits, as explained variation over total variation.
        holds: yes
      share-of-points:
        title: Read R² as a share of observations predicted correctly
        text:
          - The share of the << study.units >> in the sample that the model predicts correctly.
          - The share of the << study.units >> that lie exactly on the fit.
          - How often the fitted values of << study.y >> are right.
        holds: no
        why: $R^2$ counts no observations. It can be high although no prediction is exactly right.
      share-caused:
        title: Read R² as a share that the regressors cause
        text:
          - The share of the variation in << study.y >> that the model's regressors are shown to cause.
          - How much of the variation in << study.y >> is causal.
        holds: no
        why: $R^2$ measures association in the sample. A high value needs no causal link.
      chance-model-is-right:
        title: Read R² as the probability that the model is right
        text:
          - The probability that the fitted model is the one that generated the << study.y >> in the sample.
          - The probability that the model is right.
        holds: no
        why: $R^2$ is a ratio of sums of squares, not a probability. A wrong model can fit well.
      share-left-over:
        title: Read R² as the unexplained share
        text:
          - The share of the sample variation in << study.y >> that the model leaves in the residuals.
          - The residual share of the variation in << study.y >>.
        holds: no
        why: That is $1 - R^2$.
      share-of-level:
        title: Read R² as a share of the level of y
        text:
          - The share of the average level of << study.y >> that the model accounts for.
          - The explained share of the mean of << study.y >>.
        holds: no
        why: $R^2$ concerns variation about the mean. The fit reproduces the mean itself exactly.
    hint: $R^2$ is a share. Say what it is a share of, and in which data.
