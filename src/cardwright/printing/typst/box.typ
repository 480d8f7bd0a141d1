// The printed side of a tuck box, measured from the top left of its front.
#import "kit.typ": *
#import "layout.typ" as own-layout
#import "pack.typ"

// The deck's best picture over its title, and its logo if it has one.
#let cover(face, look, colour, w, h) = {
  let (across, down) = face.picture_size.map(side => side * 1mm)
  let border = (w - across) / 2
  // Areas are mirrored about the card's middle in a right-to-left deck, so these are centred on it.
  let view = area((card-width - across) / 2, (card-height - h) / 2 + border, across, down)
  let lettering = ink-on(colour)
  let (ground, beams) = backdrop-tones(face, look.colour)
  picture(face, view, radius: 2 * u, mount: u + white, backdrop: () => {
    at(view, fill: ground, radius: 2 * u, clip: true, rays(view, beams))
  })
  at(view, radius: 2 * u, stroke: 0.7 * u + lettering)
  let words = inset((..below(view), h: h - down - 2 * border), top: 3 * u)
  let logo = face.at("parts", default: ()).at(0, default: none)
  if logo != none {
    let (place, rest) = cut-start(words, calc.min(words.h, words.w * 0.28), gap: 2.5 * u)
    at(square-in(place), fill: if logo.pale { ink } else { white }, radius: 2 * u)
    whole-picture(logo, square-in(place, share: 0.8))
    words = rest
  }
  write(words, deck.title, 11 * u, look.title, fill: lettering, side: center, leading: 0.26, what: "title")
}

#let tuck-box(theme, face) = {
  let (w, h, d, tongue) = (face.width, face.height, face.depth, face.tongue).map(side => side * 1mm)
  let colour = theme.look.at("box", default: theme.look.colour)
  let over = 1mm
  let panel(x, y, width, height, ..body) = place(top + left, dx: x, dy: y, box(width: width, height: height, ..body))
  let titled(x, y, length, turn) = place(top + left, dx: x, dy: y, rotate(turn, origin: top + left, box(
    width: card-width,
    height: d,
    // `write` mirrors areas in a right-to-left deck, so this one is placed to come out unmoved.
    write(
      inset(area(if deck.rtl { card-width - length } else { 0mm }, 0mm, length, d), x: 4mm, y: d * 0.2),
      deck.title,
      9 * u,
      theme.look.title,
      fill: ink-on(colour),
      side: center,
      what: "title",
    ),
  )))
  let carded(x, body) = panel(x, 0mm, w, h, clip: true, place(
    top + left,
    dx: (w - card-width) / 2,
    dy: (h - card-height) / 2,
    box(width: card-width, height: card-height, body),
  ))

  panel(-over, -over, 2 * (w + d + over), h + 2 * over, fill: colour)
  panel(-over, -d - tongue - over, w + 2 * over, h + 2 * d + tongue + 2 * over, fill: colour)
  for x in (w, 2 * w + d) { panel(x, -calc.min(d, tongue) - over, d, calc.min(d, tongue) + over, fill: colour) }
  carded(0mm, if "layout" in face { own-layout.drawn(face, theme.look) } else if "picture_size" in face and face.picture != none {
    cover(face, theme.look, colour, w, h)
  } else { theme.back(face) })
  carded(w + d, pack.notes(theme, face.about, reserved: face.samples * 1mm))
  titled(0mm, -d, w, 0deg)
  titled(0mm, h, w, 0deg)
  for x in (w + d, 2 * (w + d)) { titled(x, 0mm, h, 90deg) }
}
