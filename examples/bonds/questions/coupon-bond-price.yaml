# A nested formula. A mistake in the coupons, in the face value, or in both is named.
title: The price of a coupon bond
tier: medium
skills: [bond-prices]
parameters:
  face: 100
  coupon: {from: 2.00, to: 8.00, step: 0.50}
  y: {from: 0.040, to: 0.090, step: 0.005}
  years: {from: 5, to: 12}
question: |
  A bond with a face value of \$<< face >> matures in << years | plural("year") >>. It pays a coupon of
  \$<< coupon | round(2) >> at the end of each year, the first a year from now. Its yield is << y | percent >> a
  year, compounded annually. Find its price.
answer: bond_price(face, coupon, y, years)
unit: dollars
decimals: 2
tolerance: 0.1
