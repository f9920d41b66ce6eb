title: Measures of fit, in the style of FRM Part I
instructions: >
  Each question has one best answer. The questions run from easy, through medium, to hard.
notation: stock-watson
as: choice
questions:
  - r2-from-explained
  - r2-from-correlation
  - adjusted-r2
  - useless-regressor
  - adjusted-r2-from-sums
  - penalty-at-two-sizes
  - t-rule
  - overall-f
  - adjusted-r2-after-adding
  - break-even-r2
  - f-rule
  - impossible-pair
