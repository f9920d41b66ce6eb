title: A field
tier: medium
skills: [area]
parameters:
  b: {from: 11, to: 49}
  h: {from: 11, to: 49}
question: A square-cornered field has sides << b >> and << h >>. Find the area of half of it.
answer: triangle(b, h)
decimals: 2
