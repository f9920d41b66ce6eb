formula: present_value(amount, y, years)
title: The present value of one payment
symbol: \mathrm{PV}
symbols: {amount: F, years: T}
value: amount / (1 + y)^years
explain: Each year of waiting divides a payment's value by $1 + y$.
require:
  - amount > 0 and y > 0
  - whole(years) and years >= 1
possible: {from: 0, to: amount}
mistakes:
  simple-interest:
    title: Used simple interest
    value: amount / (1 + y * years)
    when: years > 1
    why: Interest compounds, so divide \$<< amount | grouped >> by $(1 + y)^{<< years >>}$, not by $1 + << years >>y$.
  one-year-only:
    title: Discounted for one year only
    value: amount / (1 + y)
    when: years > 2
    why: This discounts \$<< amount | grouped >> for one year. It is << years >> years away.
  one-year-short:
    title: Discounted for a year too few
    value: amount / (1 + y)^(years - 1)
    when: years > 1
    why: This discounts \$<< amount | grouped >> for << (years - 1) | plural("year") >>. The wait is << years >> years.
  one-year-long:
    title: Discounted for a year too many
    value: amount / (1 + y)^(years + 1)
    why: This discounts \$<< amount | grouped >> for << years + 1 >> years. Today is year 0, so the power is << years >>.
  compounds:
    title: Compounded instead of discounting
    value: amount * (1 + y)^years
    why: This grows \$<< amount | grouped >> for << years | plural("year") >>. Divide by the factor to discount it.
  continuous:
    title: Compounded continuously
    value: amount * exp(-y * years)
    why: This discounts \$<< amount | grouped >> continuously. The yield here compounds once a year.
  takes-yield-off:
    title: Multiplied by 1 − y instead of dividing by 1 + y
    value: amount * (1 - y)^years
    why: This multiplies \$<< amount | grouped >> by $1 - y$ each year, which is not the same as dividing by $1 + y$.
