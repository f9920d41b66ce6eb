formula: triangle(b, h)
title: Area of a triangle
symbol: A
value: b * h / 2
mistakes:
  no-half: {title: Forgot the half, value: b * h, why: That is the rectangle of << b >> by << h >>.}
  adds: {title: Added the sides, value: b + h, why: An area is a product.}
  third: {title: Took a third, value: b * h / 3, why: A third is for pyramids.}
  quarter: {title: Halved both sides, value: b * h / 4, why: Halve only once.}
