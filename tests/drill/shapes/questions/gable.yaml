title: A gable
tier: exam
skills: [area]
parameters:
  b: {from: 11, to: 49}
  h: {from: 11, to: 49}
question: A gable has base << b >> and height << h >>.
parts:
  - {question: Find its area., name: A, answer: "triangle(b, h)", decimals: 2}
  - {question: Paint costs 7 a unit of area. Find the cost., answer: 7 * A, decimals: 2}
  - question: Why is there a half in the area?
    answer: Two copies of the triangle make a parallelogram.
    scheme:
      - {point: It uses two copies., marks: 1}
      - {point: They form a parallelogram., marks: 1}
