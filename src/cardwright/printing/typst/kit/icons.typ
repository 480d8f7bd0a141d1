// Small signs, drawn rather than typed so that they look the same with any font.
#import "areas.typ": at, square-in
#import "art.typ": dot
#import "colours.typ": ink
#import "deck.typ": cycle, deck

// Steps on a 100 x 100 grid: two numbers make a line and six a curve.
#let outline(..steps) = {
  let points(step) = step.map(n => n * 1%).chunks(2)
  let (first, ..rest) = steps.pos().map(points)
  (curve.move(..first), ..rest.map(p => if p.len() == 1 { curve.line(..p) } else { curve.cubic(..p) }), curve.close(mode: "straight"))
}
#let round(x, y, r) = dot(x * 1%, y * 1%, r * 1%)
#let spiked(points, inner, drop: 0) = outline(..range(points * 2).map(i => {
  let (reach, angle) = (if calc.even(i) { 50 } else { inner }, i * 180deg / points)
  (50 + reach * calc.sin(angle), 50 + drop - reach * calc.cos(angle))
}))
#let hole(x, y, across, down) = outline(
  (x - across, y),
  (x - across, y + down * 4 / 3, x + across, y + down * 4 / 3, x + across, y),
  (x + across, y - down * 4 / 3, x - across, y - down * 4 / 3, x - across, y),
)
#let stem = outline((50, 52), (52, 78, 58, 90, 68, 98), (32, 98), (42, 90, 48, 78, 50, 52))

#let outlines = (
  hearts: outline((50, 95), (36, 76, 3, 58, 3, 31), (3, 3, 42, -1, 50, 27), (58, -1, 97, 3, 97, 31), (97, 58, 64, 76, 50, 95)),
  diamonds: outline((50, 0), (61, 19, 74, 35, 89, 50), (74, 65, 61, 81, 50, 100), (39, 81, 26, 65, 11, 50), (26, 35, 39, 19, 50, 0)),
  spades: outline((50, 0), (64, 20, 94, 36, 94, 59), (94, 83, 58, 88, 50, 64), (42, 88, 6, 83, 6, 59), (6, 36, 36, 20, 50, 0)) + stem,
  clubs: round(50, 25, 23) + round(25, 59, 23) + round(75, 59, 23) + round(50, 52, 12) + stem,
  star: spiked(5, 23, drop: 4),
  burst: spiked(12, 39),
  sparkle: spiked(4, 15),
  circle: round(50, 50, 44),
  triangle: outline((50, 6), (98, 90), (2, 90)),
  square: outline((11, 11), (89, 11), (89, 89), (11, 89)),
  hexagon: spiked(3, 50),
  drop: outline((50, 0), (62, 24, 85, 42, 85, 65), (85, 110, 15, 110, 15, 65), (15, 42, 38, 24, 50, 0)),
  down: outline((34, 6), (66, 6), (66, 46), (94, 46), (50, 96), (6, 46), (34, 46)),
  crown: outline((2, 22), (28, 46), (50, 8), (72, 46), (98, 22), (87, 72), (13, 72)) + outline((13, 79), (87, 79), (87, 91), (13, 91)),
  shield: outline((50, 1), (62, 10, 76, 14, 91, 14), (91, 56, 84, 82, 50, 99), (16, 82, 9, 56, 9, 14), (24, 14, 38, 10, 50, 1)),
  boost: outline((62, 0), (54, 39), (86, 39), (36, 100), (45, 58), (14, 58)),
  reflect: outline((2, 34), (36, 3), (36, 22), (58, 22), (110, 22, 110, 96, 58, 96), (24, 96), (24, 73), (58, 73), (79, 73, 79, 46, 58, 46), (36, 46), (36, 65)),
  stun: outline((4, 36), (60, 36), (60, 50), (28, 81), (60, 81), (60, 96), (4, 96), (4, 82), (36, 51), (4, 51))
    + outline((64, 4), (98, 4), (98, 14), (79, 33), (98, 33), (98, 43), (66, 43), (66, 33), (84, 14), (64, 14)),
  redraw: outline((6, 19), (64, 19), (64, 2), (98, 28), (64, 54), (64, 37), (6, 37))
    + outline((94, 63), (94, 81), (36, 81), (36, 98), (2, 72), (36, 46), (36, 63)),
  // A ghost. Its eyes and mouth are drawn the other way round, which makes them holes.
  revive: outline((10, 44), (10, -12, 90, -12, 90, 44), (90, 98), (76, 84), (63, 98), (50, 84), (37, 98), (24, 84), (10, 98))
    + hole(36, 37, 7, 10) + hole(64, 37, 7, 10) + hole(50, 62, 6, 7),
  damage: spiked(8, 25),
  heal: outline((35, 5), (65, 5), (65, 35), (95, 35), (95, 65), (65, 65), (65, 95), (35, 95), (35, 65), (5, 65), (5, 35), (35, 35)),
  draw: outline((40, 2), (92, 2), (92, 76), (40, 76)) + outline((8, 24), (32, 24), (32, 84), (60, 84), (60, 98), (8, 98)),
  // A burglar's mask.
  steal: outline((0, 40), (14, 18, 38, 22, 50, 32), (62, 22, 86, 18, 100, 40), (98, 82, 64, 82, 50, 62), (36, 82, 2, 82, 0, 40))
    + hole(27, 49, 13, 10) + hole(73, 49, 13, 10),
)

#let sign(name, fill, stroke: none) = place(top + left, curve(fill: fill, stroke: stroke, ..outlines.at(name)))

#let svg-paint(paint) = if paint == none { "none" } else {
  rgb(if type(paint) == gradient { paint.sample(50%) } else { paint }).to-hex()
}

// A bundled icon has an `outline`, which takes any colour. One of the deck's own is a picture.
#let found-icon(found, side, fill, line) = {
  let found = if "outline" in found or "path" in found { found } else { deck.icons.at(found.name, default: none) }
  if found == none { return }
  if "path" in found { return image(found.path, width: side, height: side, fit: "contain") }
  let (paint, thickness) = if line == none { (none, 0pt) } else { (stroke(line).paint, stroke(line).thickness) }
  // The line goes behind the fill, or it would clog the icon's details. The margin makes room for it.
  let width = calc.round(thickness / side * if fill == none { 256 } else { 1024 })
  let view = (-width / 2, -width / 2, 512 + width, 512 + width).map(repr).join(" ")
  let paints = "fill='" + svg-paint(fill) + "' stroke='" + svg-paint(paint) + "' stroke-width='" + str(width) + "'"
  let path = "<path d='" + found.outline + "' " + paints + " stroke-linejoin='round' paint-order='stroke'/>"
  image(bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view + "'>" + path + "</svg>"), format: "svg", width: side, height: side)
}

#let has-icon(name) = name in deck.icons

// One of `deck.icons`, in a square.
#let named-icon(name, side, fill: ink) = found-icon(deck.icons.at(name), side, fill, none)

// In the middle of an area: one of the signs above by its name, or an icon as a card or `deck.icons` has it.
#let icon(r, which, fill, stroke: none) = {
  let r = square-in(r)
  if type(which) == str { at(r, sign(which, fill, stroke: stroke)) } else if r.w > 0mm { at(r, found-icon(which, r.w, fill, stroke)) }
}

// A suit with no icon gets a shape, so that colour is never the only signal.
#let suit-icon(card) = if card.suit.at("icon", default: none) != none { card.suit.icon } else if card.suit.name in ("hearts", "diamonds", "clubs", "spades") { card.suit.name } else {
  cycle(("circle", "triangle", "square", "hexagon", "star", "sparkle", "burst", "drop"), card.group)
}
