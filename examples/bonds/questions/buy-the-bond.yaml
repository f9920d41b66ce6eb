# Several parts. A wrong value in (a), carried on correctly, still earns (b).
title: Is the bond worth its asking price?
tier: exam
skills: [bond-prices, bond-yields]
parameters:
  face: 100
  coupon: {from: 2.00, to: 8.00, step: 0.50}
  y: {from: 0.040, to: 0.090, step: 0.005}
  years: {from: 5, to: 12}
  asked: {from: 80, to: 110}
require:
  - asked > 0
  # At its value exactly, buying and not buying are equally good.
  - abs(P - asked) > 0.1
prefer:
  - 1 < abs(P - asked) < 8
balance:
  - P > asked
question: |
  A bond with a face value of \$<< face >> matures in << years | plural("year") >>. It pays a coupon of
  \$<< coupon | round(2) >> at the end of each year, the first a year from now. You require a yield of
  << y | percent >> a year, compounded annually.
parts:
  - question: What is the bond worth to you?
    name: P
    answer: bond_price(face, coupon, y, years)
    unit: dollars
    decimals: 2
    tolerance: 0.1
    marks: 3
  - question: A dealer asks \$<< asked >> for it. Should you buy?
    statements:
      overpays:
        title: Paid more than the bond is worth
        text: "Yes"
        holds: P > asked
        why: It is worth only \$<< P | round(2) >> to you.
      passes-up:
        title: Passed up a bond that is worth its price
        text: "No"
        holds: P <= asked
        why: It is worth \$<< P | round(2) >> to you, which is more than the price.
    solution: >
      It is worth \$<< P | round(2) >> to you, so at \$<< asked >> it yields
      << "more than" if P > asked else "less than" >> the << y | percent >> that you require.
  - question: Why would the bond be worth less to you if you required a higher yield?
    as: written
    answer: >
      Its payments are fixed. At a higher yield, a smaller sum today grows to each of them, so each
      has a lower present value.
    scheme:
      - point: The coupons and the face value do not change.
      - point: A higher yield lowers the present value of each payment.
    # With `--as choice`, these take the place of the written answer.
    statements:
      discounts-more:
        text:
          - Each payment is discounted more.
          - Its payments are fixed, and a smaller sum today would grow to each of them.
        holds: yes
      coupon-follows-yield:
        title: Thought that the coupon follows the yield
        text:
          - Its coupons would be smaller.
          - The issuer would cut the coupons to make up for the higher yield that you require.
        holds: no
        why: The coupon is fixed at \$<< coupon | grouped(2) >>. Only its present value changes.
      face-follows-yield:
        title: Thought that the face value follows the yield
        text:
          - It would repay less at maturity.
          - The extra yield would be taken out of the face value when the bond matures.
        holds: no
        why: It repays \$<< face | grouped >> whatever yield you require. Only the present value of that changes.
      maturity-follows-yield:
        title: Thought that the payment dates follow the yield
        text:
          - Its payments would come later.
          - The bond would need more years to earn that yield, so it would mature later.
        holds: no
        why: The dates are fixed. It still matures in << years | plural("year") >>.
