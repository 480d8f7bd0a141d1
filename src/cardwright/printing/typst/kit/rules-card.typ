// The parts of a rules card: name and cost, picture, type line, text, and figures in the corners.
// A theme gives the room, and draws its own frames around the areas that `rules-parts` returns.
#import "areas.typ": *
#import "colours.typ": blend, grey, ink
#import "deck.typ": deck, honours, landscape, u
#import "fields.typ": field-line, fields-in, labelled-lines
#import "icons.typ": has-icon, icon, named-icon
#import "rich.typ": rich, write-fitted, write-rich
#import "stats.typ": stat-area
#import "writing.typ": legible, put, size-for, width-of, write

#let name-height = 8.6 * u
#let type-height = 5 * u
#let corner-height = 7.6 * u
#let detail-height = calc.max(3.2 * u, legible * 1.5)
// A few words in a large panel would look lost.
#let rules-size = calc.max(if deck.longest_description < 135 { 3.65 * u } else { 3.25 * u }, legible * 1.3)
#let rules-padding = (x: 2.4 * u, y: 1.8 * u)

#let type-lines(card) = field-line(fields-in(card, "type"), words: (card.set_name, ..honours(card).map(array.last)))
#let detail-lines(card) = field-line(fields-in(card, "detail"), words: (card.code,))

// Returns what draws a card's rules and flavour at a size, in a place of this width.
#let rules-body(card, width, look, fill: ink, quiet: grey, side: start) = {
  let rules = fields-in(card, "rules").map(field => labelled-lines(field, apart: deck.nameless)).join(default: ())
  let flavour = fields-in(card, "flavour").map(field => field.lines).join(default: ())
  let own = if card.described { card.description_lines } else { () }
  let leading = 0.48 / look.at("scale", default: 1)
  // A list, or a long text, is hard to read with both edges ragged.
  if rules.any(line => line.marker != "") or card.text_length > 190 { side = start }
  let style = if deck.nameless and fields-in(card, "rules").len() == 1 { look.strong } else { look.text }
  size => stack(
    spacing: size * leading * 1.9,
    ..if rules + own != () { (rich(rules + own, width, size, style, fill: fill, side: side, leading: leading),) },
    ..if rules + own != () and flavour != () { (align(center, line(length: width * 0.86, stroke: 0.12 * u + quiet)),) },
    ..if flavour != () { (rich(flavour, width, size * 0.9, look.text, fill: quiet, side: side, leading: leading, italic: true),) },
  )
}

#let text-size(look) = look.at("scale", default: 1) * if deck.nameless { 6.6 * u } else { rules-size }
#let foot-height(corners, details) = {
  if not corners { if details { detail-height } else { 0mm } } else if details and deck.corners > 2 { corner-height + detail-height } else { corner-height }
}
#let below-name(r, gap) = if deck.nameless and not deck.costs { r } else { inset(r, top: name-height + gap) }

// The picture's place in the room `r`. All cards share it, so it leaves enough for the longest text.
#let rules-window(r, gap: u) = {
  let r = below-name(r, gap)
  let slots = deck.fields.map(field => field.slot)
  if landscape { return cut-side(inset(r, bottom: taken(foot-height(deck.corners > 0, "detail" in slots), gap))).first() }
  let lines = calc.ceil(deck.longest_description * rules-size * 0.44 / (r.w - 2 * rules-padding.x))
  let fixed = taken(foot-height(deck.corners > 0, "detail" in slots), gap) + if "type" in slots { type-height + gap } else { 0mm }
  let left = r.h - fixed - gap - 2 * rules-padding.y - calc.max(lines, 3) * rules-size * 1.2
  (..r, h: calc.max(r.h * 0.3, calc.min(left, r.w * 0.86)))
}

// A card's `name`, `view`, `type`, `text` and `foot` within `r`. A part with nothing to show is none.
#let rules-parts(card, r, look, gap: u) = {
  let (view, rest) = (rules-window(r, gap: gap), below-name(r, gap))
  let name = if rest != r { (..r, h: name-height) }
  let corners = card.corners.any(corner => corner.text != "" or card.blank)
  let (foot, rest) = cut-bottom(rest, foot-height(corners, detail-lines(card) != () or deck.nameless), gap: gap)
  let typed = type-lines(card) != () or (card.blank and deck.fields.any(field => field.slot == "type"))
  let type-room = if typed { type-height + gap } else { 0mm }
  let worded = card.text_length > 0 or card.blank
  if card.picture == none and deck.nameless { view = none } else if landscape { view.h = rest.h } else if card.picture == none and not card.blank {
    // Art that only stands in for a picture gives way to the text.
    let width = rest.w - 2 * rules-padding.x
    let needed = measure(rules-body(card, width, look)(text-size(look)), width: width).height + 2 * rules-padding.y + 2 * u
    let spare = rest.h - type-room - if worded { needed + gap } else { 0mm }
    let usual = rest.w * if deck.longest_description > 140 { 0.72 } else { 0.86 }
    view = if spare >= 14 * u { (..rest, h: if worded { calc.min(spare, usual) } else { spare }) }
  }
  if view != none { rest = if landscape { inset(rest, start: view.w + gap) } else { inset(rest, top: view.h + gap) } }
  (
    name: name,
    view: view,
    type: if typed { (..rest, h: type-height) },
    text: if rest.h - type-room > 3 * u { inset(rest, top: type-room) },
    foot: if foot.h > 0mm { foot },
  )
}

// The colours that card games commonly give to these letters of a cost.
#let cost-colours = (W: "#fbf3cf", U: "#a9d4f5", B: "#c5bcc9", R: "#f7a88e", G: "#a5d9ae")

// Draws a card's cost at the end of `r`, and returns the room that is left for its name.
// `plate` draws the ground of one part, given its area and colour.
#let write-cost(card, r, look, fill: ink, ground: white, plate: (r, fill) => disc(r, fill: fill)) = {
  if r == none { return ((:), none) }
  let scale = look.at("scale", default: 1)
  let sizes(h) = (figure: h * 0.7 * scale, label: calc.max(h * 0.42, legible) * scale, icon: h * 0.68)
  let widths(pip, h) = {
    let size = sizes(h)
    let sign = if has-icon(pip.icon) { size.icon } else if pip.label != "" { width-of(pip.label, size.label, look.strong) } else { 0mm }
    let figure = if pip.text == "" { 0mm } else { width-of(pip.text, size.figure, look.strong) }
    let inside = figure + sign + if figure > 0mm and sign > 0mm { h * 0.12 } else { 0mm }
    (figure: figure, sign: sign, inside: inside, whole: if inside < h * 0.8 { h } else { inside + h * 0.46 })
  }
  let total(h) = card.costs.map(pip => widths(pip, h).whole + 0.5 * u).sum(default: 0mm)
  let h = calc.min(r.h, if card.costs.len() > 1 { 5.2 * u } else { 6.8 * u })
  for _ in range(2) { if total(h) > r.w * 0.56 { h = calc.max(3.4 * u, h * (r.w * 0.56 / total(h))) } }
  let (row, rest) = cut-end(r, calc.min(total(h), r.w * 0.75), gap: 0.8 * u)
  let paid = deck.stats.filter(stat => stat.cost)
  let drawn = {
    let buttons = cut-end(r, calc.min(r.w * 0.6, paid.len() * 9 * u)).first()
    if paid != () { for (cell, stat) in cells(buttons, paid.len(), across: paid.len()).zip(paid) { stat-area(cell, stat) } }
    if card.blank and deck.costs { plate(square-in(cut-end(r, h).first()), white) }
    if total(h) > row.w {
      // Too long for plates, so it is set as words.
      plate(middle(row, row.w, 6 * u), ground)
      let words = card.costs.map(pip => (pip.text + " " + pip.label).trim()).join(", ")
      write(middle(row, row.w - 3 * u, 5 * u), words, 3 * u * scale, look.strong, fill: fill, side: center, what: "cost")
    } else {
      let x = row.x + 0.5 * u
      for pip in card.costs {
        let (wide, size) = (widths(pip, h), sizes(h))
        let whole = area(x, r.y + (r.h - h) / 2, wide.whole, h)
        let (behind, fill) = if pip.text in cost-colours { (rgb(cost-colours.at(pip.text)), ink) } else { (ground, fill) }
        plate(whole, behind)
        let inside = middle(whole, wide.inside, h)
        let (figure, sign) = (cut-start(inside, wide.figure).first(), cut-end(inside, wide.sign).first())
        put(inset(figure, x: -u), pip.text, size.figure, look.strong, fill: fill, side: center)
        if has-icon(pip.icon) { at(square-in(sign), named-icon(pip.icon, size.icon, fill: fill)) } else {
          put(inset(sign, x: -u), pip.label, size.label, look.strong, fill: fill, side: center)
        }
        x += wide.whole + 0.5 * u
      }
    }
  }
  (rest, drawn)
}

// The name, and the cost at its end. Other named arguments are those of `write-cost`.
#let write-name(card, r, size, look, fill: ink, on: none, side: start, cost-fill: ink, ..cost) = {
  if r == none { return }
  let (rest, drawn) = write-cost(card, r, look, fill: cost-fill, ..cost)
  drawn
  if not deck.nameless { write(rest, card.name, size, look.title, fill: fill, on: on, side: side, leading: 0.26, what: "name") }
}

#let write-type(card, r, look, fill: ink, on: none, side: start) = if r != none {
  let size = 2.8 * u * look.at("scale", default: 1)
  write-rich(r, type-lines(card), size, look.strong, fill: fill, on: on, side: side, leading: 0.2, what: "type")
}

#let write-rules(card, r, look, fill: ink, quiet: grey, on: none, side: start + horizon) = if r != none {
  let r = inset(r, ..rules-padding)
  if deck.nameless { (r, side) = (inset(r, all: u), center + horizon) }
  let make = rules-body(card, r.w, look, fill: fill, quiet: quiet, side: side.x)
  write-fitted(r, make, text-size(look), fill: fill, on: on, side: side.y, what: "rules")
}

// Figures in the corners, each on what `plate` draws, and the small print between or below them.
#let write-foot(card, r, look, plate: r => none, fill: ink, label-fill: auto, quiet: grey, on: none) = {
  let count = card.corners.len()
  let scale = look.at("scale", default: 1)
  let shown = card.corners.any(corner => corner.text != "" or card.blank)
  if r == none { return }
  let (row, small) = if not shown { ((..r, y: r.y + r.h - corner-height, h: corner-height), r) } else if count > 2 {
    cut-top(r, corner-height)
  } else { (r, r) }
  let width = calc.min(if count > 2 { 18 * u } else { 14 * u }, (r.w - (count - 1) * u) / calc.max(count, 1))
  for (i, corner) in card.corners.enumerate() {
    let share = if count == 1 { 1 } else { i / (count - 1) }
    let cell = (..row, x: row.x + (row.w - width) * share, w: width)
    if corner.stat != none { stat-area(cell, (key: corner.stat)) }
    if corner.text == "" and not card.blank { continue }
    plate(cell)
    let (label, figure) = cut-bottom(inset(cell, x: 0.9 * u, y: 0.6 * u), calc.max(2.1 * u, legible * 1.05))
    let mark = deck.stats.filter(stat => stat.key == corner.stat).map(stat => stat.icon).at(0, default: none)
    let (side, digits) = (3.4 * u, width-of(corner.text, 4.6 * u * scale, look.strong) + u)
    if mark != none and side + digits < figure.w {
      let (sign, rest) = cut-start(middle(figure, side + digits, figure.h), side)
      icon(sign, mark, if label-fill == auto { fill } else { label-fill })
      figure = rest
    }
    write(figure, corner.text, 4.6 * u * scale, look.strong, fill: fill, side: center, what: "figure for “" + corner.label + "”")
    let label-fill = if label-fill == auto { fill } else { label-fill }
    write(label, corner.label, 1.9 * u * scale, look.text, fill: label-fill, side: center, what: "label “" + corner.label + "”")
  }
  if shown and count < 3 { small = inset(small, end: width + u, start: if count == 2 { width + u } else { 0mm }) }
  let lines = detail-lines(card)
  if lines == () and deck.nameless { lines = field-line((), words: (deck.title,)) }
  let side = if deck.nameless or (shown and count > 1) { center } else { start }
  write-rich(inset(small, x: u), lines, 2 * u * scale, look.text, fill: quiet, on: on, side: side, leading: 0.3, what: "small print")
}
