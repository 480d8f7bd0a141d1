// The parts of a battle card that every theme needs.
#import "areas.typ": *
#import "colours.typ": blend, grey, ink, ink-on, rainbow
#import "deck.typ": deck, u
#import "fields.typ": fields-in, write-about
#import "icons.typ": icon, suit-icon
#import "look.typ": colour-of
#import "writing.typ": legible, width-of, write

// The sign of a card's suit or effect.
#let emblem(card) = if card.suit != none { suit-icon(card) } else if card.sign != none { card.sign.icon } else { "star" }

// The height for `battle-panel`. It is taller throughout a deck whose characters have powers, or that has fields.
#let field-room = {
  let has(..slots) = int(deck.fields.any(field => field.slot in slots.pos()))
  (3.4 * has("type", "cost", "corner", "detail") + 5 * has("rules", "flavour")) * u
}
#let battle-height(usual) = usual + field-room + if deck.detailed_characters { 10 * u } else { 0mm }

// What shows when a hand is fanned: the sign, under the number if the card has one.
#let corner-index(card, r, look, fill, on: none) = {
  // A blank character's colour has chosen its suit already.
  if card.blank and card.suit == none { return }
  if card.kind == "character" or card.amount == "" { return icon(square-in(r, share: 0.9), emblem(card), fill) }
  let (number, rest) = cut-top(r, r.h * 0.56)
  write(number, card.amount, number.h * 1.05, look.title, fill: fill, on: on, side: center, what: "amount")
  icon(inset(rest, y: r.h * 0.02), emblem(card), fill)
}

// So many signs in even rows, for those who count before they read.
#let pips(card, r, fill) = {
  let count = card.count
  if card.kind == "special" and card.steps.len() > 1 {
    let shown = card.steps.slice(0, calc.min(card.steps.len(), 3))
    for (cell, step) in cells(r, shown.len(), across: shown.len(), gutter: 1.5 * u).zip(shown) { icon(square-in(cell, share: 0.96), step.icon, fill) }
    return
  }
  if count == none or count < 1 or count > 12 or card.kind != "number" {
    return icon(square-in(r, share: 0.8), emblem(card), fill)
  }
  let rows = (
    (1,), (1, 1), (1, 2), (2, 2), (2, 1, 2), (3, 3), (2, 3, 2), (3, 2, 3), (3, 3, 3), (3, 4, 3), (4, 3, 4), (4, 4, 4),
  ).at(count - 1)
  let side = calc.min(r.w / calc.max(..rows), r.h / rows.len(), calc.min(r.w, r.h) * if count == 1 { 0.9 } else { 0.46 })
  for (row, across) in cells(middle(r, r.w, side * rows.len()), rows.len()).zip(rows) {
    for cell in cells(middle(row, side * across, side), across, across: across) {
      icon(inset(cell, all: side * 0.09), emblem(card), fill)
    }
  }
}

// A sign in white on a disc of its own colour.
#let sign-disc(r, sign) = {
  disc(square-in(r), fill: rgb(sign.colour))
  icon(square-in(r, share: 0.7), sign.icon, white)
}

// The parts of the panel below. `pen` has its `look`, its colours and `says`, which writes in them.

// The big number, with its heading beside it.
#let amount-row(card, r, pen, side) = {
  let (look, says) = (pen.look, pen.says)
  let character = card.kind == "character"
  let heading = if character { deck.words.hit_points } else { deck.words.attack }
  let counters = if character and card.count != none and card.count <= 15 { card.count } else { 0 }
  let digits = calc.min(r.w * 0.4, width-of(if card.blank { "00" } else { card.amount }, r.h * 1.05, look.title) + 0.2 * u)
  let words = calc.min(r.w - digits - 2 * u, calc.max(counters * 2.7 * u, width-of(heading, 3.6 * u * pen.scale, look.strong) + u))
  if side == center { r = middle(r, digits + 2 * u + words, r.h) }
  let (number, rest) = cut-start(r, digits, gap: 2 * u)
  says(number, card.amount, 14, look.title, pen.accent, center, "amount")
  let rest = middle(rest, rest.w, calc.min(rest.h, 8 * u))
  let (above, under) = if character and counters == 0 { (rest, none) } else { cut-top((..rest, w: words), rest.h * 0.55) }
  says(above, heading, 3.6, look.strong, pen.fill, start, "heading")
  if counters > 0 {
    for cell in cells((..under, w: calc.min(words, counters * 2.7 * u)), counters, across: counters) {
      icon(inset(cell, all: 0.15 * u), emblem(card), pen.accent)
    }
  } else if not character and card.suit != none { says(under, card.suit.label, 2.8, look.text, pen.quiet, start, "suit") }
}

// A suit's sign and name on its colour, at the start of an area. `card` need only have what `colour-of` reads.
#let suit-chip(card, r, pen, after: "") = {
  let (colour, words) = (colour-of(card, pen.look), card.suit.label + after)
  let size = calc.max(legible, 2.3 * u * pen.scale)
  let chip = (..r, w: calc.min(r.w, width-of(words, size, pen.look.strong) + r.h * 1.45))
  disc(chip, fill: colour)
  let (mark, rest) = cut-start(inset(chip, start: r.h * 0.22, end: r.h * 0.28), r.h * 0.7, gap: r.h * 0.2)
  icon(mark, suit-icon(card), ink-on(colour))
  write(rest, words, size, pen.look.strong, fill: ink-on(colour), leading: 0.1, what: "suit")
}

// A gem for each step of rarity.
#let gems(rarity, r, pen) = {
  for cell in cells(r, rarity.gems, across: rarity.gems) { icon(cell, "diamonds", pen.accent) }
}

// A line across the panel, which shimmers on the rarest cards.
#let panel-rule(card, r, pen) = if card.rarity != none and card.rarity.foil { at((..r, y: r.y - 0.3 * u, h: 0.6 * u), fill: rainbow(0%)) } else {
  rule(r, 0.12 * u + blend(pen.accent, pen.paper, 55%))
}

#let power-rows(card, r, pen) = {
  let (count, rest) = (card.powers.len(), r)
  let shares = card.powers.map(power => power.text.len() + 30)
  for (share, power) in shares.zip(card.powers) {
    let (row, under) = cut-top(rest, r.h * share / shares.sum())
    let (mark, words) = cut-start(inset(row, y: 0.1 * u), calc.min(r.h / count - 0.6 * u, 6.4 * u), gap: 1.4 * u)
    sign-disc(mark, power)
    (pen.says)(words, power.text, (3.1, 2.5, 2.2).at(count - 1), pen.look.strong, pen.fill, start, "effect")
    rest = under
  }
}

// Hit points and suit, then its powers and the maker's words, then the suits that do it more or less harm.
#let character-panel(card, r, pen) = {
  let (look, says) = (pen.look, pen.says)
  let (head, rest) = cut-top(r, 6.2 * u, gap: 1.3 * u)
  let (number, facts) = cut-start(head, calc.min(r.w * 0.3, width-of(card.amount, head.h * 1.05, look.title) + 0.2 * u), gap: 1.2 * u)
  let (element, facts) = cut-end(facts, calc.min(r.w * 0.36, width-of(card.suit.label, calc.max(legible, 2.3 * u * pen.scale), look.strong) + 4 * u * 1.45), gap: u)
  let (heading, base) = if card.evolves_from == "" { (facts, none) } else { cut-top(facts, facts.h * 0.52) }
  says(number, card.amount, 12, look.title, pen.accent, start, "amount")
  says(heading, deck.words.hit_points, 2.8, look.strong, pen.fill, start, "heading")
  if base != none { says((..base, w: r.x + r.w - base.x), card.evolves_from, 2.2, look.text, pen.quiet, start, "evolution") }
  suit-chip(card, if base == none { middle(element, element.w, 4 * u) } else { (..element, y: element.y - 0.5 * u, h: 3.7 * u) }, pen)
  panel-rule(card, shift(below(head), 0mm, 0.65 * u), pen)

  if card.matchups != () {
    let (foot, above) = cut-bottom(rest, 3.7 * u, gap: 0.7 * u)
    for (half, other) in cells(foot, 2, across: 2, gutter: u).zip(card.matchups) {
      let wide = width-of(other.label, calc.max(legible, 2.1 * u * pen.scale), look.text) + 0.2 * u
      let (label, chip) = cut-start(if card.matchups.len() == 1 { foot } else { half }, calc.min(wide, half.w * 0.4), gap: 0.7 * u)
      says(label, other.label, 2.1, look.text, pen.quiet, start, "heading")
      suit-chip(other, chip, pen, after: " " + other.factor)
    }
    rest = above
  }
  let own = rest
  if card.powers != () {
    // Each text gets room by its length, though the powers come first.
    let (ours, theirs) = (card.powers.map(power => power.text.len() + 30).sum(), card.description.len())
    (own, rest) = cut-bottom(rest, if theirs == 0 { 0mm } else { rest.h * calc.clamp(0.8 * theirs / (ours + theirs), 0.2, 0.5) }, gap: 0.3 * u)
    power-rows(card, rest, pen)
  }
  says(own, card.description, if card.powers == () { 3 } else { 2.3 }, look.text, pen.quiet, start, "description")
}

// Each step as its sign and amount, so that a card in the maker's own words still shows what the game does.
#let step-row(card, r, pen, side) = {
  let wide = calc.min(r.h * 2.2, r.w / card.steps.len())
  let row = if side == center { middle(r, wide * card.steps.len(), r.h) } else { (..r, w: wide * card.steps.len()) }
  for (cell, step) in cells(row, card.steps.len(), across: card.steps.len()).zip(card.steps) {
    if step.amount == "" { sign-disc(if side == center { cell } else { (..cell, w: cell.w / 2) }, step) } else {
      let (mark, number) = cut-start(cell, cell.w * 0.48, gap: cell.w * 0.06)
      sign-disc(mark, step)
      (pen.says)(number, step.amount, 4.4, pen.look.title, pen.fill, start, "amount")
    }
  }
}

#let special-panel(card, r, pen, side) = {
  let (look, says) = (pen.look, pen.says)
  if card.rarity != none {
    let (foot, rest) = cut-bottom(r, 2.8 * u, gap: 1.2 * u)
    let (marks, label) = cut-end(foot, card.rarity.gems * 2.4 * u, gap: u)
    panel-rule(card, shift(foot, 0mm, -0.6 * u), pen)
    says(label, card.rarity.label, 2.2, look.text, pen.quiet, start, "rarity")
    gems(card.rarity, marks, pen)
    r = rest
  }
  if card.explanation == "" {
    if card.steps != () {
      let (row, rest) = cut-top(r, calc.min(5.2 * u, r.h * 0.3), gap: 0.6 * u)
      step-row(card, row, pen, side)
      r = rest
    }
    says(r, card.description, 3.8, look.strong, pen.fill, side, "description")
  } else {
    let (main, own) = if card.description == "" { (r, none) } else { cut-top(r, r.h * 0.54, gap: 0.3 * u) }
    says(main, card.explanation, if card.effect == none { 4 } else { 3.4 }, look.strong, pen.fill, side, "effect")
    if own != none { says(own, card.description, 3.2, look.text, pen.quiet, side, "description") }
  }
}

// The lower panel: a character's hit points and powers, or a number card's value, or what a special does;
// then the maker's own words and the card's fields. `side` is `center` or `start`.
#let battle-panel(card, r, look, fill: ink, quiet: grey, accent: ink, on: none, side: center, scale: 1) = {
  let says(r, words, size, style, fill, side, what) = {
    write(r, words, size * u * scale, style, fill: fill, on: on, side: side, leading: 0.42 / scale, what: what)
  }
  let paper = if on == none { white } else { on }
  let pen = (look: look, fill: fill, quiet: quiet, accent: accent, paper: paper, scale: scale, says: says)
  let r = r
  if fields-in(card, "type", "cost", "corner", "detail", "rules", "flavour") != () {
    let (foot, rest) = cut-bottom(r, field-room - 0.4 * u, gap: 0.4 * u)
    let rules = fields-in(card, "rules").map(field => field.lines).join(default: ())
    write-about(foot, (..card, description: none, description_lines: rules), 2.3 * u * scale, look, fill: quiet, accent: accent, on: on, side: side)
    r = rest
  }
  if card.kind == "special" { special-panel(card, r, pen, side) } else if card.powers != () or card.matchups != () or card.evolves_from != "" {
    character-panel(card, r, pen)
  } else {
    let (main, own) = if card.description == "" { (r, none) } else { cut-top(r, r.h * 0.54, gap: 0.3 * u) }
    amount-row(card, middle(main, main.w, calc.min(main.h, if deck.detailed_characters { 13 * u } else { 11 * u })), pen, side)
    if own != none { says(own, card.description, 3.2, look.text, quiet, side, "description") }
  }
}
