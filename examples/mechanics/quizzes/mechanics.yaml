# qbank quiz examples/mechanics/quizzes/mechanics.yaml --versions 3 --out mechanics-quiz
title: Forces and motion
questions:
  - net-force
  - {template: kinetic-energy, as: choice}
  - attraction
  - speed-bounds
  - {template: stopping-distance, marks: 2}
  - ramp
