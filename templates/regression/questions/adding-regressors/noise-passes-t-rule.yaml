title: How often does pure noise raise adjusted R²?
tier: hard
skills: [adding-regressors, t-rule]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  n: {from: 18, to: 60}
  k: {from: 2, to: 5}
  m: {from: 60, to: 300, step: 10}
  tail: {value: "t_tail(1, n - k - 2)", decimals: 3}
  one_sided: {value: "t_quantile(0.95, n - k - 2)", decimals: 2}
  two_sided: {value: "t_quantile(0.975, n - k - 2)", decimals: 2}
symbols: {tail: P(t > 1)}
require:
  - k >= 1 and n > k + 2
  - m >= 2 and whole(m)
question: |
  An OLS regression of << study.y >> on << k | plural("regressor") >> and an intercept uses << n >>
  << study.units >>. An analyst generates << m >> columns of independent normal noise, and tries each
  in turn as a single extra regressor. Each column's $t$ statistic has
  << (n - k - 2) | plural("degree") >> of freedom, and these upper-tail probabilities.

  | $c$ | $P(t > c)$ |
  | ---: | ---: |
  | 1.00 | << tail >> |
  | << one_sided >> | 0.050 |
  | << two_sided >> | 0.025 |

  What is the expected number of columns that raise the adjusted $R^2$?
answer: m * 2 * tail
decimals: 1
# Wide enough for a tail probability from software, in place of the table's three decimals.
tolerance: 0.6%
possible: {from: 0, to: m}
mistakes:
  positive-t-only:
    title: Thought that only a positive t raises adjusted R²
    value: m * tail
    why: This counts $t > 1$ alone. A $t$ below $-1$ raises adjusted $R^2$ too, so double << tail >>.
  adjusted-needs-significance:
    title: Thought that only a significant addition raises adjusted R²
    value: m * 0.05
    why: >
      That many would be significant at the 5% level. Adjusted $R^2$ asks only for $|t| > 1$, not
      for $|t| > << two_sided >>$.
  adjusted-always-rises:
    title: Thought that adjusted R² rises with any added regressor
    value: m
    why: All << m >> can be expected to raise $R^2$. Adjusted $R^2$ rises only when $|t| > 1$.
  noise-never-passes:
    title: Thought that noise cannot raise adjusted R²
    value: 0 * m
    why: Adjusted $R^2$ cannot recognise noise. It rises whenever chance gives $|t| > 1$.
  noise-passes-half:
    title: Thought that noise raises adjusted R² half of the time
    value: m / 2
    why: >
      Rises and falls are not equally likely. A rise needs $|t| > 1$, which has probability
      $2 \times << tail >> = << 2 * tail >>$.
  counts-the-falls:
    title: Counted the cases in which adjusted R² falls
    value: m * (1 - 2 * tail)
    why: That many have $|t| < 1$, and so *lower* adjusted $R^2$.
  wrong-tail-of-t:
    title: Took the area to the left of t = 1
    value: m * (1 - tail)
    why: That many have $t < 1$. A rise needs $t > 1$ or $t < -1$.
  probability-for-count:
    title: Gave the probability for the expected number
    value: 2 * tail
    why: That is the chance for one column. Multiply it by the << m >> columns.
  one-tail-of-significance:
    title: Counted only the significantly positive columns
    value: m * 0.025
    why: >
      That many have $t > << two_sided >>$. Adjusted $R^2$ asks only for $|t| > 1$, in either tail.
  stops-at-significance:
    title: Left out the significant columns
    value: m * 2 * (tail - 0.025)
    why: >
      That many have $|t|$ between 1 and << two_sided >>. The columns beyond << two_sided >> raise
      adjusted $R^2$ too.
hint: How large must $|t|$ be for adjusted $R^2$ to rise?
solution: |
  A regressor raises adjusted $R^2$ exactly when $|t| > 1$, which takes in both tails.

  << working >>

  So << (2 * tail) | percent(0) >> of these meaningless columns can be expected to pass. A rise in
  adjusted $R^2$ is weak evidence that a regressor belongs.
