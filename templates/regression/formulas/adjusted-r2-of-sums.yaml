formula: adjusted_r2_of_sums(residual, total, n, k)
title: Adjusted R² from the residual and total sums of squares
symbol: \bar R^2
value: 1 - (residual / (n - k - 1)) / (total / (n - 1))
routes:
  - adjusted_r2(r2_from_residual(residual, total), n, k)
explain: >
  Adjusted $R^2$ is $R^2$ with each sum of squares first divided by its own degrees of freedom.
require:
  - 0 <= residual <= total
  - total > 0
  - k >= 1
  - n > k + 1
possible: {to: 1}
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    common: yes
    value: 1 - (residual / (n - k)) / (total / (n - 1))
    why: >
      The intercept uses a degree of freedom too, so divide the residual sum by
      $n - k - 1 = << n - k - 1 >>$, not by << n - k >>.
  raw-r2:
    title: Reported R² with no adjustment
    common: yes
    value: 1 - residual / total
    why: That is $R^2$ itself, before any charge for the << k | plural("regressor") >>.
  r2-for-unexplained:
    title: Used R² in place of 1 − R²
    common: yes
    value: 1 - ((total - residual) / (n - k - 1)) / (total / (n - 1))
    why: >
      This puts the explained sum, << total - residual >>, where the residual sum, << residual >>,
      belongs.
  drops-unexplained:
    title: Dropped the 1 − R² term
    common: yes
    value: 1 - (n - 1) / (n - k - 1)
    why: The sums of squares are missing, so this takes no account of how well the model fits.
  stops-early:
    title: Did not subtract from 1 at the end
    value: (residual / (n - k - 1)) / (total / (n - 1))
    why: That is the adjusted *unexplained* share. One step is left, which is to take it from 1.
  ratio-inverted:
    title: Turned the ratio of degrees of freedom upside down
    value: 1 - (residual / (n - 1)) / (total / (n - k - 1))
    why: >
      The divisors have changed places. The residual sum has << n - k - 1 >> degrees of freedom,
      and the total has << n - 1 >>.
  scales-r2:
    title: Scaled R² up by the degrees of freedom
    value: (1 - residual / total) * (n - 1) / (n - k - 1)
    why: >
      This multiplies $R^2$ by $<< n - 1 >>/<< n - k - 1 >>$, which rewards regressors. That ratio
      belongs on the residual share.
  n-for-n-minus-1:
    title: Used n for n − 1
    value: 1 - (residual / (n - k - 1)) / (total / n)
    why: >
      The total sum is measured about the mean, which uses a degree of freedom, so divide it by
      $n - 1 = << n - 1 >>$.
  intercept-twice:
    title: Counted the intercept twice
    value: 1 - (residual / (n - k - 2)) / (total / (n - 1))
    when: n > k + 2
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so divide the
      residual sum by << n - k - 1 >>.
  bracket-sign:
    title: Used n − k + 1 for n − k − 1
    value: 1 - (residual / (n - k + 1)) / (total / (n - 1))
    why: >
      The minus applies to the whole bracket: $n - (k + 1)$ is $n - k - 1 = << n - k - 1 >>$,
      not $n - k + 1$.
  sums-swapped:
    title: Swapped the residual and total sums
    value: 1 - (total / (n - 1)) / (residual / (n - k - 1))
    when: residual > 0
    why: The fraction is upside down. The residual sum, << residual >>, goes on top.
