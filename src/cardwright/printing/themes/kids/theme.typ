// A sticker book: spots, thick outlines, a wonky name tag, and a monster for each card without a picture.
#import "../kit.typ": *

#let crayons = ("#ff6b6b", "#27a9e8", "#5cc648", "#ffa62b", "#a779f0", "#1fc7b6", "#ff7dbd", "#ffd23f").map(rgb)
#let look = settings(
  colour: "#27a9e8",
  palette: crayons,
  title: (font: "Fredoka", weight: 700),
  text: (font: "Fredoka", weight: 500),
  strong: (font: "Fredoka", weight: 700),
)

#let night = rgb("#2b2350")
#let sun = rgb("#ffd93d")
#let pen = (paint: night, thickness: 0.45 * u, join: "round", cap: "round")
#let blob = (top-left: 11 * u, top-right: 6 * u, bottom-right: 10 * u, bottom-left: 6 * u)

#let inner = inset(trim, all: 3.4mm)
#let (footer, rest) = cut-bottom(inner, if deck.set_size > 1 { members-height(2 * u) + 1.4mm } else { 0mm }, gap: 0.9 * u)
#let (beside, rest) = cut-side(rest, gap: 1.5 * u)
#let blurb-height = if deck.battle { 0mm } else { description-height(rest.w * 0.84, 2.15 * u) }
#let (panel, rest) = cut-bottom(rest, gap: 0.7 * u, if landscape { rest.h - taken(blurb-height, 1.2 * u) - 12.3 * u } else if deck.battle { battle-height(22 * u) } else {
  table-height(rest.h - blurb-height - 9 * u, 0.48, 3.5 * u, 7.5 * u)
})
#let (blurb, rest) = cut-bottom(rest, taken(blurb-height, 0.9 * u), gap: 0.3 * u)
#let tag = inset(cut-bottom(inset(rest, bottom: 1.6 * u), 9 * u).first(), x: 1.2 * u)
#let view = if landscape { inset(beside, all: 1.6 * u) } else { inset(rest, x: 1.6 * u, top: 1.6 * u, bottom: 7.4 * u) }

#let rules-room = inset(inner, x: 0.9 * u, top: u, bottom: 0.8 * u)
#let rules-view = rules-window(rules-room, gap: 1.7 * u)

// Without a description, the picture takes its room.
#let spare(kind) = if kind == "undescribed" and not landscape { taken(blurb-height, 1.2 * u) } else { 0mm }
// A rules card may give its art a place of its own.
#let window(kind) = if type(kind) == dictionary { kind } else if deck.rules_cards { rules-view } else { inset(view, bottom: -spare(kind)) }

#let spots(fill) = {
  let step = 9 * u
  at(sheet, clip: true, place(top + left, curve(fill: fill, ..range(int(sheet.h / step * 2) + 2).map(row => {
    range(int(sheet.w / step) + 2).map(column => dot((column + calc.rem(row, 2) / 2) * step, row * step / 2, 1.25 * u))
  }).flatten())))
}

#let monster(card, r, fur, turn: 0) = {
  let r = square-in(r)
  let part(x, y, w, h) = area(r.x + r.w * x / 100, r.y + r.h * y / 100, r.w * w / 100, r.h * h / 100)
  let line = (..pen, thickness: r.w * 0.018)
  let roll(n, limit) = chance(card, turn * 7 + n, limit)
  let (wide, crown) = (58 + roll(0, 4) * 6, 16 + roll(1, 3) * 4)
  for side in (-1, 1) {
    let x = 50 + side * wide * 0.27
    if roll(2, 3) == 0 { icon(part(x - 9, crown - 11, 18, 20), "triangle", sun, stroke: line) } else if roll(2, 3) == 1 {
      at(part(x - 1, crown - 9, 2, 16), fill: night)
      disc(part(x - 5, crown - 15, 10, 10), fill: sun, stroke: line)
    } else { disc(part(x + side * 6 - 10, crown - 7, 20, 20), fill: shade(fur, 15%), stroke: line) }
    disc(part(50 + side * 16 - 10, 86, 20, 11), fill: shade(fur, 15%), stroke: line)
    disc(part(50 + side * (wide / 2 + 1) - 9, 52 + roll(3 + side, 3) * 6, 18, 10), fill: shade(fur, 15%), stroke: line)
  }
  at(part(50 - wide / 2, crown, wide, 91 - crown), fill: fur, stroke: line, radius: (
    top: r.w * (0.16 + roll(5, 3) * 0.1),
    bottom: r.w * (0.14 + roll(6, 2) * 0.16),
  ))
  let eyes = (1, 2, 2, 3).at(roll(7, 4))
  let size = (28, 21, 16).at(eyes - 1)
  for i in range(eyes) {
    let x = 50 + (i - (eyes - 1) / 2) * size * 1.06
    disc(part(x - size / 2, 43 - size / 2, size, size), fill: white, stroke: line)
    disc(part(x - size * (0.12 + roll(8, 3) * 0.1), 43 - size * 0.15, size * 0.44, size * 0.44), fill: night)
  }
  let grin = 24 + roll(9, 3) * 7
  at(part(50 - grin / 2, 62, grin, grin * 0.5), fill: night, radius: (bottom: r.w, top: r.w * 0.02))
  for x in ((-4, 4), (-7, 7), (3,), (-7, 0, 7)).at(roll(10, 4)) {
    at(part(47 + x, 63.2, 6, 5), fill: white, radius: (bottom: r.w * 0.02))
  }
}

#let sticker(r, ..style) = {
  at(shift(r, 0.5 * u, 0.6 * u), fill: night, radius: style.named().radius)
  at(r, stroke: pen, ..style)
}

#let badges(card, colour) = {
  // In a small fist, the corner is all that shows of a battle card.
  let side = if deck.battle and card.kind != "character" { 16 * u } else { 13 * u }
  let place = area(inner.x - 0.3mm, inner.y - 0.3mm, side, side)
  if has-index(card) {
    icon(place, "burst", if deck.battle { white } else { sun }, stroke: pen)
    if deck.battle { corner-index(card, inset(place, all: 2.5 * u), look, readable(colour, white)) } else {
      write(inset(place, all: 2.7 * u), card.code, 4.6 * u, look.title, fill: night, side: center, what: "code")
    }
  }
  for (i, (sign, words)) in honours(card).enumerate() {
    let size = calc.max(legible, 2.5 * u)
    let (r, _) = cut-end((..if landscape { beside } else { live }, y: live.y + u + i * 6 * u, h: 5 * u), width-of(words, size, look.title) + 7.6 * u)
    tilt(r, 6deg, {
      disc(r, fill: night, stroke: 0.5 * u + white)
      let (mark, rest) = cut-start(inset(r, start: 1.7 * u), 3.2 * u, gap: 0.9 * u)
      icon(mark, sign, sun)
      put(rest, words, size, look.title, fill: white)
    })
  }
}

#let stand-in(card, r, colour) = if card.icon == none { monster(card, r, pick(card, 41, crayons.filter(other => other != colour))) } else {
  icon(square-in(r, share: 0.9), card.icon, readable(colour, white), stroke: 0.9 * u + white)
}

#let rules-front(card) = {
  let colour = art-colour(card, look, colour-of(card, look))
  let parts = rules-parts(card, rules-room, look, gap: 1.7 * u)
  let fine = (..pen, thickness: 0.3 * u)
  at(sheet, fill: colour)
  spots(tint(colour, 24%))
  if parts.view != none {
    let (view, (ground, beams)) = (parts.view, backdrop-tones(card, colour))
    let backdrop() = at(view, fill: ground, radius: 5 * u, clip: true, rays(view, beams, count: 10))
    picture(card, view, radius: 5 * u, mount: pen.thickness * 2 + night, backdrop: backdrop, art: () => {
      backdrop()
      stand-in(card, inset(view, all: 1.5 * u), colour)
    })
    at(view, radius: 5 * u, stroke: pen)
  }
  if parts.name != none {
    tilt(parts.name, -1.4deg, {
      sticker(parts.name, fill: sun, radius: 2.6 * u)
      let coin(r, fill) = disc(r, fill: fill, stroke: fine)
      let side = if card.costs == () { center } else { start }
      write-name(card, inset(parts.name, start: 2.2 * u, end: 1.2 * u, y: 0.6 * u), 5.4 * u, look, fill: night, side: side, cost-fill: night, plate: coin)
    })
  }
  if parts.text != none { sticker(parts.text, fill: white, radius: 4 * u) }
  if parts.type != none {
    let label = inset(parts.type, x: 2 * u)
    disc(label, fill: if card.blank { white } else { night }, stroke: fine)
    write-type(card, inset(label, x: 2.4 * u, y: 0.3 * u), look, fill: white, on: night, side: center)
  }
  write-rules(card, parts.text, look, fill: night, quiet: tint(night, 22%), on: white, side: center + horizon)
  let badge(r) = sticker(r, fill: sun, radius: 2.6 * u)
  let lettering = if contrast(night, colour) > 4 { night } else { white }
  write-foot(card, parts.foot, look, plate: badge, fill: night, quiet: lettering, on: colour)
}

#let front(card) = {
  if deck.rules_cards { return rules-front(card) }
  let (view, tag) = (window(card.window), shift(tag, 0mm, spare(card.window)))
  let colour = if card.top { rgb("#f5b81d") } else if deck.battle { colour-of(card, look) } else {
    art-colour(card, look, colour-of(card, look))
  }
  let strong = if luminance(colour) > 0.4 { night } else { readable(colour, white) }
  at(sheet, fill: colour, clip: true, if card.top { rays(sheet, rgb("#ffe27a"), count: 16) })
  if not card.top { spots(tint(colour, 24%)) }
  at(inset(view, all: -1.1 * u), fill: white, stroke: pen, radius: blob.pairs().map(((corner, r)) => (corner, r + 1.1 * u)).to-dict())
  let (ground, beams) = backdrop-tones(card, colour)
  let backdrop() = at(view, fill: ground, radius: blob, clip: true, rays(view, beams, count: 10))
  let stage = inset(view, x: if is-cut-out(card) { 2 * u } else { 8 * u }, top: 1.5 * u, bottom: 4.4 * u)
  picture(card, view, radius: blob, stage: inset(stage, top: u, bottom: 0.6 * u), mount: pen.thickness * 2 + night, backdrop: backdrop, art: () => {
    backdrop()
    if shows-pips(card) { pips(card, inset(stage, all: 3 * u), strong) } else { stand-in(card, stage, colour) }
  })
  tilt(tag, -2.2deg, {
    sticker(tag, fill: if card.top or card.kind == "character" { white } else { sun }, radius: 2.6 * u)
    let names = inset(tag, x: 2 * u, y: 0.6 * u)
    if card.set_name != "" and not deck.battle {
      let (line, rest) = cut-top(names, calc.max(legible, 2.3 * u))
      write(line, card.set_name, 2.1 * u, look.text, fill: night, side: center, what: "set's name")
      names = rest
    }
    write(names, card.name, 5.8 * u, look.title, fill: night, side: center, leading: 0.28, what: "name")
  })
  badges(card, colour)

  if deck.battle {
    sticker(inset(panel, x: 0.6 * u, bottom: 0.8 * u), fill: white, radius: 4 * u)
    battle-panel(card, inset(panel, x: 3 * u, top: u, bottom: 2 * u), look, fill: night, quiet: tint(night, 15%), accent: strong, on: white)
  } else {
    if card.text_length > 0 { at(blurb, fill: tint(colour, 78%), radius: 2 * u) }
    write-about(inset(blurb, x: 2 * u, y: 0.5 * u), card, 2.2 * u, look, fill: night, side: center)
    let rows = cells(panel, deck.stats.len(), gap: if deck.stats.len() > 7 { 0.45 * u } else { 0.7 * u })
    for row in rows { disc(row, fill: white, stroke: (..pen, thickness: 0.25 * u)) }
    let size = calc.min(3.2 * u, panel.h / calc.max(1, rows.len()) * 0.6)
    stat-rows(card, rows, look, size, size * 1.2, pad: 2.2 * u, fill: night, quiet: tint(night, 15%), accent: strong, figure-fill: strong, on: white)
  }
  if card.members != () { at(footer, fill: night, radius: 2.2 * u) }
  members(card, inset(footer, x: 2.2 * u, y: 0.7mm), look, 2 * u, fill: white, accent: sun, on: night)
}

#let back(face) = {
  at(sheet, fill: look.colour)
  spots(tint(look.colour, 24%))
  let cloud = shift(middle(trim, live.w - 3 * u, 24 * u), 0mm, 11 * u)
  if face.picture == none {
    for (i, (x, y, size)) in ((-16, 1, 22), (16, 1, 22), (0, -4.5, 32)).enumerate() {
      let friend = area(trim.w / 2 + (x - size / 2) * u, cloud.y + (y - 9 - size / 2) * u, size * u, size * u)
      tilt(friend, x * 0.7deg, monster(face, friend, crayons.at((2, 4, 0).at(i)), turn: i))
    }
  } else {
    let medal = shift(middle(trim, 36 * u, 36 * u), 0mm, -17 * u)
    sticker(medal, fill: if face.picture.pale { night } else { white }, radius: 18 * u)
    whole-picture(face.picture, square-in(medal, share: 0.66))
  }
  for (x, y, size) in ((0.12, 0.08, 7), (0.84, 0.12, 9), (0.2, 0.9, 9), (0.56, 0.95, 5), (0.87, 0.86, 7)) {
    let star = area(live.x + live.w * x - size * u / 2, live.y + live.h * y - size * u / 2, size * u, size * u)
    tilt(star, x * 90deg, icon(star, "star", white, stroke: pen))
  }
  tilt(cloud, -4deg, {
    sticker(cloud, fill: sun, radius: 5 * u)
    write(inset(cloud, all: 2.6 * u), deck.title, 9.5 * u, look.title, fill: night, side: center, leading: 0.3, what: "title")
  })
}

#let notes-page = inset(inner, top: 6 * u)
#let notes-area = inset(notes-page, x: 2.6 * u, top: 6 * u, bottom: 2.4 * u)

#let notes-card(title) = (
  {
    at(sheet, fill: look.colour)
    spots(tint(look.colour, 24%))
    at(notes-page, fill: white, stroke: pen, radius: 4 * u)
    let label = inset((..live, y: live.y + 0.6 * u, h: 8 * u), x: 5 * u)
    tilt(label, -2.2deg, {
      sticker(label, fill: sun, radius: 2.6 * u)
      write(inset(label, x: 2 * u, y: 0.6 * u), title, 4.8 * u, look.title, fill: night, side: center, leading: 0.28, what: "heading")
    })
  },
  (fill: ink, accent: readable(look.colour, white)),
)
