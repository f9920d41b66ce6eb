title: A very large number
parameters:
  q: {from: 3, to: 9}
question: How many electrons, of $1.602 \times 10^{-19}$ C each, carry << q >> C?
answer: q / 1.602e-19
significant: 3
mistakes:
  multiplies: {value: q * 1.602e-19, why: Divide by the charge of one.}
  one-coulomb: {value: 1 / 1.602e-19, why: That is the count for one coulomb.}
  no-power: {value: q / 1.602, why: Keep the power of ten.}
