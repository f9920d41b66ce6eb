formula: nested_f_from_sums(residual, residual_new, n, k, q)
title: F for q regressors added to k, from residual sums of squares
symbol: F
symbols:
  residual_new: \mathrm{<< RSS >>}_{\text{new}}
value: ((residual - residual_new) / q) / (residual_new / (n - k - q - 1))
routes:
  - (residual - residual_new) / residual_new * (n - k - q - 1) / q
  - (residual / residual_new - 1) * (n - k - q - 1) / q
explain: >
  $F$ compares the fall in the residual sum for each added regressor with the larger model's
  residual sum for each of its degrees of freedom.
require:
  - 0 < residual_new <= residual
  - k >= 0 and q >= 1
  - n > k + q + 1
possible: {from: 0}
mistakes:
  f-without-q:
    title: Left q out of F
    value: (residual - residual_new) / (residual_new / (n - k - q - 1))
    when: q > 1
    why: The test has << q >> restrictions, so divide the fall in the residual sum by << q >>.
  restricted-df:
    title: Used the smaller model's degrees of freedom in F
    value: ((residual - residual_new) / q) / (residual_new / (n - k - 1))
    why: >
      << n - k - 1 >> is the smaller model's degrees of freedom. The bottom of $F$ uses the larger
      model's, << n - k - q - 1 >>.
  restricted-r2-below:
    title: Put the smaller model's fit in the bottom of F
    value: ((residual - residual_new) / q) / (residual / (n - k - q - 1))
    why: The bottom of $F$ uses the *larger* model's residual sum, << residual_new >>.
  n-minus-k:
    title: Used n − k for n − k − 1
    value: ((residual - residual_new) / q) / (residual_new / (n - k - q))
    why: >
      The intercept uses a degree of freedom too, so the larger model has << n - k - q - 1 >>,
      not << n - k - q >>.
  all-regressors-for-q:
    title: Counted every regressor among the restrictions
    value: ((residual - residual_new) / (k + q)) / (residual_new / (n - k - q - 1))
    when: k > 0
    why: Only the added regressors are tested, so divide the fall by << q >>, not by << k + q >>.
  f-counts-intercept:
    title: Counted the intercept among the restrictions
    value: ((residual - residual_new) / (q + 1)) / (residual_new / (n - k - q - 1))
    why: The intercept is not tested, so divide the fall by << q >>, not by << q + 1 >>.
  f-without-df:
    title: Left the degrees of freedom out of F
    value: (residual - residual_new) / residual_new
    why: >
      This leaves out the degrees of freedom. Divide the top by << q >> and the bottom by
      << n - k - q - 1 >>.
  f-total-df:
    title: Used n − 1 for the residual degrees of freedom
    value: ((residual - residual_new) / q) / (residual_new / (n - 1))
    why: >
      $n - 1$ belongs to the total variation. The larger model's residuals have
      << n - k - q - 1 >> degrees of freedom.
  f-inverted:
    title: Turned F upside down
    value: (residual_new / (n - k - q - 1)) / ((residual - residual_new) / q)
    when: residual > residual_new
    why: The ratio is upside down. The fall in the residual sum goes on top.
  ratio-of-variances:
    title: Took F for the ratio of the two residual variances
    value: (residual / (n - k - 1)) / (residual_new / (n - k - q - 1))
    why: >
      That is one model's residual variance over the other's. The top of $F$ is the *fall* in the
      residual sum, << residual - residual_new >>, divided by << q >>.
