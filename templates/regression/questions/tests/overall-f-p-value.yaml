title: The p-value of the overall F test
tier: hard
skills: [f-test]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [wages, scores, growth]}
  R2: {from: 0.08, to: 0.50, step: 0.01}
  n: {from: 14, to: 36}
  k: {from: 2, to: 6}
  F: overall_f(R2, n, k)
symbols: {p: p}
prefer:
  - 0.005 <= p <= 0.5
question: |
  An OLS regression of << study.y >> has an intercept and $k = << k >>$
  regressor<< "s" if k != 1 else "" >> ($k$ does not count the intercept). It uses $n = << n >>$
  << study.units >> and has $R^2 = << R2 >>$.
  With software or a statistical calculator, find the $p$-value of the $F$ test that every slope is
  zero.
name: p
answer: f_p_value(F, k, n - k - 1)
decimals: 3
# A student who miscounts degrees of freedom in F looks it up with the same wrong count.
mistakes:
  n-minus-k:
    title: Used n − k for n − k − 1
    value: f_tail(F * (n - k) / (n - k - 1), k, n - k)
    why: >
      The intercept uses a degree of freedom too, so the residuals have
      $n - k - 1 = << n - k - 1 >>$, not << n - k >>.
  intercept-twice:
    title: Counted the intercept twice
    value: f_tail(F * (n - k - 2) / (n - k - 1), k, n - k - 2)
    when: n > k + 2
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so the
      residuals have << n - k - 1 >> degrees of freedom.
  f-total-df:
    title: Used n − 1 for the residual degrees of freedom
    value: f_tail(F * (n - 1) / (n - k - 1), k, n - 1)
    why: $n - 1$ belongs to the total variation. The residuals have $n - k - 1 = << n - k - 1 >>$.
  f-counts-intercept:
    title: Counted the intercept among the restrictions
    value: f_tail(F * k / (k + 1), k + 1, n - k - 1)
    why: The intercept is not tested, so the count of restrictions is << k >>, not << k + 1 >>.
  f-k-minus-1:
    title: Used k − 1 restrictions
    value: f_tail(F * k / (k - 1), k - 1, n - k - 1)
    when: k > 1
    why: >
      $k - 1$ belongs to books whose $k$ counts the intercept. Here it does not, so there are
      << k >> restrictions.
hint: >
  Find $F$ and its two degrees of freedom first. Which values of $F$ speak against the hypothesis?
