title: The same R² in a small and a large sample
tier: medium
skills: [adjusted-r2, degrees-of-freedom]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies, only: [houses, wages, scores]}
  R2: {from: study.low, to: study.high, step: 0.01}
  k: {from: 3, to: 7}
  n_small: {from: 16, to: 32}
  n_large: {from: 150, to: 400, step: 10}
  small: adjusted_r2(R2, n_small, k)
  large: adjusted_r2(R2, n_large, k)
symbols:
  small: \bar R^2_{\text{pilot}}
  large: \bar R^2_{\text{main}}
  n_small: n_{\text{pilot}}
  n_large: n_{\text{main}}
require:
  - n_small < n_large
  - R2 < 1
question: |
  A pilot study of << n_small >> << study.units >> and a main study of << n_large >> each regress
  << study.y >> on << k | plural("regressor") >>, not counting the intercept. Both happen to find
  $R^2 = << R2 >>$. Find the main study's adjusted $R^2$ minus the pilot's.
answer: large - small
routes:
  - (1 - R2) / (n_small - k - 1) * (n_small - 1) - (1 - R2) / (n_large - k - 1) * (n_large - 1)
  - (1 - R2) * ((n_small - 1) / (n_small - k - 1) - (n_large - 1) / (n_large - k - 1))
  - k * (1 - R2) / (n_small - k - 1) - k * (1 - R2) / (n_large - k - 1)
decimals: 3
mistakes:
  n-minus-k:
    why: >
      The intercept uses a degree of freedom too, so divide by << n_small - k - 1 >> and
      << n_large - k - 1 >>, not by << n_small - k >> and << n_large - k >>.
  raw-r2:
    why: >
      It is the two values of $R^2$ that are equal. The charge for << k | plural("regressor") >>
      depends on the size of the sample.
  ratio-inverted:
    why: >
      The ratios are upside down. They are $<< n_small - 1 >>/<< n_small - k - 1 >>$ and
      $<< n_large - 1 >>/<< n_large - k - 1 >>$, which are above 1 and so enlarge the unexplained share.
  stops-early:
    why: >
      The size is right, but this is the change in the adjusted *unexplained* share, or the
      subtraction the wrong way round. The larger sample has the higher adjusted $R^2$.
  n-for-n-minus-1:
    why: >
      The total variation is measured about the mean, so the tops of the ratios are
      << n_small - 1 >> and << n_large - 1 >>, not << n_small >> and << n_large >>.
  intercept-twice:
    why: >
      This charges for the intercept twice. The 1 in $n - k - 1$ is the intercept, so divide by
      << n_small - k - 1 >> and << n_large - k - 1 >>.
  bracket-sign:
    why: >
      The minus applies to the whole bracket, so $n - (k + 1)$ is << n_small - k - 1 >> and
      << n_large - k - 1 >> here.
  simple-regression-df:
    why: >
      $n - 2$ is right only with one regressor. With << k >> of them, divide by
      << n_small - k - 1 >> and << n_large - k - 1 >>.
  large-sample-unadjusted:
    title: Made no adjustment in the large sample
    value: R2 - small
    why: >
      That is the pilot's whole penalty. The main study pays one too, of
      << (R2 - large) | round(4) >>.
hint: >
  Adjust the same $R^2$ twice, once for each sample size, and keep every digit until you subtract.
solution: |
  << working >>

  The same regressors cost << (R2 - small) | round(4) >> in the pilot and
  << (R2 - large) | round(4) >> in the main study. The penalty is $k(1 - R^2)/(n - k - 1)$, which fades
  as $n$ grows, because chance alone fits less of a large sample.
