formula: annuity(coupon, y, years)
title: The present value of equal yearly payments
symbol: A
symbols: {coupon: C, years: T}
value: coupon * (1 - 1 / (1 + y)^years) / y
explain: The coupons are an annuity, whose first payment is a year away.
require:
  - coupon > 0 and y > 0
  - whole(years) and years >= 1
possible: {from: 0, to: coupon * years}
mistakes:
  coupons-undiscounted:
    title: Did not discount the coupons
    value: coupon * years
    why: This adds up the coupons of \$<< coupon | grouped(2) >> as if they were paid today. Discount each one.
  annuity-due:
    title: Put the first coupon today
    value: coupon * (1 - 1 / (1 + y)^years) / y * (1 + y)
    why: This brings every coupon forward by a year. The first is paid a year from now.
  coupons-for-ever:
    title: Valued the coupons as a perpetuity
    value: coupon / y
    why: This pays \$<< coupon | grouped(2) >> for ever. The coupons stop after << years | plural("year") >>.
  coupons-at-maturity:
    title: Discounted every coupon from maturity
    value: coupon * years / (1 + y)^years
    when: years > 1
    why: This makes every coupon wait << years >> years. Only the last one does.
  last-coupon-only:
    title: Counted only the last coupon
    value: coupon / (1 + y)^years
    when: years > 1
    why: This counts one coupon of \$<< coupon | grouped(2) >>. There are << years >> of them.
