# `flows` is a list, so the arithmetic is done on each of its entries.
formula: npv(cost, flows, y)
title: Net present value
symbol: \mathrm{NPV}
symbols: {cost: I, flows: C}
value: sum(flows / (1 + y)^range(1, count(flows))) - cost
explain: Discount each cash flow for the years until it arrives, add them up, and take off the cost.
require:
  - y > -1
mistakes:
  first-flow-today:
    title: Did not discount the first cash flow
    value: sum(flows / (1 + y)^range(0, count(flows) - 1)) - cost
    why: This puts the first cash flow, \$<< flows[1] | grouped >>, today. It is a year away.
  discounts-the-cost:
    title: Discounted the cost too
    value: (sum(flows / (1 + y)^range(1, count(flows))) - cost) / (1 + y)
    why: This moves every amount a year later. The cost of \$<< cost | grouped >> is paid today.
  simple-interest:
    title: Used simple interest
    value: sum(flows / (1 + y * range(1, count(flows)))) - cost
    why: Interest compounds, so divide the cash flow of year $t$ by $(1 + y)^t$, not by $1 + ty$.
  one-year-only:
    title: Discounted for one year only
    value: sum(flows) / (1 + y) - cost
    why: This discounts every cash flow for one year. Only the first is that near.
  flows-at-the-end:
    title: Discounted every cash flow from the last year
    value: sum(flows) / (1 + y)^count(flows) - cost
    why: This makes every cash flow wait << flows | length >> years. Only the last one does.
  takes-yield-off:
    title: Multiplied by 1 − y instead of dividing by 1 + y
    value: sum(flows * (1 - y)^range(1, count(flows))) - cost
    why: Multiplying by $1 - y$ each year is not the same as dividing by $1 + y$.
  cost-left-out:
    title: Left out the cost
    value: sum(flows / (1 + y)^range(1, count(flows)))
    why: This counts the cash flows alone. Take off the cost of \$<< cost | grouped >>.
