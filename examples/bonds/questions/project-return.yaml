# No formula gives the rate, so `root` searches for it, and for the rate that each mistake gives.
title: The internal rate of return of a project
tier: hard
skills: [cash-flows, bond-yields]
parameters:
  flows: {count: 3, from: 2000, to: 6000, step: 100}
  cost: {from: 0.7 * sum(flows), to: 0.85 * sum(flows), step: 100}
symbols: {flows: C, cost: I}
require:
  - flows > 0
question: |
  A project costs \$<< cost | grouped >> today. At the end of the next three years it pays
  << flows | grouped | listed >> dollars, in that order. With a spreadsheet or a financial
  calculator, find its internal rate of return.
answer: 100 * root(y, npv(cost, flows, y) = 0, 0, 0.9)
unit: percent
decimals: 2
# Neither gives a rate of its own: one has no solution, and the other has the right one.
ignore: [cost-left-out, discounts-the-cost]
mistakes:
  total-return:
    title: Gave the return over all three years
    value: 100 * (sum(flows) / cost - 1)
    why: That is the whole gain as a share of the cost. A rate of return is for one year.
  average-return:
    title: Divided the whole return by the years
    value: 100 * (sum(flows) / cost - 1) / 3
    why: This spreads the whole gain over three years, but most of the money comes back sooner.
  middle-year:
    title: Put every cash flow halfway through
    value: 100 * ((sum(flows) / cost)^(1 / 1.5) - 1)
    why: This has all of the money arrive halfway through. Discount each cash flow by its own year.
hint: It is the rate at which the net present value is zero.
