# qbank quiz examples/bonds/quizzes/bonds.yaml --versions 3 --out bonds-quiz
title: Bond prices and yields
questions:
  - {template: zero-coupon-price, as: choice}
  - price-and-yield
  - {template: coupon-bond-price, marks: 2}
  - {template: zero-coupon-yield, marks: 2}
  - {template: project-value, marks: 2}
  - {template: project-return, marks: 2}
  - buy-the-bond
