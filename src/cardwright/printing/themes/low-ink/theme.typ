// An index card: white, with fine lines, a small picture and large figures. Good in black and white.
#import "../kit.typ": *

#let look = (
  ..settings(
    colour: "#22252b",
    palette: ("#c62f35", "#1a63ad", "#25804a", "#c25a12", "#6a3f9e", "#0c7f8c", "#b82d72", "#5f7420"),
    title: (font: "Barlow", stretch: 87.5%, weight: 700),
    text: (font: "Barlow", stretch: 87.5%, weight: 500),
    strong: (font: "Barlow", stretch: 87.5%, weight: 700, number-width: "tabular"),
  ),
  box: white,
)

#let hairline = 0.12 * u + rgb("#8a8a8a")
#let border = inset(trim, all: 3mm)
#let column = inset(border, all: 2.4 * u)
#let (header, rest) = cut-top(column, 10 * u, gap: 2.2 * u)
#let (footer, rest) = cut-bottom(rest, members-height(2.05 * u), gap: 1.2 * u)
#let (plate, panel) = if landscape { cut-side(rest, gap: 3 * u) } else {
  cut-top(rest, gap: 1.6 * u, if deck.battle { rest.h - battle-height(24 * u) } else {
    calc.min(28 * u, rest.h - table-height(rest.h, 0.6, 3.6 * u, 12 * u))
  })
}
// The description stands beside the picture, which keeps the picture small.
#let plate-of(kind) = if deck.battle or kind != "stat" or deck.longest_description == 0 {
  (middle(plate, calc.min(plate.w, plate.h * 1.2, 34 * u), calc.min(plate.h, 34 * u)), none)
} else if landscape { cut-top(plate, plate.h * 0.62, gap: u) } else { cut-start(plate, calc.min(plate.h * 1.1, plate.w * 0.5), gap: 2 * u) }

// A rules card's picture is kept small too.
#let narrowed(r) = middle(r, calc.min(r.w, r.h * 1.2), r.h)
#let rules-room = inset(column, top: -0.8 * u)

#let window(kind) = if deck.rules_cards { narrowed(rules-window(rules-room, gap: 1.6 * u)) } else { plate-of(kind).first() }

#let monogram(card, view, colour) = {
  if card.icon != none { return icon(square-in(view, share: 0.84), card.icon, tint(colour, 88%), stroke: 0.36 * u + colour) }
  let medal = square-in(view, share: 0.96)
  icon(medal, pick(card, 0, ("burst", "hexagon", "circle")), none, stroke: (paint: colour, thickness: 0.3 * u, join: "round"))
  disc(square-in(medal, share: 0.68), stroke: hairline)
  write(square-in(medal, share: 0.48), card.initials, medal.h * 0.36, look.title, fill: colour, side: center, what: "initials")
}

#let rules-front(card) = {
  let colour = readable(colour-of(card, look), white)
  let line = 0.3 * u + colour
  let parts = rules-parts(card, rules-room, look, gap: 1.6 * u)
  at(sheet, fill: white)
  at(border, radius: 2 * u, stroke: line)
  write-name(card, parts.name, 5.4 * u, look, cost-fill: colour, plate: (r, _) => disc(r, stroke: line))
  if parts.name != none { rule(shift(below(parts.name), 0mm, 0.3 * u), line) }
  if parts.view != none {
    let view = narrowed(parts.view)
    let backdrop() = if is-pale(card) { at(view, fill: grey, radius: 1.2 * u) }
    picture(card, view, radius: 1.2 * u, stage: view, mount: 0.24 * u + grey, backdrop: backdrop, art: () => {
      monogram(card, inset(view, all: view.h * 0.08), colour)
    })
    if card.blank { at(view, radius: 1.2 * u, stroke: hairline) }
  }
  if parts.type != none {
    if parts.view != none { rule(parts.type, hairline) }
    write-type(card, parts.type, look, fill: colour)
  }
  if parts.text != none {
    if parts.type != none { rule(below(parts.type), hairline) } else if parts.view != none { rule(parts.text, hairline) }
    write-rules(card, inset(parts.text, x: -rules-padding.x), look, on: white, side: start + top)
  }
  write-foot(card, parts.foot, look, plate: r => at(r, radius: 1.2 * u, stroke: line), label-fill: colour)
}

#let front(card) = {
  if deck.rules_cards { return rules-front(card) }
  let (view, blurb) = plate-of(card.window)
  let colour = readable(if card.top { rgb("#a3740f") } else { colour-of(card, look) }, white)
  at(sheet, fill: white)
  at(border, radius: 2 * u, stroke: 0.3 * u + colour)
  if card.top or card.kind == "character" { at(inset(border, all: 0.8 * u), radius: 1.3 * u, stroke: 0.3 * u + colour) }

  let names = header
  if has-index(card) {
    let (index, rest) = cut-start(header, 8.5 * u, gap: 2 * u)
    at(area(index.x + index.w + 0.6 * u, index.y + u, 0.15 * u, index.h - 2 * u), fill: colour)
    if deck.battle { corner-index(card, inset(index, all: 0.4 * u), look, colour) } else {
      write(index, card.code, 6 * u, look.title, fill: colour, side: center, what: "code")
    }
    names = rest
  }
  for (sign, _) in honours(card) {
    let (mark, rest) = cut-end(names, 5.5 * u, gap: u)
    icon(mark, sign, none, stroke: (paint: colour, thickness: 0.3 * u, join: "round"))
    names = rest
  }
  let caption = (card.set_name, ..honours(card).map(array.last)).filter(words => words != "").join("  ·  ")
  if caption != none {
    let (line, rest) = cut-top(names, 3 * u)
    write(line, upper(caption), 2 * u, (..look.strong, tracking: 0.08em), fill: colour, what: "set's name")
    names = rest
  }
  write(names, card.name, 5.4 * u, look.title, leading: 0.28, what: "name")
  rule(shift(below(header), 0mm, 0.6 * u), 0.3 * u + colour)

  picture(card, view, radius: 1.2 * u, stage: view, mount: 0.24 * u + grey, backdrop: () => if is-pale(card) { at(view, fill: grey, radius: 1.2 * u) }, art: () => {
    if shows-pips(card) { return pips(card, view, colour) }
    monogram(card, view, colour)
  })
  if card.blank { at(view, radius: 1.2 * u, stroke: hairline) }
  if blurb != none { write-about(blurb, card, 2.5 * u, look, accent: colour) }

  if deck.battle {
    rule(panel, hairline)
    battle-panel(card, inset(panel, top: u), look, accent: colour, on: white)
  } else {
    let rows = cells(panel, deck.stats.len())
    for row in rows { rule(row, hairline) }
    let size = calc.min(3.7 * u, panel.h / calc.max(1, rows.len()) * 0.6)
    stat-rows(card, rows, look, size, size * 1.25, accent: colour, on: white)
  }
  if card.members != () { rule(below(panel), 0.3 * u + colour) }
  members(card, footer, look, 2.05 * u, accent: colour, on: white)
}

#let back(face) = {
  let colour = readable(look.colour, white)
  at(sheet, fill: white)
  // No frame near the edge: it would show up a printer that lands the backs a little off.
  let diamond = middle(trim, live.w - 4 * u, calc.min(live.h - 4 * u, live.w * 1.45))
  for step in range(3) {
    let r = inset(diamond, x: step * 1.3 * u, y: step * 1.3 * u * (diamond.h / diamond.w))
    shape(r, ((50%, 0%), (100%, 50%), (50%, 100%), (0%, 50%)), stroke: (if step == 0 { 0.35 } else { 0.12 }) * u + colour)
  }
  let band = middle(trim, live.w - 4 * u, if face.picture == none { 17 * u } else { 34 * u })
  at(band, fill: white, radius: 2 * u, stroke: 0.35 * u + colour)
  let words = inset(band, all: 2 * u)
  if face.picture != none {
    let (logo, rest) = cut-top(words, 19 * u, gap: u)
    if face.picture.pale { at(contained(face.picture, logo), fill: colour) }
    whole-picture(face.picture, logo)
    words = rest
  }
  write(words, deck.title, 7.5 * u, look.title, fill: colour, side: center, leading: 0.3, what: "title")
  for side in (-1, 1).filter(_ => band.h + 17 * u < live.h) { icon(shift(middle(trim, 5 * u, 5 * u), 0mm, side * (band.h / 2 + 6 * u)), "sparkle", colour) }
}

#let notes-area = inset(column, top: 9.4 * u)

#let notes-card(title) = {
  let colour = readable(look.colour, white)
  let frame = {
    at(sheet, fill: white)
    at(border, radius: 2 * u, stroke: 0.3 * u + colour)
    write((..column, h: 6.6 * u), title, 5.2 * u, look.title, leading: 0.28, what: "heading")
    rule(shift(column, 0mm, 7.2 * u), 0.3 * u + colour)
  }
  (frame, (fill: ink, accent: colour))
}
