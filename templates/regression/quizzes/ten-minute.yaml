title: Ten minutes on goodness of fit
questions:
  - {template: r2-from-explained, as: choice}
  - adjusted-r2
  - t-rule
  - {template: adjusted-r2-after-adding, as: choice, marks: 2}
