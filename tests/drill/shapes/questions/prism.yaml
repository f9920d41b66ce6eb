title: A prism
tier: hard
skills: [area]
parameters:
  b: {from: 11, to: 49}
  h: {from: 11, to: 49}
question: A prism of length 3 has a triangular end, << b >> by << h >>. Find its volume.
answer: 3 * triangle(b, h)
decimals: 2
