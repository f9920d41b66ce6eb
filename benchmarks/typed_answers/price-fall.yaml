title: A fall in price
parameters:
  before: {from: 80, to: 99}
  after: {from: 50, to: 70}
question: A share's price goes from \$<< before >> to \$<< after >>. By what percentage does it fall?
answer: 100 * (before - after) / before
unit: percent
decimals: 1
