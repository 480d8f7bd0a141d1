// Rich text: lines of spans that are bold, italic or an icon. Cardwright has parsed it, so it is only data.
#import "areas.typ": at
#import "colours.typ": ink
#import "deck.typ": deck, report
#import "icons.typ": has-icon, named-icon
#import "writing.typ": judged, legible, physical, smallest, starts-rtl, tall-script, unbreakable, width-of

// Typst makes up no bold or italic for a font that has none, so these do.
#let has-variant(style, variant) = width-of("affirm", 10pt, style) != width-of("affirm", 10pt, style + variant)
#let emboldened(body, words, size, style) = if has-variant(style, (weight: 700)) and tall-script not in words { text(weight: 700, body) } else {
  text(stroke: size * 0.035 + style.fill, body)
}
#let slanted(words, style) = if tall-script in words { words } else if has-variant(style, (style: "italic")) {
  text(style: "italic", words)
} else {
  words.split(" ").map(word => if word != "" { box(inset: (right: 0.05em), skew(ax: -11deg, origin: horizon, word)) }).join(" ")
}

#let rich-span(span, size, style, width, italic) = {
  if has-icon(span.icon) {
    let side = size * 1.16
    // Its box is no taller than a capital, so lines with icons are as far apart as those without.
    let drawn = place(center + horizon, box(width: side, height: side, named-icon(span.icon, side, fill: style.fill)))
    return box(width: side * 1.08, height: size * 0.68, drawn)
  }
  let words = span.text
  for found in words.matches(unbreakable) {
    if found.text.len() * size > width and width-of(found.text, size, style) > width {
      words = words.replace(found.text, found.text.clusters().join("\u{200b}"))
    }
  }
  let body = if span.italic != italic { slanted(words, style) } else { words }
  if span.bold { emboldened(body, words, size, style) } else { body }
}

// Lines as content, for a place of this width. `side` is `start`, `center` or `end`.
#let rich(lines, width, size, style, fill: ink, side: start, leading: 0.46, italic: false) = {
  let style = (..style, fill: fill)
  let words(line) = line.spans.filter(span => not has-icon(span.icon)).map(span => span.text).join(default: "")
  let leading = size * if lines.any(line => tall-script in words(line)) { calc.max(leading, 0.7) } else { leading }
  let indent = calc.max(0mm, ..lines.filter(line => line.marker != "").map(line => width-of(line.marker, size, style) + size * 0.35))
  set text(..style, size: size)
  set par(leading: leading, linebreaks: "simple")
  stack(spacing: leading + size * 0.2, ..lines.map(line => {
    let body = line.spans.map(span => rich-span(span, size, style, width - indent, italic)).join()
    let rtl-line = if regex("\p{L}") in words(line) { starts-rtl in words(line) } else { deck.rtl }
    set text(dir: if rtl-line { rtl } else { ltr })
    block(width: width, if line.marker == "" { align(side, body) } else {
      align(start, grid(columns: (indent, 1fr), align: top, line.marker, body))
    })
  }))
}

// The largest size, up to `size`, at which what `make` returns for a size is no taller than `height`.
#let fitting-size(make, width, height, size) = {
  let over(size) = (measure(make(size), width: width).height + size * 0.25) / calc.max(height, 0.1mm)
  let excess = over(size)
  while excess > 1 and size > smallest {
    size = calc.max(smallest, size * calc.min(0.96, 1.04 / calc.sqrt(excess)))
    excess = over(size)
  }
  (size, excess <= 1)
}

// Sets what `make` returns in an area, as large as fits, and reports it if it is too small or is cut.
#let write-fitted(r, make, size, fill: ink, on: none, side: horizon, what: "text") = {
  let (size, fits) = fitting-size(make, r.w, r.h, size)
  if fits { judged(what, size, fill, on) } else { report(kind: "cut", what: what, amount: 0) }
  at(r, clip: not fits, place(left + if fits { side } else { top }, block(width: r.w, make(size))))
}

// As `write`, for a field's `lines`.
#let write-rich(r, lines, size, style, fill: ink, on: none, side: start, leading: 0.46, italic: false, what: "text") = {
  if lines == () { return }
  let across = if side.x == none { start } else { side.x }
  let make(size) = rich(lines, r.w, size, style, fill: fill, side: across, leading: leading, italic: italic)
  write-fitted(r, make, calc.max(size, legible), fill: fill, on: on, side: physical(side).y, what: what)
}
