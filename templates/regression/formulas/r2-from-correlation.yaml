formula: r2_from_correlation(r)
title: R² from a correlation
symbol: R^2
value: r^2
explain: >
  In OLS with an intercept, $R^2$ is the squared correlation of $y$ with its fitted values.
  With one regressor, that is also the squared correlation of $y$ with $x$.
require:
  - -1 <= r <= 1
possible: {from: 0, to: 1}
mistakes:
  r-for-r2:
    title: Gave r for r²
    value: abs(r)
    why: That is the size of the correlation. Square it to get $R^2$.
  keeps-the-sign:
    title: Kept the minus sign of r
    value: -(r^2)
    when: r < 0
    why: The square of a negative number is positive, so $R^2$ does not show the slope's sign.
  negative-r-for-r2:
    title: Gave a negative r for r²
    value: r
    when: r < 0
    why: That is the correlation itself. Square it to get $R^2$.
  root-of-r:
    title: Took the root of r instead of its square
    value: sqrt(abs(r))
    why: This takes a square root. From $r$ to $R^2$ the step is to square.
  residual-share:
    title: Gave the residual share for R²
    value: 1 - r^2
    why: That is $1 - r^2$, the share that the model leaves *unexplained*.
  one-minus-r:
    title: Took r from 1
    value: 1 - abs(r)
    why: This takes the size of the correlation from 1. $R^2$ is its square.
  squares-twice:
    title: Squared r twice
    value: r^4
    why: This squares the correlation twice. Once gives $R^2$.
  squares-the-gap:
    title: Squared 1 − r
    value: 1 - (1 - abs(r))^2
    why: This treats $(1 - |r|)^2$ as the unexplained share. That share is $1 - r^2$.
  doubles-r:
    title: Doubled r instead of squaring it
    value: 2 * r
    why: This doubles $<< r >>$. To square it, multiply it by itself.
  signed-root-of-r:
    title: Took the root of r and kept its minus sign
    value: -sqrt(abs(r))
    when: r < 0
    why: A root with a sign is the step from $R^2$ to $r$. From $r = << r >>$ to $R^2$, square.
  halves-r:
    title: Halved r instead of squaring it
    value: abs(r) / 2
    why: This halves the size of the correlation. To square $<< r >>$, multiply it by itself.
  square-of-the-gap:
    title: Took r from 1 before squaring
    value: (1 - abs(r))^2
    why: This squares $1 - |r|$. Nothing is taken from 1 here, because $R^2$ is $r^2$ itself.
