# It calls two formulas, so a question that calls it inherits their mistakes as well as these.
formula: bond_price(face, coupon, y, years)
title: The price of a bond with yearly coupons
symbol: P
symbols: {face: F, coupon: C, years: T}
value: annuity(coupon, y, years) + present_value(face, y, years)
explain: The price is the present value of the coupons plus that of the face value.
possible: {from: 0, to: face + coupon * years}
mistakes:
  no-face-value:
    title: Left out the face value
    value: annuity(coupon, y, years)
    why: This counts the coupons alone. The bond also repays \$<< face | grouped >>.
  no-coupons:
    title: Left out the coupons
    value: present_value(face, y, years)
    why: This counts the repayment alone. The bond also pays \$<< coupon | grouped(2) >> a year.
  discounts-at-coupon-rate:
    title: Discounted at the coupon rate
    value: face
    when: coupon != face * y
    why: Discounting at the coupon rate always gives the face value. Use the yield, << y | percent >>.
