title: A number too small for Moodle, with no mistakes
parameters:
  n: {from: 3, to: 9}
question: With $h = 6.626 \times 10^{-34}$, find << n >> times $h$.
answer: n * 6.626e-34
significant: 3
