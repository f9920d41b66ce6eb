title: Parts of every size
parameters:
  n: {from: 3, to: 9}
question: A sample has << n >> moles. Take $6.022 \times 10^{23}$ particles to a mole.
parts:
  - question: How many particles are there?
    answer: n * 6.022e23
    significant: 3
    mistakes:
      one-mole: {value: answer / n, why: Multiply by the moles.}
      divides: {value: n / 6.022e23, why: Do not divide.}
  - question: Each has a charge of $-1.602 \times 10^{-19}$ C. Find the charge of << n >> of them.
    answer: -n * 1.602e-19
    unit: C
    significant: 3
    mistakes:
      sign: {value: -answer, why: The charge is negative.}
      just-one: {value: answer / n, why: Count them all.}
  - question: Each has a mass of $9.109 \times 10^{-31}$ kg. Find the mass of << n >> of them.
    answer: n * 9.109e-31
    unit: kg
    significant: 3
    mistakes:
      grams: {value: answer * 1000, why: This is in grams.}
      one-mass: {value: answer / n, why: Count them all.}
