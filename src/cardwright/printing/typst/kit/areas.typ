// A card is laid out by cutting rectangles from rectangles. They are measured from the side on which
// the deck's language starts, so a right-to-left deck is mirrored with no work by the theme.
#import "deck.typ": bleed, card-height, card-width, deck, landscape, safe

#let area(x, y, w, h) = (x: x, y: y, w: w, h: h)

#let inset(r, all: 0mm, x: 0mm, y: 0mm, top: 0mm, bottom: 0mm, start: 0mm, end: 0mm) = area(
  r.x + all + x + start,
  r.y + all + y + top,
  calc.max(0.1mm, r.w - 2 * (all + x) - start - end),
  calc.max(0.1mm, r.h - 2 * (all + y) - top - bottom),
)
#let shift(r, x, y) = area(r.x + x, r.y + y, r.w, r.h)
#let middle(r, w, h) = area(r.x + (r.w - w) / 2, r.y + (r.h - h) / 2, w, h)
#let square-in(r, share: 1) = {
  let side = calc.min(r.w, r.h) * share
  middle(r, side, side)
}

// Each returns the piece and what is left. A piece of no size takes no gap.
#let taken(size, gap) = if size > 0mm { size + gap } else { 0mm }
#let cut-top(r, h, gap: 0mm) = ((..r, h: h), inset(r, top: taken(h, gap)))
#let cut-bottom(r, h, gap: 0mm) = ((..r, y: r.y + r.h - h, h: h), inset(r, bottom: taken(h, gap)))
#let cut-start(r, w, gap: 0mm) = ((..r, w: w), inset(r, start: taken(w, gap)))
#let cut-end(r, w, gap: 0mm) = ((..r, x: r.x + r.w - w, w: w), inset(r, end: taken(w, gap)))

// On a landscape card, the picture's side of `r` and the words' side. On an upright one, none and all of `r`.
#let cut-side(r, gap: 0mm) = if landscape { cut-start(r, r.w * 0.42, gap: gap) } else { (none, r) }

// `count` equal cells, filled row by row.
#let cells(r, count, across: 1, gap: 0mm, gutter: 0mm) = {
  let down = calc.max(1, calc.ceil(count / across))
  let (w, h) = ((r.w - gutter * (across - 1)) / across, (r.h - gap * (down - 1)) / down)
  range(count).map(i => area(r.x + calc.rem(i, across) * (w + gutter), r.y + calc.quo(i, across) * (h + gap), w, h))
}

#let trim = area(0mm, 0mm, card-width, card-height)
#let sheet = inset(trim, all: -bleed)
#let live = inset(trim, all: safe)

#let left-of(r) = if deck.rtl { card-width - r.x - r.w } else { r.x }

// Puts content in an area. Named arguments are those of `box`: fill, stroke, radius, clip.
#let at(r, ..body) = place(top + left, dx: left-of(r), dy: r.y, box(width: r.w, height: r.h, ..body))
#let disc(r, ..style) = at(r, radius: calc.min(r.w, r.h) / 2, ..style)
#let rule(r, stroke) = place(top + left, dx: left-of(r), dy: r.y, line(length: r.w, stroke: stroke))
#let below(r) = area(r.x, r.y + r.h, r.w, 0mm)

// A polygon whose corners are shares of the area, as (0%, 50%).
#let shape(r, corners, ..style) = at(r, place(top + left, polygon(
  ..style,
  ..corners.map(((x, y)) => (if deck.rtl { 100% - x } else { x }, y)),
)))

// Turns what was drawn about the middle of an area.
#let tilt(r, angle, body) = {
  let (x, y) = (left-of(r) + r.w / 2, r.y + r.h / 2)
  place(top + left, dx: x, dy: y, rotate(angle, origin: top + left, move(dx: -x, dy: -y, box(
    width: card-width,
    height: card-height,
    body,
  ))))
}
