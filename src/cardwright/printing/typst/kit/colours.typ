// Colours are mixed, never see-through: print shops refuse transparency.
#let ink = rgb("#161616")
#let grey = rgb("#5c5c5c")
#let gold = rgb("#e2b23c")
#let foil = gradient.linear(
  ..("#c8921f", "#f6dd85", "#d9a52e", "#f9e9a8", "#d4a02a", "#efcd68").map(rgb),
  angle: 58deg,
  space: rgb,
)

#let blend(colour, other, share) = color.mix((rgb(colour), 100% - share), (rgb(other), share), space: rgb)
#let tint(colour, share) = blend(colour, white, share)
#let shade(colour, share) = blend(colour, black, share)

// The shimmer of a foil card, paled by a share of white.
#let rainbow(paled) = gradient.linear(
  ..("#ff5fa2", "#ffb02e", "#f4e94a", "#4fe0a0", "#42b8ff", "#b07bff", "#ff5fa2").map(each => tint(each, paled)),
  angle: 32deg,
  space: rgb,
)

#let luminance(colour) = {
  let (r, g, b) = color.linear-rgb(colour).components(alpha: false)
  (0.2126 * r + 0.7152 * g + 0.0722 * b) / 100%
}

// As in WCAG: 1 is none, 21 is black on white.
#let contrast(one, other) = {
  let (dark, light) = (luminance(one), luminance(other)).sorted()
  (light + 0.05) / (dark + 0.05)
}

// White or black, whichever reads on this background.
#let ink-on(background) = if contrast(white, background) >= 3.6 { white } else { ink }

// The colour, made just dark or light enough to read on this background.
#let readable(colour, background) = {
  let towards = if luminance(background) > 0.18 { black } else { white }
  for step in range(11) {
    let tried = blend(colour, towards, step * 10%)
    if contrast(tried, background) >= 4.5 or step == 10 { return tried }
  }
}
