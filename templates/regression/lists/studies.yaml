# Invented studies. `low` and `high` bound a believable R²; `mean` and `sd` are typical of y, in
# `measure`; `x` is one regressor, `sign` the usual sign of its slope, and `slope` a typical size.
- {name: houses, y: house prices, units: house sales, low: 0.50, high: 0.88,
   mean: 280, sd: 60, measure: thousands of dollars, x: floor area, sign: 1, slope: 0.85}
- {name: wages, y: hourly wages, units: workers, low: 0.20, high: 0.48,
   mean: 22, sd: 9, measure: dollars, x: years of schooling, sign: 1, slope: 0.85}
- {name: scores, y: exam scores, units: students, low: 0.22, high: 0.62,
   mean: 62, sd: 13, measure: points, x: classes missed, sign: -1, slope: 1.2}
- {name: funds, y: a fund's monthly returns, units: months, low: 0.55, high: 0.92,
   mean: 0.8, sd: 4, measure: percentage points, x: the market's return, sign: 1, slope: 0.85}
- {name: growth, y: GDP growth rates, units: countries, low: 0.25, high: 0.65,
   mean: 3, sd: 2.5, measure: percentage points, x: inflation, sign: -1, slope: 0.4}
- {name: laboratory, y: reaction yields, units: laboratory runs, low: 0.80, high: 0.95,
   mean: 55, sd: 11, measure: grams, x: the level of impurity, sign: -1, slope: 0.9}
