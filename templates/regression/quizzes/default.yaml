title: Goodness of fit
questions:
  - {template: r2-from-explained, as: choice}
  - r2-from-correlation
  - adjusted-r2
  - t-rule
  - {template: adjusted-r2-from-sums, marks: 2}
  - {template: overall-f, marks: 2}
  - {template: adjusted-r2-after-adding, as: choice, marks: 2}
  - overall-f-decision
