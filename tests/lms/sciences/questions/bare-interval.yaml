title: An interval with no mistakes
parameters:
  n: {from: 3, to: 9}
question: A rod measures << n >> cm, give or take 0.15 cm. Find the interval of its length.
answer: [n - 0.15, n + 0.15]
unit: cm
decimals: 2
