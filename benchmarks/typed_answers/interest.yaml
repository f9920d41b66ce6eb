title: A deposit after two years
parameters:
  deposit: {from: 1100, to: 9000}
question: A deposit of \$<< deposit >> earns 5% a year, compounded yearly. What is the balance after two years?
answer: deposit * 1.05^2
decimals: 2
