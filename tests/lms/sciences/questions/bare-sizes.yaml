title: Parts of every size and an interval, with no mistakes
parameters:
  n: {from: 3, to: 9}
question: Let $n = << n >>$.
parts:
  - {question: 'Find $n \times 6.022 \times 10^{23}$.', answer: n * 6.022e23, significant: 3}
  - {question: 'Find $n \times 6.626 \times 10^{-34}$.', answer: n * 6.626e-34, significant: 3}
  - {question: Find the interval within 1.25 of $n$., answer: [n - 1.25, n + 1.25], decimals: 2}
