formula: nested_f(R2, R2_new, n, k, q)
title: F for q regressors added to k
symbol: F
value: ((R2_new - R2) / q) / ((1 - R2_new) / (n - k - q - 1))
routes:
  - (R2_new - R2) / (1 - R2_new) * (n - k - q - 1) / q
  - (R2_new - R2) * (n - k - q - 1) / (q * (1 - R2_new))
explain: >
  $F$ compares the gain in $R^2$ for each added regressor with what the larger model leaves
  unexplained for each of its residual degrees of freedom.
require:
  - 0 <= R2 <= R2_new < 1
  - k >= 0 and q >= 1
  - n > k + q + 1
possible: {from: 0}
mistakes:
  f-without-q:
    title: Left q out of F
    value: (R2_new - R2) / ((1 - R2_new) / (n - k - q - 1))
    when: q > 1
    why: The test has << q >> restrictions, so divide the gain in $R^2$ by << q >>.
  restricted-df:
    title: Used the smaller model's degrees of freedom in F
    value: ((R2_new - R2) / q) / ((1 - R2_new) / (n - k - 1))
    why: >
      << n - k - 1 >> is the smaller model's degrees of freedom. The bottom of $F$ uses the larger
      model's, << n - k - q - 1 >>.
  restricted-r2-below:
    title: Put the smaller model's fit in the bottom of F
    value: ((R2_new - R2) / q) / ((1 - R2) / (n - k - q - 1))
    why: The bottom of $F$ uses what the *larger* model leaves unexplained, << 1 - R2_new >>.
  n-minus-k:
    title: Used n − k for n − k − 1
    value: ((R2_new - R2) / q) / ((1 - R2_new) / (n - k - q))
    why: >
      The intercept uses a degree of freedom too, so the larger model has << n - k - q - 1 >>,
      not << n - k - q >>.
  all-regressors-for-q:
    title: Counted every regressor among the restrictions
    value: ((R2_new - R2) / (k + q)) / ((1 - R2_new) / (n - k - q - 1))
    when: k > 0
    why: Only the added regressors are tested, so divide the gain by << q >>, not by << k + q >>.
  overall-for-nested:
    title: Tested every slope, not only the added ones
    value: (R2_new / (k + q)) / ((1 - R2_new) / (n - k - q - 1))
    when: k > 0
    why: >
      That is the $F$ for the larger model as a whole. The test of the added regressors uses the
      *gain* in $R^2$, << R2_new - R2 >>.
  f-without-df:
    title: Left the degrees of freedom out of F
    value: (R2_new - R2) / (1 - R2_new)
    why: >
      This leaves out the degrees of freedom. Divide the top by << q >> and the bottom by
      << n - k - q - 1 >>.
  f-drops-unexplained:
    title: Left 1 − R² out of F
    value: (R2_new - R2) / q * (n - k - q - 1)
    why: The larger model's unexplained share, << 1 - R2_new >>, is missing from the bottom.
  f-counts-intercept:
    title: Counted the intercept among the restrictions
    value: ((R2_new - R2) / (q + 1)) / ((1 - R2_new) / (n - k - q - 1))
    why: The intercept is not tested, so divide the gain by << q >>, not by << q + 1 >>.
