# Its skill and its mistake have ids that the built-in subject uses for other things.
title: A year's interest
tier: easy
skills: [adjusted-r2]
parameters:
  P: {from: 200, to: 900, step: 100}
  r: {from: 0.03, to: 0.09, step: 0.01}
question: You save << P >> at a rate of << r >>. How much do you have after a year?
answer: P * (1 + r)
decimals: 2
mistakes:
  stops-early: {title: Gave only the interest, value: P * r, why: Add what you saved.}
