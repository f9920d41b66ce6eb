title: The distance in which a car stops
tier: hard
skills: [steady-acceleration]
parameters:
  speed: {from: 45, to: 115}
  t: {from: 0.6, to: 1.6, step: 0.1}
  a: {from: 4.5, to: 7.5, step: 0.1}
  v: metres_per_second(speed)
symbols: {speed: 'v_{\text{km/h}}'}
require: [t > 0, a > 0]
question: |
  A driver at << speed >> km/h sees a red light, and takes << t >> s to react. The brakes then slow
  the car at a steady << a >> m/s². How far does it travel from the moment that she sees the light?
answer: v * t + v^2 / (2 * a)
unit: m
significant: 3
possible: {from: 0}
hint: The car keeps its speed while the driver reacts. For the braking, use $v^2 = 2as$.
mistakes:
  no-reaction:
    title: Left out the distance covered while reacting
    value: v^2 / (2 * a)
    why: This is the braking distance alone. The car first goes on for << t >> s at full speed.
  no-braking:
    title: Left out the braking distance
    value: v * t
    why: This is how far the car goes before the brakes act. Add the braking distance.
  brakes-at-full-speed:
    title: Used the full speed for the whole of the braking
    value: v * t + v^2 / a
    why: While it brakes, the car's mean speed is half of $v$. So it covers $v^2/(2a)$, not $v^2/a$.
  adds-braking-time:
    title: Added the braking time to a distance
    value: v * t + v / a
    why: The term $v/a$ is the time that the braking takes. The distance is $v^2/(2a)$.
  slows-while-reacting:
    title: Used half the speed while the driver reacts
    value: v * t / 2 + v^2 / (2 * a)
    why: The car does not slow until the brakes act, so it first covers $vt$, not $vt/2$.
  adds-half-a-t-squared:
    title: Let the car speed up while the driver reacts
    value: v * t + a * t^2 / 2 + v^2 / (2 * a)
    why: This adds $at^2/2$ for the << t >> s of reacting. The speed is steady during that time.
  reacts-in-km-per-hour:
    title: Left the speed in km/h while the driver reacts
    value: speed * t + v^2 / (2 * a)
    why: This multiplies << speed >> km/h by a time in seconds. Use m/s in both distances.
