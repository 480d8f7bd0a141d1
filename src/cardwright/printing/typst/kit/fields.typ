// A card's fields as text: below a stat card's picture, or in a rules card's panel.
#import "colours.typ": blend, grey, ink
#import "deck.typ": deck
#import "rich.typ": rich, write-fitted
#import "writing.typ": legible, physical, write

// Those of a card's fields that are in these slots and not empty.
#let fields-in(card, ..slots) = card.fields.values().filter(field => field.slot in slots.pos() and field.lines != ())

#let span(words, bold: false) = (text: words, bold: bold, italic: false, icon: "")

// A field's lines, after its label if it needs one. `apart` gives the label a line of its own.
#let labelled-lines(field, apart: false) = if not field.labelled { field.lines } else {
  let (first, ..rest) = field.lines
  let label = span(field.label + deck.colon, bold: true)
  if apart or first.marker != "" { ((marker: "", spans: (label,)), ..field.lines) } else { ((..first, spans: (label, ..first.spans)), ..rest) }
}

// Short fields as one line of rich text, after any plain `words`.
#let field-line(fields, words: (), bold: false) = {
  let parts = words.filter(each => each not in (none, "")).map(each => (span(each, bold: bold),))
  for field in fields {
    let named = field.labelled or field.slot == "cost"
    let spans = field.lines.map(line => line.spans).intersperse((span(" "),)).join()
    parts.push((..if named { (span(field.label + deck.colon),) }, ..spans.map(each => (..each, bold: each.bold or bold))))
  }
  if parts == () { () } else { ((marker: "", spans: parts.intersperse((span("  ·  "),)).join()),) }
}

// What a stat card says beside its figures: a line of short fields, its description, and any flavour text.
#let write-about(r, card, size, look, fill: ink, accent: auto, on: none, side: start, leading: 0.42) = {
  let short = field-line(fields-in(card, "type") + fields-in(card, "cost", "corner", "detail"), bold: true)
  let flavour = fields-in(card, "flavour").map(field => field.lines).join(default: ())
  if short + flavour == () and card.description_lines in ((), ((spans: (span(card.description),), marker: ""),)) {
    return write(r, card.description, size, look.text, fill: fill, on: on, side: side, leading: leading, what: "description")
  }
  let across = if side.x == none { start } else { side.x }
  let parts = ((short, if accent == auto { fill } else { accent }, false), (card.description_lines, fill, false), (flavour, fill, true))
  let make(size) = stack(spacing: size * (leading + 0.1), ..parts.filter(part => part.first() != ()).map(((lines, fill, italic)) => {
    rich(lines, r.w, size, look.text, fill: fill, side: across, leading: leading, italic: italic)
  }))
  write-fitted(r, make, calc.max(size, legible), fill: fill, on: on, side: physical(side).y, what: "description")
}
