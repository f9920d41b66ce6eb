title: Find the impossible pair in a published table
tier: hard
skills: [adjusted-r2, negative-values, interpretation]
outcomes: [FRM1.QA.8.c]
parameters:
  # Each row has a feature that looks suspicious and is not. Any of the four may be the wrong one.
  row: [1, 2, 3, 4]
  slip:
    - {name: ratio-inverted, way: 1}
    - {name: adjusts-twice, way: 2}
    - {name: simple-regression-df, way: 3}
  n1: {from: 18, to: 26}
  k1: {from: 4, to: 6}
  R2_1: {from: 0.08, to: k1 / (n1 - 1) - 0.02, step: 0.001}
  n2: {from: 20, to: 28}
  k2: {from: 7, to: 9}
  R2_2: {from: 0.52, to: 0.66, step: 0.001}
  n3: {from: 150, to: 260}
  k3: {from: 4, to: 6}
  R2_3: {from: 0.22, to: 0.40, step: 0.001}
  n4: {from: 13, to: 18}
  k4: {from: 3, to: 4}
  R2_4: {from: 0.925, to: 0.965, step: 0.001}
  n: {value: "if(row == 1, n1, if(row == 2, n2, if(row == 3, n3, n4)))", decimals: 0}
  k: {value: "if(row == 1, k1, if(row == 2, k2, if(row == 3, k3, k4)))", decimals: 0}
  R2: if(row == 1, R2_1, if(row == 2, R2_2, if(row == 3, R2_3, R2_4)))
  ratio: (n - 1) / (n - k - 1)
  right: {value: "adjusted_r2(R2, n, k)", decimals: 3}
  wrong:
    value: 1 - (1 - R2) * if(slip.way == 1, 1 / ratio, if(slip.way == 2, ratio^2, (n - 1) / (n - 2)))
    decimals: 3
  adjusted_1: {value: "if(row == 1, wrong, adjusted_r2(R2_1, n1, k1))", decimals: 3}
  adjusted_2: {value: "if(row == 2, wrong, adjusted_r2(R2_2, n2, k2))", decimals: 3}
  adjusted_3: {value: "if(row == 3, wrong, adjusted_r2(R2_3, n3, k3))", decimals: 3}
  adjusted_4: {value: "if(row == 4, wrong, adjusted_r2(R2_4, n4, k4))", decimals: 3}
require:
  - whole(row) and 1 <= row <= 4
  - min(k1, k2, k3, k4) >= 1
  - min(n1 - k1, n2 - k2, n3 - k3, n4 - k4) > 1
  - min(R2_1, R2_2, R2_3, R2_4) >= 0 and max(R2_1, R2_2, R2_3, R2_4) < 1
  - R2_1 < k1 / (n1 - 1)
  # Too far out for the rounding of either printed figure to explain.
  - abs(wrong - right) > 0.005 * ratio
question: |
  A report lists four separate OLS regressions. Each has $n$ observations, an intercept and $k$
  regressors ($k$ does not count the intercept).

  | Study | Dependent variable | $n$ | $k$ | $R^2$ | Adjusted $R^2$ |
  | --- | --- | ---: | ---: | ---: | ---: |
  | 1 | GDP growth | << n1 >> | << k1 >> | << R2_1 >> | << adjusted_1 >> |
  | 2 | House price | << n2 >> | << k2 >> | << R2_2 >> | << adjusted_2 >> |
  | 3 | Hourly wage | << n3 >> | << k3 >> | << R2_3 >> | << adjusted_3 >> |
  | 4 | Reaction yield | << n4 >> | << k4 >> | << R2_4 >> | << adjusted_4 >> |

  In one study the figures cannot all be right, even allowing for rounding to three decimals.
  Which is it?
options: 4
statements:
  negative-is-an-error:
    title: Took a negative adjusted R² for a calculation error
    text: Study 1
    holds: row == 1
    why: >
      Its figures agree: $1 - << 1 - R2_1 >> \times << n1 - 1 >>/<< n1 - k1 - 1 >>$ is << adjusted_1 >>.
      Adjusted $R^2$ is negative whenever $R^2 < k/(n - 1)$.
  large-gap-is-an-error:
    title: Took a wide gap between R² and adjusted R² for an error
    text: Study 2
    holds: row == 2
    why: >
      Its figures agree: $1 - << 1 - R2_2 >> \times << n2 - 1 >>/<< n2 - k2 - 1 >>$ is << adjusted_2 >>.
      The gap is wide when there are few observations for each regressor.
  small-gap-is-an-error:
    title: Took a narrow gap between R² and adjusted R² for an error
    text: Study 3
    holds: row == 3
    why: >
      Its figures agree: $1 - << 1 - R2_3 >> \times << n3 - 1 >>/<< n3 - k3 - 1 >>$ is << adjusted_3 >>.
      The gap is narrow when there are many observations for each regressor.
  close-fit-is-an-error:
    title: Took a high adjusted R² in a small sample for an error
    text: Study 4
    holds: row == 4
    why: >
      Its figures agree: $1 - << 1 - R2_4 >> \times << n4 - 1 >>/<< n4 - k4 - 1 >>$ is << adjusted_4 >>.
      The charge is in proportion to the unexplained share, so a close fit loses little.
hint: $R^2$, $n$ and $k$ fix adjusted $R^2$. The gap between the two is $(1 - R^2)k/(n - k - 1)$.
solution: |
  $R^2$, $n$ and $k$ fix adjusted $R^2$, so each row can be checked. For Study << row >>:

  $$\bar R^2 = 1 - << 1 - R2 >> \times \frac{<< n - 1 >>}{<< n - k - 1 >>} \approx << right >>$$

  The report has << wrong >>, which is what comes of
  <% if slip.way == 1 %>turning the ratio upside down. No calculation was needed to see it, because
  adjusted $R^2$ is never above $R^2$.
  <%- elif slip.way == 2 %>making the adjustment twice.
  <%- else %>dividing by $n - 2$, as if there were one regressor.<% endif %> The other rows agree.
