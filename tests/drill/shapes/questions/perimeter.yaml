title: A template with no skill and no mistake
parameters:
  s: {from: 11, to: 99}
question: An equilateral triangle has side << s >>. Find its perimeter.
answer: 3 * s
decimals: 0
