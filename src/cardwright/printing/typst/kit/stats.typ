// The stat table and the list of a card's set. Sizes are worked out for the whole deck, so that
// figures line up from card to card.
#import "areas.typ": *
#import "colours.typ": grey, ink
#import "deck.typ": deck, report, u
#import "icons.typ": icon
#import "writing.typ": judged, legible, put, size-for, styled, width-of, write

// Marks where a stat lies, so that the browser can put a button over it.
#let stat-area(r, stat) = report(
  kind: "stat",
  key: stat.key,
  box: (left-of(r) / trim.w, r.y / trim.h, r.w / trim.w, r.h / trim.h),
)

// The table's height: `share` of the room, with each row between `least` and `most` while the
// picture still has some.
#let table-height(room, share, least, most, across: 1) = {
  let rows = calc.ceil(deck.stats.len() / across)
  if rows == 0 { 0mm } else { calc.min(room * 0.76, rows * calc.max(least, calc.min(most, room * share / rows))) }
}

// The width that a stat's icon takes before its label, for type of size 1.
#let icon-room = if deck.stat_icons { 1.55 } else { 0 }

// A stat's label, followed by an arrow if its lowest value wins, and by words too if they fit.
#let stat-label(r, stat, size, style, fill: ink, accent: ink, on: none) = {
  let what = "label “" + stat.label + "”"
  let r = r
  if deck.stat_icons {
    let (mark, rest) = cut-start(r, size * 1.15, gap: size * (icon-room - 1.15))
    if stat.icon == none { icon(square-in(mark, share: 0.3), "circle", accent) } else { icon(mark, stat.icon, accent) }
    r = rest
  }
  let arrow = if stat.low { calc.min(size * 0.85, r.h) } else { 0mm }
  let room = inset(r, end: arrow * 1.3)
  write(room, stat.label, size, style, fill: fill, on: on, leading: 0.3, what: what)
  if stat.low {
    let used = calc.min(room.w, width-of(stat.label, calc.max(size, legible), style))
    let (mark, rest) = cut-start(inset(r, start: used + arrow * 0.3), arrow, gap: arrow * 0.15)
    icon(mark, "down", accent)
    let small = calc.max(legible, size * 0.66)
    let words = if stat.dated { deck.words.earliest } else { deck.words.lowest }
    if width-of(words, small, style) < rest.w { put(rest, words, small, style, fill: accent) }
  }
}

// Where the parts of each row go, for rows of this width.
#let row-plan(width, size, figure-size, look) = {
  let units = deck.stats.map(stat => stat.suffix).join("\n", default: "")
  let unit-size = size-for(units, width * 0.24, calc.max(legible, size * 0.76), look.text)
  let unit = if units.trim() == "" { 0mm } else { width-of(units, unit-size, look.text) + 0.8 * u }
  let figures = deck.stats.map(stat => {
    let size = size-for(stat.widest, (width - unit) * 0.58, figure-size, look.strong)
    (size: size, width: width-of(stat.widest, size, look.strong))
  })
  let labels = deck.stats.zip(figures).map(((stat, figure)) => size-for(
    stat.label,
    width - unit - figure.width - 1.5 * u - size * icon-room - if stat.low { size * 1.2 } else { 0mm },
    size,
    look.text,
  ))
  (unit: unit, unit-size: unit-size, figures: figures, label-size: calc.max(size * 0.82, calc.min(size, ..labels)))
}

// One stat to each of `rows`: label, figure and unit. `leader` is a stroke from label to figure.
#let stat-rows(card, rows, look, size, figure-size, pad: 0mm, fill: ink, quiet: grey, accent: ink, figure-fill: auto, on: none, leader: none) = {
  if rows == () { return }
  let plan = row-plan(rows.first().w - 2 * pad, size, figure-size, look)
  let figure-fill = if figure-fill == auto { fill } else { figure-fill }
  for (row, stat, figure, fit) in rows.zip(deck.stats, card.figures, plan.figures) {
    stat-area(row, stat)
    let (unit, rest) = cut-end(inset(row, x: pad), plan.unit)
    let (number, label) = cut-end(rest, fit.width, gap: 1.2 * u)
    stat-label(label, stat, plan.label-size, look.text, fill: fill, accent: accent, on: on)
    // Each is centred on its capitals, so smaller type drops to share the figure's baseline.
    let drop = (fit.size - plan.unit-size) * 0.34
    if figure.text != "" { put(inset(number, start: -u), figure.text, fit.size, look.strong, fill: figure-fill, side: end) }
    if stat.suffix != "" and figure.text != "–" {
      put(shift(inset(unit, start: 0.8 * u, end: -u), 0mm, drop), stat.suffix, plan.unit-size, look.text, fill: quiet)
      judged("unit “" + stat.suffix + "”", plan.unit-size, quiet, on)
    }
    judged("figure for “" + stat.label + "”", fit.size, figure-fill, on)
    if leader != none and not stat.low {
      let from = plan.label-size * icon-room + width-of(stat.label, plan.label-size, look.text) + u
      let to = rest.w - width-of(figure.text, fit.size, look.strong) - u
      if to - from > 2 * u { rule(area(rest.x + from, row.y + row.h / 2 + size * 0.28, to - from, 0mm), leader) }
    }
  }
}

// The height for the other members of a card's set, in two columns.
#let members-height(size) = calc.min(
  calc.ceil(calc.max(0, deck.set_size - 1) / 2) * calc.max(size, legible) * 1.2,
  trim.h * 0.12,
)

#let members(card, r, look, size, fill: ink, accent: auto, on: none) = {
  if card.members == () { return }
  let size = calc.max(size, legible)
  let places = cells(r, deck.set_size - 1, across: 2, gutter: u)
  let code = width-of(card.members.map(member => member.code).join("\n"), size, look.strong) + 0.8 * u
  let names = card.members.map(member => member.name)
  let fitted = size-for(names.join("\n"), places.first().w - code, size, look.text)
  if fitted < legible or places.first().h < legible {
    let listed = card.members.map(member => member.code + "\u{a0}" + member.name).join("  ·  ")
    return write(r, listed, size, look.text, fill: fill, on: on, leading: 0.3, what: "list of its set")
  }
  judged("list of its set", fitted, fill, on)
  for (member, cell) in card.members.zip(places) {
    put(cell, member.code, size, look.strong, fill: if accent == auto { fill } else { accent })
    put(inset(cell, start: code), member.name, fitted, look.text, fill: fill)
  }
}

// One stat to each of `tiles`: the label above a large figure and its unit.
#let stat-tiles(card, tiles, look, size, figure-size, fill: ink, quiet: grey, accent: ink, on: none) = {
  for (tile, stat, figure) in tiles.zip(deck.stats, card.figures) {
    let (label, number) = cut-top(tile, calc.max(size, legible) * 1.25)
    stat-label(label, stat, size, look.text, fill: quiet, accent: accent, on: on)
    let unit-size = size-for(stat.suffix, tile.w * 0.45, calc.max(size, legible), look.text)
    let unit = if stat.suffix == "" { 0mm } else { width-of(stat.suffix, unit-size, look.text) + 0.7 * u }
    let fitted = size-for(stat.widest, tile.w - unit, figure-size, look.strong)
    let (_, rest) = cut-start(number, width-of(figure.text, fitted, look.strong), gap: 0.7 * u)
    put(number, figure.text, fitted, look.strong, fill: fill)
    judged("figure for “" + stat.label + "”", fitted, fill, on)
    if stat.suffix != "" and figure.text not in ("", "–") {
      put(shift(rest, 0mm, (fitted - unit-size) * 0.34), stat.suffix, unit-size, look.text, fill: quiet)
      judged("unit “" + stat.suffix + "”", unit-size, quiet, on)
    }
  }
}
