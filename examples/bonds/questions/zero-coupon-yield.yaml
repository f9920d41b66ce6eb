# A formula run backwards. `solve` rearranges it, and each of its mistakes too.
title: The yield of a zero-coupon bond
tier: hard
skills: [bond-yields]
parameters:
  face: 100
  years: {from: 4, to: 12}
  price: {from: face / 1.11^years, to: face / 1.06^years, step: 0.01}
symbols: {price: P, face: F}
require:
  - 0 < price < face
question: |
  A zero-coupon bond costs \$<< price >> and repays \$<< face >> in << years | plural("year") >>.
  Find its yearly yield, compounded annually.
answer: 100 * solve(y, present_value(face, y, years) = price)
unit: percent
decimals: 2
tolerance: 0.05
solution: |
  The price is $P = F/(1 + y)^T$, so $(1 + y)^T = F/P$. Take the root and subtract 1:

  $$y = (<< face >>/<< price >>)^{1/<< years >>} - 1$$

  That is << answer >>% a year.
