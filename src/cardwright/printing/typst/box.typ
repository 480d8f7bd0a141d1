// The printed side of a tuck box, measured from the top left of its front.
#import "kit.typ": *
#import "layout.typ" as own-layout
#import "pack.typ"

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
  carded(0mm, if "layout" in face { own-layout.drawn(face, theme.look) } else { theme.back(face) })
  carded(w + d, pack.notes(theme, face.about, reserved: face.samples * 1mm))
  titled(0mm, -d, w, 0deg)
  titled(0mm, h, w, 0deg)
  for x in (w + d, 2 * (w + d)) { titled(x, 0mm, h, 90deg) }
}
