title: Where adjusted R² peaks as noise is added
tier: hard
skills: [adjusted-r2, adding-regressors, t-rule]
outcomes: [FRM1.QA.8.c]
parameters:
  n: {from: 22, to: 40}
  data:
    rows: n
    columns:
      schooling: {mean: 13, sd: 2.5, min: 8, max: 20, decimals: 0, label: years of schooling}
      experience: {from: 1, to: 35, decimals: 0, label: years of experience}
      noise1: {mean: 0, sd: 1, label: random numbers A}
      noise2: {mean: 0, sd: 1, label: random numbers B}
      noise3: {mean: 0, sd: 1, label: random numbers C}
      wage: {mean: -2 + 1.7 * schooling + 0.35 * experience, sd: 8.5, min: 8}
    fit: wage ~ schooling + experience + noise1 + noise2 + noise3
  steps:
    table: steps
    of: data
    show: [R2, adjusted]
    decimals: 4
    blank: {adjusted_3: X, adjusted_4: Y, adjusted_5: Z}
  X: adjusted_r2(steps.R2_3, n, 3)
  Y: adjusted_r2(steps.R2_4, n, 4)
  Z: adjusted_r2(steps.R2_5, n, 5)
  peak: steps.best_adjusted
  near: max(steps.adjusted_2, steps.adjusted_3, steps.adjusted_4, steps.adjusted_5) - 0.002
require:
  - peak > 1
  # One row leads clearly, so working to three decimals finds it.
  - (steps.adjusted_1 > near) + (steps.adjusted_2 > near) + (steps.adjusted_3 > near)
    + (steps.adjusted_4 > near) + (steps.adjusted_5 > near) == 1
prefer:
  - steps.R2_1 > 0.05 and steps.R2_5 < 0.65
balance:
  - [peak == 2, peak == 3, peak == 4, peak == 5]
question: |
  The hourly wages of $n = << n >>$ simulated workers are regressed on an intercept and $k$
  regressors, added one at a time. $k$ does not count the intercept. The last three regressors
  are random numbers that have nothing to do with wages.

  << steps >>
parts:
  - question: Find Z, the adjusted $R^2$ of the largest model.
    answer: adjusted_r2(steps.R2_5, n, data.k)
    marks: 2
    hint: >
      Take $R^2$ and $k$ from the row of the largest model. The noise columns count as regressors.
  - question: At which $k$ is adjusted $R^2$ highest?
    marks: 2
    options: 4
    statements:
      noise-never-passes:
        title: Thought that noise cannot raise adjusted R²
        text: $k = 2$
        also: [2]
        holds: peak == 2
        why: Adjusted $R^2$ is << steps.adjusted_2 >> there, and higher at $k = << peak >>$.
      peak-at-first-noise:
        title: Put the peak of adjusted R² in the wrong row
        text: $k = 3$
        also: [3]
        holds: peak == 3
        why: Adjusted $R^2$ is << X | round(3) >> there, and higher at $k = << peak >>$.
      peak-at-second-noise:
        title: Put the peak of adjusted R² in the wrong row
        text: $k = 4$
        also: [4]
        holds: peak == 4
        why: Adjusted $R^2$ is << Y | round(3) >> there, and higher at $k = << peak >>$.
      picks-highest-r2:
        title: Chose between models of different sizes by plain R²
        text: $k = 5$
        also: [5]
        holds: peak == 5
        why: Adjusted $R^2$ is << Z | round(3) >> there, and higher at $k = << peak >>$.
    hint: Work out X and Y too. Noise can move adjusted $R^2$ either way.
    solution: |
      Apply the same formula to each row. X, Y and Z are about << X | round(3) >>,
      << Y | round(3) >> and << Z | round(3) >>, against
      << steps.adjusted_2 >> with the two real regressors, so the peak is at $k = << peak >>$.
      <% if peak == 2 %>In this sample the penalty outweighs what the noise adds.<% else %>In this sample
      adjusted $R^2$ prefers a model that holds pure noise.<% endif %>
  - question: In general, when does adding a column of random numbers raise adjusted $R^2$?
    marks: 2
    answer: >
      In a finite sample, noise is correlated with the residuals by chance, so it lowers the residual
      sum of squares a little. Adjusted $R^2$ rises whenever that gain outweighs the lost degree of
      freedom, which is when the regressor's $|t|$ exceeds 1. Pure noise does so about a third of the time.
    scheme:
      - point: Noise fits some of the residual variation by chance.
      - point: Adjusted $R^2$ rises whenever $|t| > 1$, which noise often reaches.
    statements:
      chance-t-above-one:
        text:
          - When its $|t|$ exceeds 1.
          - When its $|t|$ is above 1 by luck, as it is in about a third of samples.
          - When it happens to fit enough of the residual variation to make up for the degree of freedom that it uses.
          - Only when its chance gain in fit outweighs the penalty.
        holds: yes
      adjusted-needs-significance:
        title: Thought that only a significant addition raises adjusted R²
        text:
          - When it is significant at 5%, and not otherwise.
          - Only in the one sample in twenty in which it happens to be significant at the 5% level.
        holds: no
        why: $|t| > 1$ is enough, and that is far short of significance at 5%.
      adjusted-always-rises:
        title: Thought that adjusted R² rises with any added regressor
        text:
          - In every sample.
          - Whenever it raises $R^2$, although adjusted $R^2$ usually goes up by less.
        holds: no
        why: Adjusted $R^2$ falls whenever the added regressor has $|t| < 1$.
      total-depends-on-model:
        title: Thought that the total sum of squares depends on the regressors
        text:
          - When it lowers the total sum of squares.
          - When by chance it lowers the total sum of squares of the dependent variable, which is the denominator.
        holds: no
        why: The total sum of squares depends on the dependent variable alone, so no regressor changes it.
      any-regressor-informs:
        title: Took a gain in sample fit for a real relationship
        text:
          - When it has a real effect.
          - Only when the column turns out to have some real effect on the dependent variable.
        holds: no
        why: Random numbers have no real effect. Any fit that they add in a sample is luck.
    hint: >
      A new column does two things: one to the residual sum, and one to its degrees of freedom.
