title: A sail
tier: easy
skills: [area]
outcomes: [G.1]
parameters:
  b: {from: 11, to: 49}
  h: {from: 11, to: 49}
  thing: [sail, flag, scarf]
question: A triangular << thing >> has base << b >> and height << h >>. Find its area.
answer: triangle(b, h)
decimals: 2
