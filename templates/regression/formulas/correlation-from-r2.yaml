formula: correlation_from_r2(R2, slope)
title: The correlation from R², with one regressor
symbol: r
symbols: {slope: \hat\beta_1}
value: sign(slope) * sqrt(R2)
explain: >
  With one regressor and an intercept, $R^2 = r^2$. The square root gives the size of $r$, and
  the slope gives its sign.
require:
  - 0 < R2 <= 1
  - slope != 0
possible: {from: -1, to: 1}
mistakes:
  wrong-sign:
    title: Gave r the wrong sign
    value: -sign(slope) * sqrt(R2)
    why: >
      The size is right, but a correlation has the sign of the slope, which is
      << "negative" if slope < 0 else "positive" >> here.
  r2-for-r:
    title: Gave R² for r
    value: sign(slope) * R2
    why: That has the size of $R^2$ itself. Take the square root.
  r2-with-wrong-sign:
    title: Gave R² for r, with the wrong sign
    value: -sign(slope) * R2
    why: Take the square root of $R^2$, and give it the sign of the slope.
  squares-r2:
    title: Squared R² again
    value: sign(slope) * R2^2
    why: This squares $R^2$. From $R^2$ to $r$ the step is a square root.
  root-of-unexplained:
    title: Took the root of 1 − R²
    value: sign(slope) * sqrt(1 - R2)
    why: That is the root of the unexplained share. Take the root of $R^2 = << R2 >>$.
  root-twice:
    title: Took the square root twice
    value: sign(slope) * sqrt(sqrt(R2))
    why: This takes the square root twice. Once gives the size of $r$.
  slope-for-r:
    title: Gave the slope for the correlation
    value: slope
    why: >
      That is the slope, which depends on the units of both variables. The correlation takes only
      its sign from $<< slope >>$, and its size from $R^2$.
  slope-for-its-sign:
    title: Multiplied by the slope, not by its sign
    value: slope * sqrt(R2)
    why: >
      This multiplies $\sqrt{<< R2 >>}$ by the slope, $<< slope >>$. Only the slope's sign is
      wanted.
  halves-r2:
    title: Halved R² instead of taking its root
    value: sign(slope) * R2 / 2
    why: A square root is the power one half, which is not the same as half of $<< R2 >>$.
  root-of-one-less-square:
    title: Took R² for r, and found the root of 1 − r²
    value: sign(slope) * sqrt(1 - R2^2)
    why: >
      This squares $R^2$ and takes it from 1 before the root. $R^2$ is $r^2$ already, so take the
      root of $<< R2 >>$ itself.
