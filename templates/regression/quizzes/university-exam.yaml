title: "Econometrics: goodness of fit"
instructions: >
  Answer every question, and show your working. A calculator is allowed.
  Keep at least four significant digits, and round only at the end. An error carried correctly into
  a later part is penalised only once.
as: written
formula_sheet: yes
questions:
  - r2-from-sums
  - negative-adjusted-r2
  - {template: comparing-r2, marks: 2}
  - nested-f
  - trending-series
  - aic-bic-disagree
  - r2-without-intercept
