// What the elements of a layout that set type or icons have in common.
#import "../kit.typ": *

// Type and signs are never see-through, so that a press can print them as they are.
#let solid(colour) = if colour == none { black } else { rgb(..rgb(colour).components(alpha: false)) }
#let type-style(element, weight) = (weight: weight, stretch: element.font.stretch * 100%, font: (element.font.font, ..fallbacks, "Noto Emoji"))
#let overflows(element, size) = report(kind: "overflow", element: element.number, amount: size / 1pt)

#let side-for(align, rtl) = (
  left: left, right: right, centre: center, start: if rtl { right } else { left }, end: if rtl { left } else { right },
).at(if align == "justify" { "start" } else { align })

#let is-known(name) = has-icon(name) or name in outlines
#let lacks-icon(element, name) = report(kind: "no-icon", element: element.number, name: name)
#let symbol(name, side, fill) = box(width: side, height: side, {
  if has-icon(name) { named-icon(name, side, fill: fill) } else if name in outlines { sign(name, fill) } else {
    circle(radius: side * 0.48, fill: fill)
  }
})
