title: A very small number
parameters:
  n: {from: 3, to: 6}
question: Each of << n >> ions carries $1.602 \times 10^{-19}$ C. Find their whole charge.
answer: n * 1.602e-19
unit: C
significant: 3
mistakes:
  divides: {value: 1.602e-19 / n, why: Multiply by the number of ions.}
  sign-of-power: {value: n * 1.602e19, why: The power of ten is negative.}
  no-power: {value: n * 1.602, why: Keep the power of ten., credit: 0.25}
  cancels: {value: 0 * n, why: Like charges do not cancel.}
  milli: {value: answer / 1000, why: No prefix needs converting.}
