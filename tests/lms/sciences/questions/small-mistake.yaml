title: A number with a mistake too small for Moodle
parameters:
  n: {from: 3, to: 9}
question: With $h = 6.626 \times 10^{-34}$ J s, find the frequency of a photon of << n >>e-19 J.
answer: n * 1e-19 / 6.626e-34
unit: Hz
significant: 3
mistakes:
  multiplies: {value: n * 1e-19 * 6.626e-34, why: Divide by the constant., credit: 0.25}
  period: {value: 1 / answer, why: This is the period.}
  angular: {value: answer * 6.283185, why: This is the angular frequency.}
