// A card of markers to cut out, in the theme's frame.
#import "kit.typ": *

#let markers(theme, face) = {
  let (frame, _) = theme.notes-card(face.name)
  let scale = theme.look.at("scale", default: 1)
  frame
  at(theme.notes-area, fill: white)
  let across = if theme.notes-area.w > theme.notes-area.h { 4 } else { 3 }
  for (cell, marker) in cells(theme.notes-area, face.markers.len(), across: across).zip(face.markers) {
    let colour = rgb(marker.colour)
    at(cell, stroke: (paint: grey, thickness: 0.12 * u, dash: "dashed"))
    let (label, rest) = cut-bottom(inset(cell, all: 0.9 * u), calc.max(legible, 2.6 * u), gap: 0.4 * u)
    disc(square-in(rest), fill: colour)
    icon(square-in(rest, share: 0.68), marker.icon, white)
    write(label, marker.label, 2.3 * u * scale, theme.look.strong, fill: colour, side: center, what: "marker")
  }
}
