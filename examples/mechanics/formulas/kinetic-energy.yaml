formula: kinetic_energy(mass, speed)
title: Kinetic energy
symbol: E_k
symbols: {mass: m, speed: v}
value: mass * speed^2 / 2
explain: With the mass in kilograms and the speed in m/s, the kinetic energy is in joules.
require: [mass > 0]
possible: {from: 0}
mistakes:
  drops-the-half:
    title: Left out the factor of ½
    value: mass * speed^2
    why: This works out $mv^2$. The kinetic energy is half of that.
  speed-not-squared:
    title: Did not square the speed
    value: mass * speed / 2
    why: This uses $v$ where the formula has $v^2$.
  squares-the-half:
    title: Squared the ½ with the speed
    value: mass * (speed / 2)^2
    why: This halves the speed and then squares it. Square the speed first.
