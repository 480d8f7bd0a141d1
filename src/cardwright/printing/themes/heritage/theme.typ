// A collector's plate: cream paper, an arched window, serif type and engraved rosettes.
#import "../kit.typ": *

#let look = settings(
  colour: "#6b1f2a",
  palette: ("#8c2b2b", "#234a73", "#2f5d3f", "#9a5a1c", "#5a3470", "#1f6068", "#86305a", "#5c5f24"),
  title: (font: "Alegreya", weight: 800),
  text: (font: "Alegreya", weight: 500),
  strong: (font: "Alegreya", weight: 800, number-width: "tabular"),
)

#let cream = rgb("#f7efdc")
#let brass = rgb("#b08d3e")
#let sepia = rgb("#5a4a38")

#let border = inset(trim, all: 3.2mm)
#let column = inset(border, x: 3 * u, top: 2.8 * u, bottom: 1.9 * u)
#let (footer, rest) = cut-bottom(column, members-height(2.05 * u), gap: 1.4 * u)
#let (beside, rest) = cut-side(rest, gap: 3 * u)
#let blurb-height = if deck.battle { 0mm } else { description-height(rest.w, 2.1 * u) }
#let (panel, rest) = cut-bottom(rest, if landscape { rest.h - taken(blurb-height, 0.9 * u) - 10.6 * u } else if deck.battle { battle-height(19 * u) } else {
  table-height(rest.h - blurb-height - 10 * u, 0.43, 3.15 * u, 6.5 * u)
})
#let (blurb, rest) = cut-bottom(rest, blurb-height, gap: 0.9 * u)
#let (header, view) = cut-bottom(rest, 9.2 * u, gap: 1.4 * u)
#let view = if landscape { beside } else { view }
#let arch = (top: if deck.rules_cards { 5 * u } else { calc.min(view.w / 2, view.h * 0.5) })

#let rules-room = inset(column, top: -0.6 * u, bottom: 0.9 * u)
#let rules-view = rules-window(rules-room, gap: 1.2 * u)

// Without a description, the picture takes its room.
#let spare(kind) = if kind == "undescribed" and not landscape { taken(blurb-height, 0.9 * u) } else { 0mm }
// A rules card may give its art a place of its own.
#let window(kind) = if type(kind) == dictionary { kind } else if deck.rules_cards { rules-view } else { inset(view, bottom: -spare(kind)) }

// Engine-turned lines, as on a banknote: waves around a circle, each a little out of step with the last.
#let rosette(r, petals, lines, depth, stroke) = {
  let (radius, turn) = (r.w / 2, 180deg / petals)
  let point(angle, reach) = (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
  let reach(i) = radius * if calc.even(i) { 1 } else { 1 - depth }
  let wave(from) = (
    curve.move(point(from, radius)),
    ..range(2 * petals).map(i => curve.cubic(
      point(from + (i + 0.4) * turn, reach(i) * 1.01),
      point(from + (i + 0.6) * turn, reach(i + 1) * 1.01),
      point(from + (i + 1) * turn, reach(i + 1)),
    )),
  )
  at(r, place(top + left, curve(stroke: stroke, ..range(lines).map(i => wave(i * 2 * turn / lines)).join())))
}

#let engraving(card, colour) = {
  let view = window(card.window)
  at(view, fill: colour, radius: arch)
  let seal = square-in(inset(view, all: 1.6 * u))
  let line = 0.1 * u + blend(colour, cream, 72%)
  rosette(seal, 7 + chance(card, 0, 7), 5, 0.26 + chance(card, 1, 14) / 100, line)
  rosette(square-in(seal, share: 0.7), 5 + chance(card, 2, 8), 4, 0.3, 0.1 * u + tint(brass, 25%))
  let medal = square-in(seal, share: if card.icon == none { 0.46 } else { 0.74 })
  disc(medal, fill: cream, stroke: 0.3 * u + brass)
  if card.icon != none { icon(square-in(medal, share: 0.7), card.icon, readable(colour, cream)) } else {
    write(inset(medal, all: medal.w * 0.14), card.initials, medal.h * 0.55, look.title, fill: readable(colour, cream), side: center, what: "initials")
  }
}

#let ruled-border(r, stroke, gem) = {
  at(r, stroke: 0.4 * u + stroke)
  let fine = inset(r, all: 0.8 * u)
  at(fine, stroke: 0.12 * u + stroke)
  for x in (fine.x, fine.x + fine.w) {
    for y in (fine.y, fine.y + fine.h) { icon(area(x - 1.5 * u, y - 1.5 * u, 3 * u, 3 * u), "sparkle", gem) }
  }
}

#let divider(r, colour) = {
  rule(r, 0.12 * u + colour)
  icon(middle(r, 1.8 * u, 1.8 * u), "diamonds", colour)
}

#let rules-front(card) = {
  let colour = colour-of(card, look)
  if deck.nameless { colour = art-colour(card, look, colour) }
  let accent = readable(colour, cream)
  let parts = rules-parts(card, rules-room, look, gap: 1.2 * u)
  at(sheet, fill: cream)
  ruled-border(border, accent, brass)
  let seal(r, fill) = disc(r, fill: fill, stroke: 0.25 * u + brass)
  let side = if card.costs == () { center } else { start }
  write-name(card, parts.name, 5.3 * u, look, fill: accent, on: cream, side: side, ground: accent, cost-fill: cream, plate: seal)
  if parts.view != none {
    let view = parts.view
    let (ground, beams) = backdrop-tones(card, colour, paper: cream)
    let backdrop() = at(view, fill: ground, radius: arch, clip: true, rays(view, beams, count: 48))
    picture(card, view, radius: arch, mount: 0.5 * u + sepia, backdrop: backdrop, art: () => {
      engraving((..card, window: view), art-colour(card, look, colour))
    })
    at(view, radius: arch, stroke: 0.3 * u + accent)
    at(inset(view, all: -0.7 * u), radius: (top: arch.top + 0.7 * u), stroke: 0.12 * u + brass)
  } else if parts.name != none { rule(below(parts.name), 0.3 * u + accent) }
  write-type(card, parts.type, look, fill: sepia, on: cream, side: center)
  if parts.text != none {
    if parts.type != none { divider(area(parts.text.x + 8 * u, parts.text.y - 0.3 * u, parts.text.w - 16 * u, 0mm), brass) }
    if deck.nameless and parts.view == none {
      let (crest, rest) = cut-top(inset(parts.text, top: 2 * u), 11 * u)
      rosette(square-in(crest), 6, 4, 0.55, 0.1 * u + accent)
      divider(inset(below(rest), x: 12 * u), brass)
      parts.text = rest
    }
    write-rules(card, inset(parts.text, x: -1.4 * u), look, quiet: sepia, on: cream, side: center + horizon)
  }
  let cartouche(r) = at(r, radius: 1.2 * u, fill: blend(cream, brass, 16%), stroke: 0.2 * u + brass)
  write-foot(card, parts.foot, look, plate: cartouche, fill: accent, label-fill: sepia, quiet: sepia, on: cream)
}

#let front(card) = {
  if deck.rules_cards { return rules-front(card) }
  let (view, header) = (window(card.window), shift(header, 0mm, spare(card.window)))
  let colour = if card.top { rgb("#7a5610") } else { colour-of(card, look) }
  let accent = readable(colour, cream)
  at(sheet, fill: if card.top { foil } else { cream })
  at(border, fill: cream)
  ruled-border(border, accent, brass)
  let (ground, beams) = backdrop-tones(card, colour, paper: cream)
  let backdrop() = at(view, fill: ground, radius: arch, clip: true, rays(view, beams, count: 48))
  let stage = inset(view, x: if is-cut-out(card) { 3 * u } else { 8 * u }, top: view.h * 0.13, bottom: 2.4 * u)
  picture(card, view, radius: arch, stage: stage, mount: 0.5 * u + sepia, backdrop: backdrop, art: () => if shows-pips(card) {
    backdrop()
    pips(card, inset(stage, all: u), accent)
  } else { engraving(card, art-colour(card, look, colour)) })
  at(view, radius: arch, stroke: 0.3 * u + accent)
  at(inset(view, all: -0.7 * u), radius: (top: arch.top + 0.7 * u), stroke: 0.12 * u + brass)

  let seal = area(view.x - 0.9 * u, view.y - 0.7 * u, 8.6 * u, 8.6 * u)
  if has-index(card) {
    disc(seal, fill: if card.blank and card.suit == none { white } else { colour }, stroke: 0.3 * u + brass)
    let on-seal = if ink-on(colour) == white { cream } else { ink }
    if deck.battle { corner-index(card, inset(seal, all: 1.2 * u), look, on-seal) } else {
      write(inset(seal, all: 1.2 * u), card.code, 4.2 * u, look.title, fill: on-seal, side: center, what: "code")
    }
  }
  for (i, (sign, _)) in honours(card).enumerate() {
    let medal = shift(seal, view.w + 1.8 * u - seal.w, i * 9.2 * u)
    icon(inset(medal, all: -0.5 * u), "burst", gold)
    icon(inset(medal, all: 2.1 * u), sign, ink)
  }

  let caption = (card.set_name, ..honours(card).map(array.last)).filter(words => words != "").join("  ·  ")
  let (line, names) = cut-bottom(header, if caption == none { 0.9 * u } else { 2.8 * u })
  write(inset(names, bottom: 0.5 * u), card.name, 5.5 * u, look.title, fill: accent, on: cream, side: center, leading: 0.3, what: "name")
  if caption == none { divider(inset(line, x: 14 * u, bottom: line.h), brass) } else {
    write(line, upper(caption), 1.9 * u, (..look.strong, tracking: 0.14em), fill: sepia, side: center, what: "set's name")
  }

  if deck.battle { battle-panel(card, inset(panel, top: if deck.detailed_characters { 1.2 * u } else { 0mm }), look, quiet: sepia, accent: accent, on: cream) } else {
    write-about(blurb, card, 2.3 * u, look, fill: sepia, accent: accent, side: center + top)
    let rows = cells(panel, deck.stats.len())
    let size = calc.min(3.3 * u, panel.h / calc.max(1, rows.len()) * 0.72)
    let dots = (paint: brass, thickness: 0.22 * u, cap: "round", dash: (0pt, 0.8 * u))
    stat-rows(card, rows, look, size, size * 1.08, quiet: sepia, accent: accent, on: cream, leader: dots)
  }
  if card.members != () { divider(area(footer.x, footer.y - 0.7 * u, footer.w, 0mm), brass) }
  members(card, footer, look, 2.05 * u, fill: sepia, accent: accent, on: cream)
}

#let back(face) = {
  let colour = look.colour
  let gilt = if luminance(colour) > 0.3 { shade(colour, 65%) } else { rgb("#dcbd72") }
  let faint = 0.1 * u + blend(colour, gilt, 55%)
  at(sheet, fill: colour)
  ruled-border(inset(trim, all: 4.4mm), gilt, gilt)
  let seal = square-in(inset(live, all: 2.4 * u))
  let room = (live.h - seal.h) / 2 - 3 * u
  for side in (-1, 1).filter(_ => room > 6 * u) {
    let small = calc.min(room, 20 * u)
    let r = shift(middle(trim, small, small), 0mm, side * (seal.h + room) / 2)
    rosette(r, 6, 4, 0.55, faint)
    icon(square-in(r, share: 0.3), "sparkle", gilt)
  }
  rosette(seal, 14, 6, 0.24, 0.1 * u + gilt)
  let medal = square-in(seal, share: 0.72)
  let paper = if face.picture != none and face.picture.pale { shade(colour, 60%) } else { cream }
  disc(medal, fill: paper, stroke: 0.4 * u + gilt)
  disc(inset(medal, all: u), stroke: 0.12 * u + brass)
  let words = middle(medal, medal.w * 0.8, medal.h * 0.48)
  if face.picture != none {
    let (logo, rest) = cut-top(middle(medal, medal.w * 0.62, medal.h * 0.7), medal.h * 0.45, gap: 0.5 * u)
    whole-picture(face.picture, inset(logo, x: 2 * u))
    words = rest
  }
  write(words, deck.title, 7 * u, look.title, fill: readable(colour, paper), side: center, leading: 0.34, what: "title")
}

#let notes-area = inset(column, top: 10 * u, bottom: u)

#let notes-card(title) = {
  let accent = readable(look.colour, cream)
  let frame = {
    at(sheet, fill: cream)
    ruled-border(border, accent, brass)
    write((..column, h: 6.6 * u), title, 5.2 * u, look.title, fill: accent, side: center, leading: 0.3, what: "heading")
    divider(area(column.x + 12 * u, column.y + 7.6 * u, column.w - 24 * u, 0mm), brass)
  }
  (frame, (fill: ink, accent: accent))
}
