title: The attraction between two lead balls
skills: [gravitation]
parameters:
  M: {from: 12, to: 48}
  m: {from: 0.6, to: 2.9, step: 0.1}
  cm: {from: 21, to: 59}
  G: 6.674e-11
  r: cm / 100
symbols: {cm: 'r_{\text{cm}}'}
require: [M > 0, m > 0, cm > 0]
question: |
  Two lead balls have masses of << M >> kg and << m >> kg, and their centres are << cm >> cm apart.
  With $G = 6.674 \times 10^{-11}$ N m²/kg², find the gravitational force between them.
answer: G * M * m / r^2
unit: N
significant: 3
possible: {from: 0}
hint: Put the distance in metres, and remember to square it.
mistakes:
  leaves-centimetres:
    title: Left the distance in centimetres
    value: G * M * m / cm^2
    why: This uses << cm >> as the distance. The value of $G$ needs it in metres.
  distance-not-squared:
    title: Did not square the distance
    value: G * M * m / r
    why: This divides by $r$. The force falls with the square of the distance.
  halves-the-distance:
    title: Took the distance for a diameter
    value: G * M * m / (r / 2)^2
    why: This halves << cm >> cm. In this law $r$ is the whole distance between the centres.
  adds-the-masses:
    title: Added the masses
    value: G * (M + m) / r^2
    why: This adds the masses. The force is proportional to each of them, so multiply.
  field-for-force:
    title: Gave the field strength
    value: G * M / r^2
    why: This is the force on each kilogram of the small ball. Multiply by its << m >> kg.
  counts-both-pulls:
    title: Added the two balls' pulls
    value: 2 * answer
    why: Each ball pulls the other with $GMm/r^2$. That is one force seen from two ends, so do not double it.
  squares-the-large-mass:
    title: Used the large mass twice
    value: G * M^2 / r^2
    why: This uses << M >> kg for both balls. The second has a mass of << m >> kg.
