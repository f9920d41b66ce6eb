# `root` runs a nested formula backwards, with the mistakes of each formula in it.
title: The yield to maturity of a coupon bond
tier: hard
skills: [bond-yields]
parameters:
  face: 100
  coupon: {from: 4.00, to: 8.00, step: 0.50}
  years: {from: 4, to: 9}
  price: {from: 80, to: 95, step: 0.01}
symbols: {price: P, face: F, coupon: C, years: T}
question: |
  A bond with a face value of \$<< face >> costs \$<< price >> and matures in
  << years | plural("year") >>. It pays a coupon of \$<< coupon | round(2) >> at the end of each year,
  the first a year from now. With a spreadsheet or a financial calculator, find its yield to maturity.
answer: 100 * root(y, bond_price(face, coupon, y, years) = price, 0.001, 0.9)
unit: percent
decimals: 2
# With either of these, no yield gives the price.
ignore: [no-face-value, compounds]
mistakes:
  current-yield:
    title: Gave the current yield
    value: 100 * coupon / price
    why: That is the coupon over the price. It leaves out the gain from << price >> to << face >>.
hint: It is the yield at which the coupons and the face value together are worth the price.
