title: The formula
skills: [algebra]
parameters:
  b: {from: 11, to: 49}
  h: {from: 11, to: 49}
question: What is the area of a triangle with base $b$ and height $h$?
variables: [b, h]
answer: triangle(b, h)
