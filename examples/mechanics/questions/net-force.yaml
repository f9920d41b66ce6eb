title: The net force on a trolley
tier: easy
skills: [second-law]
parameters:
  grams: {from: 210, to: 890, step: 10}
  u: {from: 0.2, to: 0.9, step: 0.1}
  v: {from: 2.1, to: 4.9, step: 0.1}
  t: {from: 1.3, to: 3.9, step: 0.1}
symbols: {grams: 'm_{\text{g}}'}
require: [v > u > 0, t > 0]
question: |
  A trolley of mass << grams >> g speeds up steadily from << u >> m/s to << v >> m/s in << t >> s.
  Find the net force on it.
answer: net_force(grams / 1000, (v - u) / t)
unit: N
significant: 3
hint: Put the mass in kilograms, and find the acceleration from the change in speed.
mistakes:
  leaves-grams:
    title: Left the mass in grams
    value: grams * (v - u) / t
    why: This uses << grams >> as the mass. A newton is a kg m/s², so divide the grams by 1000.
  starts-from-rest:
    title: Ignored the starting speed
    value: grams / 1000 * v / t
    why: This takes the trolley to start from rest. Its speed changes by << v - u >> m/s.
  change-of-momentum:
    title: Did not divide by the time
    value: grams / 1000 * (v - u)
    why: This is the change of momentum. The force is that change divided by << t >> s.
  starting-speed-for-change:
    title: Used the starting speed for the change in speed
    value: grams / 1000 * u / t
    why: This divides the starting speed by the time. Divide the change, << v - u >> m/s.
  mean-speed-for-change:
    title: Used the mean speed for the change in speed
    value: grams / 1000 * (u + v) / 2 / t
    why: This divides the mean speed by the time. Divide the change, << v - u >> m/s.
  halves-the-force:
    title: Took a factor of ½ from the formula for distance
    value: answer / 2
    why: This has a factor of ½, as $s = at^2/2$ does. The acceleration $(v - u)/t$ has none.
  squares-the-time:
    title: Divided by the square of the time
    value: answer / t
    why: This divides by $t^2$. A change in speed is divided by the time once.
