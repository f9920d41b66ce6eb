# Lists. The number of cash flows varies, and the table and the working follow it.
title: The net present value of a project
tier: medium
skills: [cash-flows]
parameters:
  n: {from: 3, to: 5}
  years: range(1, n)
  flows: {count: n, from: 1000, to: 6000, step: 100}
  cost: {from: 0.5 * sum(flows), to: 0.95 * sum(flows), step: 500}
  y: {from: 0.06, to: 0.12, step: 0.01}
symbols: {flows: C, cost: I}
prefer:
  - abs(answer) > 300
question: |
  A project costs \$<< cost | grouped >> today, and pays these amounts at the end of each year.

  << table("Year", years, "Cash flow, in dollars", flows | grouped) >>

  You require a return of << y | percent >> a year. Find its net present value.
answer: npv(cost, flows, y)
unit: dollars
decimals: 0
tolerance: 6
hint: Each cash flow waits a different number of years. The cost does not wait at all.
