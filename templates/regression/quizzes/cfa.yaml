title: Evaluating model fit, in the style of CFA Level II
instructions: Each question has one best answer.
notation: cfa
as: choice
options: 3
questions:
  - r2-from-explained
  - adjusted-r2-from-sums
  - t-rule
  - adjusted-r2-after-adding
  - overall-f
  - nested-f-from-sums
  - lowest-criterion
  - which-measure
