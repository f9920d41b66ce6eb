formula: net_force(mass, acceleration)
title: Newton's second law
symbol: F
symbols: {mass: m, acceleration: a}
value: mass * acceleration
explain: The net force is the mass in kilograms times the acceleration.
require: [mass > 0]
mistakes:
  divides-by-acceleration:
    title: Divided the mass by the acceleration
    value: mass / acceleration
    why: This works out $m/a$. A greater acceleration needs a greater force, so $F = ma$.
  divides-by-mass:
    title: Divided the acceleration by the mass
    value: acceleration / mass
    why: This works out $a/m$. A greater mass needs a greater force, so $F = ma$.
  weight-for-mass:
    title: Used the weight in place of the mass
    value: mass * 9.81 * acceleration
    why: This multiplies the acceleration by the weight, $mg$. The second law uses the mass.
