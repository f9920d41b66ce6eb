title: A number too small for Moodle
parameters:
  n: {from: 3, to: 9}
question: With $h = 6.626 \times 10^{-34}$ J s, find the angular momentum of orbit << n >>.
answer: n * 6.626e-34 / 6.283185
unit: J s
significant: 3
mistakes:
  no-two-pi: {value: n * 6.626e-34, why: Divide by the whole turn., credit: 0.5}
  ground: {value: answer / n, why: Multiply by the number of the orbit.}
  upside-down: {value: 1 / answer, why: This is upside down.}
