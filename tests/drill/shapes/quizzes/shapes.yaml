title: Shapes
formula_sheet: yes
questions:
  - {template: sail, set: {b: 20, h: 13}}
  - angles
  - {template: gable, set: {b: 30, h: 11}}
