title: An interval among parts, from a table
parameters:
  x: {count: 6, from: 1100, to: 4900, step: 10}
  days: range(1, count(x))
question: |
  These daily takings are simulated.

  << table("Day", days, "Takings", x, across=true) >>
parts:
  - question: Find their mean.
    name: m
    answer: sum(x) / count(x)
    unit: dollars
    decimals: 2
    mistakes:
      total: {value: sum(x), why: Divide by the count.}
      one-fewer: {value: sum(x) / (count(x) - 1), why: Divide by the whole count.}
  - question: Find the interval of profit, if costs are between 2000 and 4000 dollars.
    answer: [m - 4000, m - 2000]
    unit: dollars
    decimals: 0
    mistakes:
      adds: {value: [m + 2000, m + 4000], why: Subtract the costs.}
      reversed: {value: [2000 - m - 500, 4000 - m - 500], why: Take the costs from the takings.}
      halves: {value: [m - 2000, m - 1000], why: Take the whole costs.}
