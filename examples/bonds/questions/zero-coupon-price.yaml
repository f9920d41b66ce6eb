# A number. The formula brings its mistakes and writes the working.
title: The price of a zero-coupon bond
tier: easy
skills: [bond-prices]
parameters:
  face: [100, 500, 1000]
  y: {from: 0.030, to: 0.090, step: 0.005}
  years: {from: 4, to: 15}
symbols: {face: F}
question: |
  A zero-coupon bond repays \$<< face | grouped >> in << years | plural("year") >>. Its yield is
  << y | percent >> a year, compounded annually. Find its price.
answer: present_value(face, y, years)
unit: dollars
decimals: 2
tolerance: 0.1%
