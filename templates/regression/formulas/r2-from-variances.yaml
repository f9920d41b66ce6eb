formula: r2_from_variances(v_e, v_y)
title: R² from two variances with the same divisor
symbol: R^2
symbols: {v_e: v_e, v_y: v_y}
value: 1 - v_e / v_y
routes:
  - (v_y - v_e) / v_y
explain: >
  Each variance is a sum of squares over the same divisor. That cancels, so their ratio is the
  unexplained share.
require:
  - 0 <= v_e <= v_y
  - v_y > 0
possible: {from: 0, to: 1}
mistakes:
  residual-share:
    title: Gave the residual share for R²
    value: v_e / v_y
    why: $<< v_e >>/<< v_y >>$ is the share that the model leaves *unexplained*. Take it from 1.
  ratio-of-deviations:
    title: Used standard deviations in place of variances
    value: 1 - sqrt(v_e / v_y)
    why: This compares the square roots of << v_e >> and << v_y >>. $R^2$ compares the variances.
  squares-the-variances:
    title: Squared the variances
    value: 1 - (v_e / v_y)^2
    why: The variances are squares already. Divide << v_e >> by << v_y >> as they stand.
  root-of-r2:
    title: Took the square root of R²
    value: sqrt(1 - v_e / v_y)
    why: That is the square root of $R^2$. The ratio $<< v_y - v_e >>/<< v_y >>$ is $R^2$ already.
  squares-r2:
    title: Squared R² again
    value: (1 - v_e / v_y)^2
    why: The ratio $<< v_y - v_e >>/<< v_y >>$ is $R^2$ as it stands. It is not to be squared.
  total-as-explained:
    title: Took the total sum for the explained sum
    value: v_y / (v_y + v_e)
    why: >
      This adds the two variances. That of $y$, << v_y >>, includes that of the residuals already.
  residual-over-explained:
    title: Compared the residual sum with the explained sum
    value: 1 - v_e / (v_y - v_e)
    when: v_y > v_e
    why: >
      This divides by the variance of the fitted values, << v_y - v_e >>. Divide by the variance
      of $y$, << v_y >>.
