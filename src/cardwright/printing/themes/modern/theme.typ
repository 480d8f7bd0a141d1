// A magazine page: the picture runs off the edges, over big figures with a bar for how each ranks.
#import "../kit.typ": *

#let look = settings(
  colour: "#2f4bd8",
  palette: ("#e8452c", "#2f4bd8", "#0b8f6b", "#f0a500", "#8b3dd9", "#0b8fb3", "#e0357f", "#5b8c1a", "#9a5b34", "#4d5b78"),
  title: (font: "Outfit", weight: 700),
  text: (font: "Outfit", weight: 400),
  strong: (font: "Outfit", weight: 700),
)

#let column = inset(live, x: 0.4 * u)
#let (beside, rest) = cut-side(column, gap: 4 * u)
#let (footer, rest) = cut-bottom(rest, members-height(1.95 * u), gap: 1.6 * u)
#let blurb-height = if deck.battle { 0mm } else { description-height(rest.w * 0.94, 2.1 * u) }
#let (panel, rest) = cut-bottom(rest, gap: 0.8 * u, if landscape { rest.h - taken(blurb-height, 0.7 * u) - 10.8 * u } else if deck.battle { battle-height(20 * u) } else {
  table-height(rest.h - blurb-height - 11 * u, 0.4, calc.max(6.3 * u, 4.9mm), 11 * u, across: 2)
})
#let (blurb, rest) = cut-bottom(rest, blurb-height, gap: 0.7 * u)
#let (header, rest) = cut-bottom(rest, 9 * u, gap: 2.9 * u)
#let view = if landscape { (..sheet, w: beside.x + beside.w - sheet.x) } else { (..sheet, h: rest.y + rest.h - sheet.y) }
// It starts at the cut, so that the top of a photograph, where a head is, stays on the card.
#let view = inset(view, top: bleed)
#let stage = if landscape { inset(beside, end: 3 * u, y: 3 * u) } else { (..live, y: live.y + 1.5 * u, h: rest.h - 5.5 * u) }

// The picture runs off both sides, and the text keeps the margins of the name.
#let rules-room = column
#let across(r) = (..r, x: sheet.x, w: if r.w < column.w { r.x + r.w - sheet.x } else { sheet.w })
#let rules-view = across(rules-window(rules-room, gap: 1.4 * u))

// Without a description, the picture takes its room.
#let spare(kind) = if kind == "undescribed" and not landscape { taken(blurb-height, 0.7 * u) } else { 0mm }
// A rules card may give its art a place of its own.
#let window(kind) = if type(kind) == dictionary { kind } else if deck.rules_cards { rules-view } else { inset(view, bottom: -spare(kind)) }

#let stage-of(card) = if deck.rules_cards { inset((..card.window, x: column.x, w: if landscape { beside.w } else { column.w }), bottom: 4 * u) } else {
  inset(stage, bottom: -spare(card.window))
}

#let rings(card, colours) = {
  let view = window(card.window)
  if calc.abs(view.y) < 0.01mm { view = inset(view, top: -bleed) }
  let (x, y) = (view.w * (68% + chance(card, 0, 24) * 1%), view.h * (20% + chance(card, 1, 45) * 1%))
  at(view, fill: colours.first(), clip: true, for (i, fill) in colours.slice(1).enumerate() {
    let radius = view.w * (0.74 - i * 0.145)
    spot(x - radius, y - radius, circle(radius: radius, fill: fill))
  })
}

#let poster(card, colour) = {
  let stage = stage-of(card)
  if card.icon != none {
    rings(card, range(6).map(i => shade(readable(colour, white), 50% - i * 10%)))
    icon(square-in(if deck.rules_cards { shift(stage, 0mm, 2 * u) } else { stage }, share: 0.92), card.icon, white)
    return
  }
  rings(card, (shade(colour, 45%), shade(colour, 28%), shade(colour, 10%), tint(colour, 12%), tint(colour, 36%), rgb("#ffd166")))
  let (letters, _) = cut-bottom(inset(stage, bottom: -2 * u), calc.min(stage.h * 0.66, 24 * u))
  write(letters, card.initials, 24 * u, (..look.title, tracking: -0.03em), fill: white, side: start + bottom, what: "initials")
}

#let chip(r, sign, words, fill, lettering) = {
  let size = calc.max(legible, 2.3 * u)
  let (r, _) = cut-end(r, width-of(words, size, look.strong) + r.h * 1.55)
  disc(r, fill: fill)
  let (mark, rest) = cut-start(inset(r, start: r.h * 0.36), r.h * 0.58, gap: r.h * 0.2)
  icon(mark, sign, lettering)
  put(rest, words, size, look.strong, fill: lettering)
}

#let figures(card, colour, paper, lettering, quiet) = {
  let tiles = cells(panel, deck.stats.len(), across: 2, gutter: 3.4 * u)
  let track = blend(paper, colour, 18%)
  let above-bar(tile) = inset(tile, top: tile.h * 0.1, bottom: tile.h * 0.1 + 0.2 * u)
  for (tile, stat, figure) in tiles.zip(deck.stats, card.figures) {
    stat-area(inset(tile, x: -1.2 * u, top: 0.4 * u, bottom: -0.4 * u), stat)
    let (bar, _) = cut-bottom(tile, 0.55 * u)
    at(bar, fill: track)
    at((..bar, w: bar.w * figure.rank / 10), fill: colour)
  }
  let height = if tiles == () { 0mm } else { tiles.first().h }
  stat-tiles(
    card,
    tiles.map(above-bar),
    look,
    calc.min(2.4 * u, height * 0.29),
    calc.min(5.2 * u, height * 0.48),
    fill: lettering,
    quiet: quiet,
    accent: readable(colour, paper),
    on: paper,
  )
}

#let rules-front(card) = {
  let colour = colour-of(card, look)
  if deck.nameless { colour = art-colour(card, look, colour) }
  let bare = deck.nameless and card.picture == none and not card.blank
  let paper = if bare { readable(colour, white) } else { white }
  let (lettering, quiet, accent) = if bare { (white,) * 3 } else { (ink, grey, readable(colour, white)) }
  let parts = rules-parts(card, rules-room, look, gap: 1.4 * u)
  at(sheet, fill: paper)
  if bare { rings((..card, window: sheet), range(5).map(i => shade(paper, 28% - i * 7%))) }
  write-name(card, parts.name, 5.6 * u, look, fill: lettering, on: paper, ground: colour, cost-fill: ink-on(colour))
  if parts.view != none {
    let view = across(parts.view)
    let card = (..card, window: view)
    let (outer, inner) = backdrop-tones(card, colour)
    picture(card, view, stage: inset(parts.view, y: 2 * u), mount: u + white, art: () => poster(card, art-colour(card, look, colour)), backdrop: () => {
      rings(card, range(5).map(i => blend(outer, tint(inner, 20%), i * 25%)))
    })
    at((..below(view), h: 0.9 * u), fill: colour)
  } else if not bare and parts.name != none { at(across((..below(parts.name), h: 0.9 * u)), fill: colour) }
  if parts.type != none {
    write-type(card, inset(parts.type, top: 0.6 * u), look, fill: accent, on: paper)
    if parts.text != none { rule(shift(below(parts.type), 0mm, 0.5 * u), 0.15 * u + blend(paper, accent, 35%)) }
  }
  if parts.text != none {
    write-rules(card, inset(parts.text, x: -rules-padding.x, top: if parts.type == none { 1.4 * u } else { 0mm }), look, fill: lettering, quiet: quiet, on: paper, side: start + top)
  }
  let tile(r) = at(r, fill: tint(colour, 86%), radius: 1.6 * u)
  write-foot(card, parts.foot, look, plate: tile, label-fill: readable(colour, tint(colour, 86%)), quiet: quiet, on: paper)
}

#let front(card) = {
  if deck.rules_cards { return rules-front(card) }
  let (view, stage, header) = (window(card.window), stage-of(card), shift(header, 0mm, spare(card.window)))
  let colour = if card.top { gold } else { colour-of(card, look) }
  let (paper, lettering, quiet) = if card.top { (ink, white, rgb("#c4c4c4")) } else { (white, ink, grey) }
  let accent = readable(colour, paper)
  let (outer, inner) = if card.top { (rgb("#b9830f"), gold) } else { backdrop-tones(card, colour) }
  let backdrop() = rings(card, range(5).map(i => blend(outer, tint(inner, 20%), i * 25%)))
  at(sheet, fill: paper)
  mirrored-above(card, view)
  picture(card, view, stage: stage, mount: u + white, backdrop: backdrop, art: () => if shows-pips(card) {
    backdrop()
    pips(card, inset(stage, all: 3 * u), if card.top { ink } else { accent })
  } else { poster(card, art-colour(card, look, colour)) })
  at(if landscape { area(view.x + view.w, view.y, 1.1 * u, view.h) } else { (..below(view), h: 1.1 * u) }, fill: if card.top { foil } else { colour })

  let names = header
  if card.code != none {
    let (code, rest) = cut-end(header, 10 * u, gap: u)
    write(inset(code, top: if card.set_name == "" { 0mm } else { 2.6 * u }), card.code, 5.6 * u, look.text, fill: accent, on: paper, side: end, what: "code")
    names = rest
  }
  if deck.battle {
    let tab = area(live.x - 0.6mm, live.y - 0.6mm, 9 * u, 12 * u)
    at(tab, fill: colour, radius: 1.6 * u)
    corner-index(card, inset(tab, all: 1.2 * u), look, ink-on(colour))
  }
  if card.set_name != "" {
    let (line, rest) = cut-top(names, 2.6 * u)
    write(line, upper(card.set_name), 1.9 * u, (..look.strong, tracking: 0.12em), fill: accent, on: paper, what: "set's name")
    names = rest
  }
  write(names, card.name, 5.6 * u, (..look.title, tracking: -0.015em), fill: lettering, on: paper, leading: 0.28, what: "name")
  if card.blank { rule(below(header), 0.15 * u + grey) }
  for (i, (sign, words)) in honours(card).enumerate() {
    chip((..if landscape { inset(beside, end: 2 * u) } else { live }, y: live.y - 0.6mm + i * 5.2 * u, h: 4.4 * u), sign, words, ..if sign == "crown" { (ink, gold) } else { (ink, white) })
  }

  if deck.battle { battle-panel(card, panel, look, fill: lettering, quiet: quiet, accent: accent, on: paper, side: start) } else {
    write-about(blurb, card, 2.2 * u, look, fill: quiet, accent: accent, on: paper, side: start + top)
    figures(card, colour, paper, lettering, quiet)
  }
  members(card, footer, look, 1.95 * u, fill: quiet, accent: accent, on: paper)
}

#let back(face) = {
  let colours = (look.colour, shade(look.colour, 55%), rgb("#f6efe2"), tint(look.colour, 55%), look.palette.first(), cycle(look.palette, 3))
  at(sheet, clip: true, mosaic(face, sheet, colours, across: 5))
  let side = sheet.w / 5
  let odd = calc.odd(calc.ceil(sheet.h / side))
  let plate = middle(trim, side * 3, side * if odd { 3 } else if face.picture == none { 2 } else { 4 })
  let paper = if face.picture != none and face.picture.pale { ink } else { white }
  at(inset(plate, all: -0.15mm), fill: paper)
  let words = inset(plate, all: 3 * u)
  if face.picture != none {
    let (logo, rest) = cut-top(words, words.h * 0.58, gap: 1.5 * u)
    whole-picture(face.picture, logo)
    words = rest
  }
  write(words, deck.title, 8 * u, (..look.title, tracking: -0.015em), fill: ink-on(paper), side: center, leading: 0.3, what: "title")
}

#let notes-area = inset(column, top: 13 * u)

#let notes-card(title) = (
  {
    at(sheet, fill: white)
    at((..sheet, h: bleed + safe + 9.5 * u), fill: look.colour)
    write((..column, h: 7.5 * u), title, 5.4 * u, look.title, fill: ink-on(look.colour), leading: 0.28, what: "heading")
  },
  (fill: ink, accent: readable(look.colour, white)),
)
