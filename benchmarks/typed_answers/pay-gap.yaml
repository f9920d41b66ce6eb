title: A gap in pay
parameters:
  b: {from: -0.30, to: 0.30, step: 0.01}
require: [b != 0]
question: In a regression of ln(pay), a dummy for graduates has coefficient << b >>. By what percentage does their pay differ?
answer: 100 * (exp(b) - 1)
unit: percent
decimals: 1
