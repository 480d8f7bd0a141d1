// A layout's text. It shrinks to fit its box, and says so if even its least size does not.
#import "../kit.typ": *
#import "ink.typ": *

// The largest value from `least` to `most` that fits, to within `step`. None if even `least` does not.
#let largest(least, most, step, fits) = {
  if fits(most) { return most }
  if not fits(least) { return none }
  while most - least > step {
    let tried = (least + most) / 2
    if fits(tried) { least = tried } else { most = tried }
  }
  least
}

#let spans-of(lines) = lines.map(line => line.spans).flatten()

// The first `count` letters, and an ellipsis.
#let cut-short(lines, count) = {
  let kept = ()
  for line in lines {
    let spans = ()
    for span in line.spans {
      let letters = span.text.clusters()
      if letters.len() >= count {
        let rest = if has-icon(span.icon) { "" } else { letters.slice(0, count).join(default: "").trim(at: end) }
        return kept + ((..line, spans: spans + ((..span, text: rest + "…", icon: ""),)),)
      }
      count -= letters.len()
      spans.push(span)
    }
    kept.push((..line, spans: spans))
  }
  kept
}

#let words(element, r, paint) = {
  let lines = element.lines
  let said = spans-of(lines).filter(span => not has-icon(span.icon)).map(span => span.text).join(default: "")
  let style = (..type-style(element, element.weight), top-edge: 0.68em)
  if starts-rtl not in said { style.tracking = element.letter_spacing * 1em }
  let rim = if element.outline == "" { 0mm } else { element.outline_width * 1mm }
  let width = calc.max(0.1mm, r.w - 2 * rim)
  let (most, least) = (element.size * 1pt, calc.min(element.size, element.least_size) * 1pt)
  // A word is broken only when it is too long even at the least size.
  let long = said.matches(unbreakable).map(found => found.text).filter(word => word.len() * most > width)
  if long != () { most = calc.max(least, size-for(long.join("\n"), width, most, style)) }
  let side = (start: start, justify: start, end: end, left: left, centre: center, right: right).at(element.align)
  // Room for accents above the first line and for tails below the last.
  let margin = if tall-script in said { 0.36 } else { 0.2 }
  let set-at(lines, size, fill: black, ..outline) = {
    set par(justify: element.align == "justify")
    let style = style + outline.named()
    let body = rich(lines, width, size, style, fill: fill, side: side, leading: element.line_spacing - 0.68, italic: element.italic)
    block(width: width, inset: (y: margin * size), body)
  }
  let fits(lines, size) = measure(set-at(lines, size)).height <= r.h + 0.1 * size
  let size = largest(least, most, 0.15pt, size => fits(lines, size))
  if size == none or element.cut { overflows(element, least) }
  if size == none {
    size = least
    let letters = spans-of(lines).map(span => span.text.clusters().len()).sum(default: 0)
    let count = largest(0, letters, 1, count => fits(cut-short(lines, int(count)), least))
    // A box that is too low for even one line still shows as much as one holds.
    if count == none { size = r.h / (0.58 + 2 * margin); count = calc.min(letters, width / size / 0.6) }
    if count < letters { lines = cut-short(lines, int(count)) }
  }
  let where = center + (top: top, middle: horizon, bottom: bottom).at(element.valign)
  let edge = (paint: solid(paint(element.outline)), thickness: 2 * rim, join: "round")
  if rim > 0mm { place(where, set-at(lines, size, fill: edge.paint, stroke: edge)) }
  place(where, set-at(lines, size, fill: solid(paint(element.colour))))
}
