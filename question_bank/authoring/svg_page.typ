// A page that is exactly picture.svg, made smaller if it is larger than the inputs allow.

#set page(width: auto, height: auto, margin: 0pt, fill: white)
#set text(font: ("Libertinus Serif", "New Computer Modern Math"))

#context {
  let own = measure(image("picture.svg"))
  let factor = calc.min(
    1,
    float(sys.inputs.width) * 1in / own.width,
    float(sys.inputs.height) * 1in / own.height,
  )
  image("picture.svg", width: factor * own.width)
}
