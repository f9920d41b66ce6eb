title: Pictures among parts
parameters:
  r: {from: 3, to: 9}
question: |
  This shape has a radius of << r >> cm.

  ![A large shape](large.svg)
parts:
  - question: Which is the same shape, made smaller?
    statements:
      disc: {text: "![The first shape](disc.svg)", holds: yes, why: Both are round.}
      square: {text: "![The second shape](square.svg)", holds: no, why: "It has corners. ![Corners](corners.svg)"}
    solution: "Lay one on the other. ![Both shapes](both.svg)"
  - question: Find its area.
    answer: 3.14159265 * r^2
    unit: cm^2
    significant: 3
    mistakes:
      boxed: {value: 4 * r^2, why: "That counts the corners. ![Corners](corners.svg)"}
      no-pi: {value: r^2, why: That is the square on its radius.}
