// The toy-shop quartet: a bold frame in the set's colour, one big picture and a striped table.
#import "../kit.typ": *

#let look = settings(
  colour: "#17467e",
  palette: ("#c62f35", "#1a63ad", "#25804a", "#d9671a", "#6a3f9e", "#0c7f8c", "#b82d72", "#5f7420", "#8a5230", "#3a4a9f", "#a07a12", "#4a5866"),
  title: (font: "Barlow", stretch: 75%, weight: 700),
  text: (font: "Barlow", stretch: 87.5%, weight: 500),
  strong: (font: "Barlow", stretch: 87.5%, weight: 700, number-width: "tabular"),
)

#let corner = 2 * u
#let inner = inset(trim, x: 3.5mm, y: 3.2mm)
#let (header, body) = cut-top(inset(inner, top: 0.8mm), 9.4 * u, gap: 1.7 * u)
#let (footer, body) = cut-bottom(body, if deck.set_size > 1 { members-height(2.05 * u) + 0.9mm } else { 0mm }, gap: 1.4 * u)
#let (beside, column) = cut-side(body)
#let blurb-height = if deck.battle { 0mm } else { description-height(column.w - 4 * u, 2.15 * u) }
#let blurb-room = taken(blurb-height, 2.8 * u)
#let panel-height = if deck.battle { battle-height(22 * u) } else {
  table-height(body.h - blurb-height, 0.45, 3.4 * u, 7 * u) + blurb-room
}
#let (panel, view) = if landscape { (column, beside) } else { cut-bottom(body, panel-height) }

#let rules-room = inset(inner, x: 0.5 * u, top: 0.6mm, bottom: 0.6mm)
#let rules-view = rules-window(rules-room, gap: 1.2 * u)

// Without a description, the picture takes its room.
#let spare(kind) = if kind == "undescribed" and not landscape { blurb-room } else { 0mm }
// A rules card may give its art a place of its own.
#let window(kind) = if type(kind) == dictionary { kind } else if deck.rules_cards { rules-view } else { inset(view, bottom: -spare(kind)) }

#let rounded-top = if not landscape { (top: corner) } else if deck.rtl { (right: corner) } else { (left: corner) }
#let backdrop(card, colour) = {
  let view = window(card.window)
  let (ground, beams) = backdrop-tones(card, colour)
  at(view, fill: ground, radius: rounded-top, clip: true, rays(view, beams))
}

#let monogram(card, colour) = {
  let view = window(card.window)
  let tones = (shade(colour, 38%), shade(colour, 18%), tint(colour, 22%), tint(colour, 50%), tint(colour, 76%))
  at(view, radius: rounded-top, clip: true, mosaic(card, view, tones))
  let medal = square-in(view, share: if card.icon == none { 0.66 } else { 0.82 })
  disc(inset(medal, all: -1.1 * u), fill: shade(colour, 45%))
  disc(medal, fill: white)
  disc(inset(medal, all: medal.w * 0.05), stroke: 0.25 * u + colour)
  if card.icon != none { icon(square-in(medal, share: 0.64), card.icon, readable(colour, white)) } else {
    write(inset(medal, all: medal.w * 0.17), card.initials, medal.h * 0.56, look.title, fill: readable(colour, white), side: center, what: "initials")
  }
}

#let ribbon(r, sign, words, fill, lettering) = {
  let size = calc.max(legible, r.h * 0.62)
  let r = (..r, w: r.h * 1.9 + width-of(upper(words), size, look.title) + u)
  shape(r, ((0%, 0%), (100%, 0%), (100% - r.h / r.w * 35%, 50%), (100%, 100%), (0%, 100%)), fill: fill)
  let (mark, rest) = cut-start(inset(r, start: 1.2 * u), r.h * 0.7, gap: 0.9 * u)
  icon(mark, sign, lettering)
  put(rest, upper(words), size, look.title, fill: lettering)
}

#let heading(card, colour, ground) = {
  let lettering = ink-on(ground)
  let names = inset(header, x: 0.9mm)
  if has-index(card) {
    let (badge, rest) = cut-start(header, 9.2 * u, gap: 1.8 * u)
    let badge = middle(badge, badge.w, 9.2 * u)
    let (plate, mark) = if card.top { (ink, gold) } else { (white, readable(colour, white)) }
    at(badge, fill: plate, radius: corner)
    if deck.battle { corner-index(card, inset(badge, all: 0.7 * u), look, mark) } else {
      write(inset(badge, all: u), card.code, 5.6 * u, look.title, fill: mark, side: center, what: "code")
    }
    names = inset(rest, end: 0.9mm)
  }
  if card.blank { at(inset(names, y: 0.2 * u), fill: white, radius: corner) }
  if card.set_name != "" {
    let (line, rest) = cut-top(names, 2.9 * u)
    write(line, upper(card.set_name), 2.2 * u, (..look.strong, tracking: 0.07em), fill: lettering, on: ground, what: "set's name")
    names = rest
  }
  write(names, card.name, 6.4 * u, look.title, fill: lettering, on: ground, leading: 0.26, what: "name")
}

#let table(card, colour) = {
  let (blurb, rest) = cut-top(panel, if landscape and card.text_length == 0 { 0mm } else { blurb-room })
  write-about(inset(blurb, x: 2 * u, top: 1.7 * u, bottom: 1.1 * u), card, 2.3 * u, look, fill: rgb("#3c3c3c"), accent: readable(colour, white))
  let rows = cells(rest, deck.stats.len())
  for (i, row) in rows.enumerate() {
    if calc.even(i) == (blurb-height > 0mm) {
      at(row, fill: tint(colour, 88%), radius: if i == rows.len() - 1 { (bottom: corner) } else { 0mm })
    }
  }
  let size = calc.min(3.3 * u, rest.h / calc.max(1, rows.len()) * 0.64)
  stat-rows(card, rows, look, size, size * 1.2, pad: 2 * u, accent: readable(colour, tint(colour, 88%)), on: white)
}

#let rules-front(card) = {
  let colour = colour-of(card, look)
  if deck.nameless { colour = art-colour(card, look, colour) }
  let (lettering, deep) = (ink-on(colour), shade(colour, 42%))
  let parts = rules-parts(card, rules-room, look, gap: 1.2 * u)
  at(sheet, fill: colour)
  if card.blank and parts.name != none { at(inset(parts.name, end: 8 * u), fill: white, radius: corner) }
  write-name(card, parts.name, 6.2 * u, look, fill: lettering, on: colour, cost-fill: deep)
  let panels = (parts.view, parts.type, parts.text).filter(part => part != none)
  let (first, last) = (panels.first(), panels.last())
  let plate = if landscape and parts.view != none { (..first, w: rules-room.w) } else { (..first, h: last.y + last.h - first.y) }
  at(inset(plate, all: -0.5 * u), fill: white, radius: corner + 0.5 * u)
  if parts.view != none {
    let card = (..card, window: parts.view)
    picture(card, parts.view, radius: rounded-top, mount: 1.4 * u + white, backdrop: () => backdrop(card, colour), art: () => {
      monogram(card, art-colour(card, look, colour))
    })
    if card.blank { rule(below(parts.view), 0.2 * u + colour) }
  }
  if parts.type != none {
    let bar = if parts.view == none or landscape { parts.type } else { inset(parts.type, top: -0.7 * u) }
    at(bar, fill: if card.blank { tint(colour, 88%) } else { deep }, radius: (
      top: if parts.view == none or landscape { corner } else { 0mm },
      bottom: if parts.text == none { corner } else { 0mm },
    ))
    write-type(card, inset(bar, x: 2.4 * u, y: 0.3 * u), look, fill: ink-on(deep), on: deep)
  }
  write-rules(card, parts.text, look, on: white)
  let badge(r) = at(r, fill: white, radius: corner)
  write-foot(card, parts.foot, look, plate: badge, fill: deep, quiet: lettering, on: colour)
}

#let front(card) = {
  if deck.rules_cards { return rules-front(card) }
  let view = window(card.window)
  let colour = if card.top { rgb("#b98514") } else { colour-of(card, look) }
  let ground = if card.top { gold } else { colour }
  at(sheet, fill: if card.top { foil } else { colour })
  heading(card, colour, ground)
  at(inset(body, all: -0.5 * u), fill: if card.top { ink } else { white }, radius: corner + 0.5 * u)
  at(body, fill: white, radius: corner)
  picture(card, view, radius: rounded-top, mount: 1.4 * u + white, backdrop: () => backdrop(card, colour), art: () => {
    if shows-pips(card) {
      backdrop(card, colour)
      pips(card, inset(view, all: 4 * u), readable(colour, tint(colour, 80%)))
    } else { monogram(card, art-colour(card, look, colour)) }
  })
  if card.blank { rule(below(view), 0.2 * u + colour) }
  for (i, (sign, words)) in honours(card).enumerate() {
    let flag = area(view.x - 0.5 * u, view.y + view.h - (6 + 5.2 * i) * u, 0mm, 4.4 * u)
    ribbon(flag, sign, words, ink, if sign == "shield" { white } else { gold })
  }
  if deck.battle { battle-panel(card, inset(panel, x: 2.5 * u, y: 1.5 * u), look, accent: readable(colour, white), on: white) } else {
    table(card, colour)
  }
  members(card, inset(footer, x: 1.2mm, bottom: 0.9mm), look, 2.05 * u, fill: ink-on(ground), on: ground)
}

#let back(face) = {
  let colour = look.colour
  let (deep, bright) = (shade(colour, 30%), if luminance(colour) > 0.4 { shade(colour, 65%) } else { rgb("#f3d27a") })
  at(sheet, fill: deep)
  let field = inset(trim, all: 4.4mm)
  at(field, fill: colour, radius: corner, clip: true, rays(field, shade(colour, 14%), count: 22))
  at(field, radius: corner, stroke: 0.5 * u + bright)
  at(inset(field, all: 1.3 * u), radius: corner / 2, stroke: 0.15 * u + bright)
  let plaque = middle(trim, field.w - 7 * u, 21 * u)
  if face.picture == none {
    plaque = shift(plaque, 0mm, 11 * u)
    let held = shift(middle(trim, 16 * u, 24 * u), 0mm, -10 * u)
    for (turn, fill) in ((-1, look.palette.at(0)), (1, cycle(look.palette, 2)), (0, cycle(look.palette, 3))) {
      tilt(shift(held, 0mm, 20 * u), turn * 20deg, {
        at(shift(held, 0mm, calc.abs(turn) * 1.6 * u), fill: fill, radius: 1.5 * u, stroke: 0.9 * u + white)
        if turn == 0 { icon(shift(square-in(held, share: 0.66), 0mm, -1.5 * u), "star", white) }
      })
    }
  } else {
    plaque = shift(plaque, 0mm, 16 * u)
    let medal = shift(middle(trim, 32 * u, 32 * u), 0mm, -13 * u)
    disc(medal, fill: if face.picture.pale { deep } else { white }, stroke: 0.6 * u + bright)
    whole-picture(face.picture, square-in(medal, share: 0.68))
  }
  at(plaque, fill: deep, radius: corner, stroke: 0.5 * u + bright)
  write(inset(plaque, all: 2.4 * u), deck.title, 9 * u, look.title, fill: ink-on(deep), on: deep, side: center, leading: 0.26, what: "title")
}

#let notes-body = inset(inner, top: 0.8mm + 8.4 * u)
#let notes-area = inset(notes-body, all: 2.4 * u)

#let notes-card(title) = (
  {
    at(sheet, fill: look.colour)
    write(inset((..header, h: 7.6 * u), x: 1.2mm), title, 5.4 * u, look.title, fill: ink-on(look.colour), leading: 0.26, what: "heading")
    at(notes-body, fill: white, radius: corner)
  },
  (fill: ink, accent: readable(look.colour, white)),
)
