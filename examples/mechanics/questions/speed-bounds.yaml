title: The bounds on a measured speed
skills: [measurement]
parameters:
  d: {from: 30, to: 60}
  t: {from: 5.1, to: 9.9, step: 0.1}
  dd: {from: 0.5, to: 0.9, step: 0.1}
  dt: {from: 0.2, to: 0.4, step: 0.1}
symbols: {dd: \Delta d, dt: \Delta t}
require: [0 < dd < d, 0 < dt < t]
question: |
  A runner covers << d >> m in << t >> s. The distance may be out by up to << dd >> m, and the time by up
  to << dt >> s. Find the interval from the least to the greatest mean speed that she could have had.
answer: [(d - dd) / (t + dt), (d + dd) / (t - dt)]
unit: m/s
significant: 3
possible: {from: 0}
hint: The speed is least when the distance is as short, and the time as long, as each could be.
mistakes:
  errs-the-same-way:
    title: Moved the distance and the time in the same direction
    value: [(d + dd) / (t + dt), (d - dd) / (t - dt)]
    why: This pairs the longest distance with the longest time. The least speed has the shortest distance in it.
  exact-time:
    title: Left out the uncertainty in the time
    value: [(d - dd) / t, (d + dd) / t]
    why: This takes the time to be exact. It may be out by << dt >> s too.
  exact-distance:
    title: Left out the uncertainty in the distance
    value: [d / (t + dt), d / (t - dt)]
    why: This takes the distance to be exact. It may be out by << dd >> m too.
  adds-uncertainties:
    title: Added metres to seconds
    value: [d / t - dd - dt, d / t + dd + dt]
    why: This takes << dd >> m plus << dt >> s for the uncertainty of a speed. Unlike units cannot be added.
  divides-uncertainties:
    title: Divided one uncertainty by the other
    value: [d / t - dd / dt, d / t + dd / dt]
    why: This takes << dd >> m divided by << dt >> s for the uncertainty. Work out the speed at each extreme.
  doubles-uncertainties:
    title: Used the whole width of each range
    value: [(d - 2 * dd) / (t + 2 * dt), (d + 2 * dd) / (t - 2 * dt)]
    why: This moves each measurement by twice its uncertainty.
