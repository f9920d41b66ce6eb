title: Does the extra regressor earn its place?
tier: easy
skills: [adding-regressors, adjusted-r2, model-choice]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [houses, wages, scores, funds, growth]}
  n: {from: 20, to: 45}
  k: {from: 2, to: 5}
  R2: {from: study.low, to: study.high - 0.08, step: 0.001}
  R2_new: {from: R2 + 0.001, to: R2 + 7 * (1 - R2) / (n - k + 5), step: 0.001}
  before: {value: "adjusted_r2(R2, n, k)", decimals: 3}
  after: {value: "adjusted_r2(R2_new, n, k + 1)", decimals: 3}
  F: nested_f(R2, R2_new, n, k, 1)
require:
  - 0 <= R2 < R2_new < 1
  - k >= 1 and n > k + 2
  - after != before
prefer:
  # Clear cases only, in which a t test at 5% would agree.
  - F < 0.6 or F > 4.7
balance:
  - after > before
question: |
  Two OLS models of << study.y >> are fitted to the same << n >> << study.units >>. Each has an
  intercept, and Model 2 is Model 1 with one more regressor.

  | Model | Regressors, without the intercept | $R^2$ | Adjusted $R^2$ |
  | --- | ---: | ---: | ---: |
  | 1 | << k >> | << R2 >> | << before >> |
  | 2 | << k + 1 >> | << R2_new >> | << after >> |

  Going by the table alone, which choice is made for a sound reason?
statements:
  higher-adjusted:
    text:
      - Model << 2 if after > before else 1 >>, because its adjusted $R^2$ is higher.
      - Model << 2 if after > before else 1 >>, because it fits better once degrees of freedom are allowed for.
      - Model << 2 if after > before else 1 >>, because the gain in $R^2$ is << "large enough" if after > before else "too small" >> to pay for the extra regressor.
      - Model << 2 if after > before else 1 >>, on adjusted $R^2$.
    holds: yes
  picks-highest-r2:
    title: Chose between models of different sizes by plain R²
    text:
      - Model 2, because its $R^2$ is higher.
      - Model 2, because any gain in $R^2$ is a sign that the extra regressor belongs.
    holds: no
    why: >
      Even a useless regressor nearly always raises $R^2$, so that is no reason. Compare the
      adjusted values, << before >> and << after >>.
  picks-lowest-adjusted:
    title: Preferred the lower adjusted R²
    text:
      - Model << 1 if after > before else 2 >>, because its adjusted $R^2$ is lower.
      - Model << 1 if after > before else 2 >>, because a lower adjusted $R^2$ is a sign of less overfitting.
    holds: no
    why: For adjusted $R^2$, higher is better. It is AIC and BIC that are better when lower.
  picks-fewest-regressors:
    title: Chose the smallest model whatever its fit
    text:
      - Model 1, because fewer regressors are better whatever the fit.
      - Model 1, because smaller is better.
    holds: no
    why: >
      Size has to be weighed against fit. Adjusted $R^2$ does so, and goes from << before >> to
      << after >>.
  adjusted-against-raw:
    title: Compared one model's adjusted R² with a plain R²
    text:
      - Model 1, because Model 2's adjusted $R^2$ is below its own $R^2$.
      - Model 1, because the adjustment for degrees of freedom takes something off the $R^2$ of Model 2.
    holds: no
    why: >
      That is so for Model 1 as well. Compare like with like, which is << before >> with
      << after >>.
  sizes-must-match:
    title: Thought that models of different sizes cannot be compared
    text:
      - Neither, because they differ in size.
      - Neither, because no measure in the table can compare models that have different numbers of regressors.
    holds: no
    why: That is what adjusted $R^2$ is for, given the same dependent variable and sample.
hint: Which column could have gone down when the regressor was added?
solution: >
  $R^2$ cannot fall when a regressor is added, so its rise settles nothing. Adjusted $R^2$ charges
  for the extra regressor, and it << "rises" if after > before else "falls" >> from << before >> to
  << after >>. <% if after > before %>The regressor pays for its degree of freedom, so prefer
  Model 2.<% else %>The regressor does not pay for its degree of freedom, so prefer
  Model 1.<% endif %>
