title: Pictures in a question of one part
question: |
  Which shape is this one, made smaller?

  ![A large shape](large.svg)
statements:
  disc: {text: "![The first shape](disc.svg)", holds: yes, why: Both are round.}
  square: {text: "![The second shape](square.svg)", holds: no, why: "It has corners. ![Corners](corners.svg)"}
solution: "Lay one on the other. ![Both shapes](both.svg)"
