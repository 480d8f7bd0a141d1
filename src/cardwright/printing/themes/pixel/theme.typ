// A 16-bit status screen: stepped windows on midnight blue, power bars, and a sprite for each card.
#import "../kit.typ": *

#let lettering = (font: "Jersey 10", weight: 400)
// Jersey is small for its size, which a font of the deck's own choosing will not be.
#let big = if deck.look.text_font == "" { 1.32 } else { 1 }
#let night = rgb("#14122b")
#let neon = ("#ff4d6d", "#38c2ff", "#4fe06a", "#ffa23a", "#b983ff", "#2ee6c8", "#ff7bd5", "#e4f04a").map(rgb)
#let look = (
  ..settings(
    colour: "#38c2ff",
    palette: neon,
    title: lettering,
    text: lettering,
    strong: lettering,
  ),
  scale: big,
  box: night,
)

#let deep = rgb("#221f45")
#let pale = rgb("#b9b6e0")
#let px = 0.6 * u

#let inner = inset(trim, all: 3.3mm)
#let (header, rest) = cut-top(inner, 10.4 * u, gap: 1.2 * u)
#let (footer, rest) = cut-bottom(rest, if deck.set_size > 1 { members-height(2 * u * big) * 0.86 + 0.7mm } else { 0mm }, gap: 0.8 * u)
#let (beside, rest) = cut-side(rest, gap: 1.2 * u)
#let blurb-height = if deck.battle { 0mm } else { description-height(rest.w - 4 * u, 2.1 * u) }
#let (dialogue, screen) = cut-bottom(rest, gap: 1.2 * u, 3 * u + blurb-height + if deck.battle { battle-height(20 * u) } else {
  table-height(rest.h - blurb-height, 0.44, 3.4 * u, 7.5 * u)
})
#let (dialogue, screen) = if landscape { (rest, beside) } else { (dialogue, screen) }
#let view = inset(screen, all: px)

#let rules-room = inset(inner, all: px)
#let rules-view = rules-window(rules-room, gap: 2.2 * u)

// Without a description, the picture takes its room.
#let spare(kind) = if kind == "undescribed" and not landscape { blurb-height } else { 0mm }
// A rules card may give its art a place of its own.
#let window(kind) = if type(kind) == dictionary { kind } else if deck.rules_cards { rules-view } else { inset(view, bottom: -spare(kind)) }

// Lit up as a screen would show it, keeping its hue.
#let glowing(colour) = {
  let (hue, saturation, lightness) = color.hsl(colour).components(alpha: false)
  let vivid = if saturation > 20% { calc.max(saturation, 72%) } else { saturation }
  readable(color.hsl(hue, vivid, calc.max(lightness, 56%)), deep)
}

// A rectangle with a pixel missing at each corner.
#let stepped(r, fill, step: px) = {
  at(inset(r, x: step), fill: fill)
  at(inset(r, y: step), fill: fill)
}
#let framed(r, edge, fill) = {
  stepped(r, edge)
  stepped(inset(r, all: px), fill)
}

// Rows of text in which each `key` is one square.
#let bitmap(r, rows, fill, key: "#") = {
  let side = calc.min(r.w / rows.first().len(), r.h / rows.len())
  at(middle(r, side * rows.first().len(), side * rows.len()), blocks(rows, key, side, fill))
}

#let bitmaps = (
  crown: ("#..#..#", "##.#.##", "#######", "#######", ".......", "#######"),
  star: ("...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", "##...##"),
  shield: ("#######", "###.###", "##...##", "###.###", "#######", ".#####.", "..###.."),
)

// A creature, mirrored about its middle: a solid core with eyes, and edges left to chance.
#let sprite(card, r, body, trimming, turn: 0) = {
  let plan = ("..?.?.", "..???#", ".??###", "?##e##", "?##e##", "??####", ".?#+++", "?.??##", ".?#?.?", ".??#..")
  let rows = plan.enumerate().map(((y, row)) => {
    let half = row.clusters().enumerate().map(((x, cell)) => if cell != "?" { cell } else {
      pick(card, turn * 5 + y * 6 + x, ("#", "#", "+", ".", "."))
    })
    (half + half.slice(0, -1).rev()).join()
  })
  let side = calc.min(r.w / 11, r.h / 10)
  bitmap(shift(r, side * 0.3, side * 0.3), rows.map(row => row.replace(regex("[+e]"), "#")), night)
  bitmap(r, rows, body)
  bitmap(r, rows, trimming, key: "+")
}

#let level(card, colour) = {
  let view = window(card.window)
  let bands = 6
  for (i, band) in cells(view, bands).enumerate() {
    at(if i < bands - 1 { inset(band, bottom: -0.1mm) } else { band }, fill: blend(deep, colour, 8% + i * 8%))
  }
  for i in range(14) {
    at(area(view.x + view.w * chance(card, i, 97) / 100, view.y + view.h * chance(card, i + 20, 64) / 100, px, px), fill: pale)
  }
  let (ground, sky) = cut-bottom(view, calc.min(5 * px, view.h / 8))
  for (i, tower) in cells(sky, 13, across: 13).enumerate() {
    at(inset(cut-bottom(tower, sky.h * (8 + chance(card, i + 40, 26)) / 100).first(), bottom: -0.1mm), fill: blend(deep, colour, 16%))
  }
  at(ground, fill: shade(colour, 55%))
  at((..ground, h: px), fill: colour)
  for brick in cells(inset(ground, top: ground.h / 2, bottom: ground.h / 4), 12, across: 12, gutter: 3 * px) { at(brick, fill: shade(colour, 30%)) }
}

#let status(card, colour) = {
  let (blurb, table) = cut-top(inset(dialogue, x: 2.2 * u, y: 1.5 * u), blurb-height)
  write-about(blurb, card, 2.15 * u * big, look, fill: pale, accent: colour, on: deep, side: start + top, leading: 0.36 / big)
  let rows = cells(table, deck.stats.len())
  for (row, figure) in rows.zip(card.figures) {
    let (bar, _) = cut-bottom(row, calc.min(px * 1.2, row.h * 0.14))
    for (i, piece) in cells(bar, 10, across: 10, gutter: px * 0.8).enumerate() {
      at(piece, fill: if i < figure.rank { colour } else { rgb("#38346a") })
    }
  }
  let size = calc.min(3.1 * u, table.h / calc.max(1, rows.len()) * 0.62) * big
  stat-rows(card, rows, look, size, size * 1.12, fill: white, quiet: pale, accent: colour, figure-fill: rgb("#ffe66d"), on: deep)
}

#let stand-in(card, stage, colour) = if card.icon != none { icon(square-in(stage, share: 0.9), card.icon, white, stroke: px + night) } else {
  sprite(card, cut-bottom(stage, calc.min(stage.h * 0.9, 30 * u)).first(), tint(colour, 55%), pick(card, 3, neon))
}

#let rules-front(card) = {
  let colour = glowing(colour-of(card, look))
  if deck.nameless { colour = art-colour(card, look, colour) }
  let parts = rules-parts(card, rules-room, look, gap: 2.2 * u)
  let paper = if card.blank { white } else { deep }
  let panel(r) = framed(inset(r, all: -px), colour, paper)
  at(sheet, fill: night)
  if parts.name != none {
    panel(parts.name)
    write-name(card, inset(parts.name, start: 1.6 * u, end: u), 6.8 * u, look, fill: white, ground: colour, cost-fill: night, plate: stepped)
  }
  if parts.view != none {
    let view = parts.view
    let card = (..card, window: view)
    let stage = inset(view, x: 2 * u, top: 2 * u, bottom: calc.min(5 * px, view.h / 8) + px)
    stepped(inset(view, all: -px), white)
    picture(card, view, stage: stage, mount: 2 * px + night, backdrop: () => level(card, colour), art: () => {
      level(card, colour)
      stand-in(card, stage, colour)
    })
  }
  if parts.type != none {
    stepped(inset(parts.type, all: -px), if card.blank { white } else { colour })
    write-type(card, inset(parts.type, x: 1.8 * u), look, fill: night, on: colour)
  }
  if parts.text != none { panel(parts.text) }
  write-rules(card, parts.text, look, fill: white, quiet: pale, on: deep, side: start + top)
  let figures = if card.blank { (fill: night) } else { (fill: rgb("#ffe66d"), label-fill: pale) }
  write-foot(card, parts.foot, look, plate: panel, quiet: pale, on: night, ..figures)
}

#let front(card) = {
  if deck.rules_cards { return rules-front(card) }
  let view = window(card.window)
  let (screen, dialogue) = (inset(view, all: -px), inset(dialogue, top: spare(card.window)))
  let colour = if card.top { rgb("#ffd23f") } else { glowing(colour-of(card, look)) }
  let ground = if card.top { rgb("#3a2604") } else { night }
  at(sheet, fill: ground)
  let names = header
  if has-index(card) {
    let (badge, rest) = cut-start(header, 10.4 * u, gap: 1.2 * u)
    stepped(badge, colour)
    if deck.battle { corner-index(card, inset(badge, all: 1.1 * u), look, night) } else {
      write(inset(badge, all: 1.2 * u), card.code, 8 * u, look.title, fill: night, side: center, what: "code")
    }
    names = rest
  }
  framed(names, colour, if card.blank { white } else if card.top { colour } else { deep })
  names = inset(names, x: 2 * u, y: 1 * u)
  let (bright, soft) = if card.top { (night, night) } else { (white, colour) }
  if card.set_name != "" {
    let (line, rest) = cut-top(names, 2.7 * u)
    write(line, upper(card.set_name), 2 * u * big, (..look.text, tracking: 0.06em), fill: soft, what: "set's name")
    names = rest
  }
  write(names, card.name, 7 * u, look.title, fill: bright, leading: 0.2, what: "name")

  stepped(screen, if card.top or card.kind == "character" { rgb("#ffd23f") } else { white })
  let stage = inset(view, x: 2 * u, top: 2 * u, bottom: calc.min(5 * px, view.h / 8) + px)
  picture(card, view, stage: stage, mount: 2 * px + night, backdrop: () => level(card, colour), art: () => {
    level(card, colour)
    if shows-pips(card) { pips(card, inset(stage, all: 3 * u), white) } else { stand-in(card, stage, colour) }
  })
  for (i, (sign, words)) in honours(card).enumerate() {
    let size = calc.max(legible, 2.4 * u) * big
    let tab = area(view.x, view.y + i * 4.4 * u, width-of(upper(words), size, look.text) + 6.6 * u, 4.4 * u)
    at(tab, fill: if sign == "shield" { white } else { rgb("#ffd23f") })
    let (mark, rest) = cut-start(inset(tab, start: u), 3 * u, gap: u)
    bitmap(mark, bitmaps.at(sign), night)
    put(rest, upper(words), size, look.text, fill: night)
  }

  let paper = if card.blank { white } else { deep }
  framed(dialogue, colour, paper)
  let ink = if card.blank { night } else { white }
  if deck.battle {
    battle-panel(card, inset(dialogue, x: 2.4 * u, y: 1.6 * u), look, fill: ink, quiet: pale, accent: colour, on: paper, scale: big)
  } else if card.blank {
    let rows = cells(inset(dialogue, x: 2.2 * u, y: 1.5 * u), deck.stats.len())
    stat-rows(card, rows, look, 2.4 * u * big, 2.4 * u * big, fill: night, quiet: night, accent: night)
  } else { status(card, colour) }
  members(card, inset(footer, x: 1.2mm, bottom: 0.7mm), look, 2 * u * big, fill: pale, accent: colour, on: ground)
}

#let back(face) = {
  let colour = glowing(look.colour)
  at(sheet, fill: night)
  framed(live, colour, deep)
  let plate = middle(trim, live.w - 7 * u, if face.picture == none { 22 * u } else { 44 * u })
  let room = (live.h - plate.h) / 2 - 5 * u
  let down = calc.max(1, int(room / (10.5 * u)))
  for (half, y) in (live.y + 3 * u, plate.y + plate.h + 2 * u).enumerate() {
    for (i, cell) in cells(area(plate.x, y, plate.w, room), 4 * down, across: 4).enumerate() {
      let hue = cycle(neon, calc.quo(i, 4) + half * down)
      sprite(face, square-in(cell, share: 0.72), hue, tint(hue, 60%), turn: i + half * 17)
    }
  }
  framed(plate, white, if face.picture == none or face.picture.pale { night } else { white })
  let words = inset(plate, all: 2.6 * u)
  if face.picture != none {
    let (logo, rest) = cut-top(inset(plate, all: px), 27 * u)
    whole-picture(face.picture, inset(logo, all: 2 * u))
    at(rest, fill: night)
    words = inset(rest, all: 2 * u)
  }
  write(words, deck.title, 12 * u, look.title, fill: rgb("#ffe66d"), side: center, leading: 0.2, what: "title")
}

#let notes-frame = inset(inner, top: 8.5 * u)
#let notes-area = inset(notes-frame, all: 2.6 * u)

#let notes-card(title) = {
  let colour = glowing(look.colour)
  let frame = {
    at(sheet, fill: night)
    write(inset((..live, h: 6.8 * u), x: 0.6 * u), title, 7 * u, look.title, fill: rgb("#ffe66d"), leading: 0.2, what: "heading")
    framed(notes-frame, colour, deep)
  }
  (frame, (fill: white, accent: colour))
}
