// Draws a designer's layout. It arrives as data, already filled in for one card, and is never read as Typst.
// Each element is drawn inside a box of its own size, which `drawn` then turns and puts on the card.
#import "kit.typ": *
#import "layout/ink.typ": *
#import "layout/stats.typ": stat-table
#import "layout/text.typ": words


#let rectangle-of(element) = {
  if element.box == "card" { trim } else if element.box == "bleed" { inset(trim, all: -3.2mm) } else {
    area(..element.box.map(side => side * 1mm))
  }
}

// How much of the bleed lies beyond each side that reaches the cut: left, top, right, bottom.
#let short-of-bleed(element, r) = {
  let square = element.rotate == 0 and element.radius == 0
  let past = (-r.x, -r.y, r.x + r.w - card-width, r.y + r.h - card-height)
  past.map(side => if square and side > -0.05mm and bleed - side > 0.01mm { bleed - side } else { 0mm })
}

#let palette-of(face, look) = {
  let own(name, usual) = if type(name) == int { cycle(look.palette, name) } else if name.starts-with("#") { rgb(name) } else { usual }
  let main = own(face.layout.colour, colour-of(face, look)).opacify(100%)
  let shades = ("": none, "set": main, set-dark: shade(main, 58%), set-light: tint(main, 50%), set-pale: tint(main, 88%), on-set: ink-on(main))
  name => own(name, shades.at(str(name), default: main))
}

// The part of a picture's box for a flag, a drawing or an icon. It has edges of its own, so it stays clear of the
// cut; and of the lower part of a box that fills an upright card, where the words will be.
#let stage-of(r) = {
  let (x, y) = (calc.max(0mm, safe - r.x), calc.max(0mm, safe - r.y))
  let (w, h) = (calc.min(r.w, card-width - safe - r.x) - x, calc.min(r.h, card-height - safe - r.y) - y)
  if r.h >= card-height and r.w >= card-width and not landscape { h *= 0.6 }
  if calc.min(w, h) > 5mm { area(x, y, w, h) } else { area(0mm, 0mm, r.w, r.h) }
}

#let stand-in(face, r, paint) = {
  if face.blank { return rect(width: r.w, height: r.h, fill: white) }
  let colour = paint("set")
  mosaic(face, r, (shade(colour, 38%), shade(colour, 18%), tint(colour, 22%), tint(colour, 50%), tint(colour, 76%)))
  if face.icon != none {
    let stage = stage-of(r)
    let side = calc.min(stage.w, stage.h) * 0.76
    let centred(body) = spot(stage.x, stage.y, box(width: stage.w, height: stage.h, place(center + horizon, body)))
    let ring = shade(colour, 45%) + side * 0.035
    centred(circle(radius: side / 2, fill: white, stroke: ring))
    centred(found-icon(face.icon, side * 0.64, readable(colour, white), none))
  }
}

// Mirrored past the sides at which it stops short of the bleed, as printers extend a picture.
#let extended(element, r, body) = {
  let (l, t, rt, b) = short-of-bleed(element, r)
  for (x, across) in ((-1, l), (0, 1mm), (1, rt)) {
    for (y, down) in ((-1, t), (0, 1mm), (1, b)) {
      if across > 0mm and down > 0mm and (x, y) != (0, 0) {
        let flipped = scale(x: if x == 0 { 100% } else { -100% }, y: if y == 0 { 100% } else { -100% }, body)
        spot(x * (r.w - 0.04mm), y * (r.h - 0.04mm), flipped)
      }
    }
  }
  spot(0mm, 0mm, body)
}

#let photo(element, r, paint, face) = {
  let shown = if element.part == none { face.picture } else { face.parts.at(element.part) }
  if shown == none and element.part != none { return }
  let contained = shown != none and shown.whole and element.fit != "stretch"
  if contained and element.part == none and element.fit == "auto" {
    let stage = stage-of(r)
    if stage.w < r.w or stage.h < r.h { return spot(stage.x, stage.y, image(shown.path, width: stage.w, height: stage.h, fit: "contain")) }
  }
  let body = if shown == none { stand-in(face, r, paint) } else {
    let fit = if contained { "contain" } else if shown.whole { "stretch" } else { "cover" }
    image(shown.path, width: r.w, height: r.h, fit: fit)
  }
  let radius = if element.round { calc.min(r.w, r.h) / 2 } else { element.radius * 1mm }
  body = box(width: r.w, height: r.h, radius: radius, clip: radius > 0mm or shown == none, body)
  if contained or element.round { body } else { extended(element, r, body) }
}

#let outlines-of-shapes = (
  rectangle: ((0, 0), (100, 0), (100, 100), (0, 100)),
  diamond: ((50, 0), (100, 50), (50, 100), (0, 50)),
  hexagon: ((50, 0), (100, 25), (100, 75), (50, 100), (0, 75), (0, 25)),
)

#let figure-of(element, r, paint) = {
  let stops = element.gradient.map(paint)
  let fill = if stops.len() > 1 { gradient.linear(..stops, angle: element.angle * 1deg, space: rgb) } else {
    stops.at(0, default: paint(element.fill))
  }
  let width = if element.line == "" { 0mm } else { calc.min(element.line_width * 1mm, r.w, r.h) }
  let style = (fill: fill, stroke: if width > 0mm { (paint: paint(element.line), thickness: width, join: "round") })
  // The line lies inside the box, so that the shape is as large as its box says.
  let (w, h) = (r.w - width, r.h - width)
  let through(..points) = polygon(..style, ..points.pos().map(((x, y)) => (x * w / 100, y * h / 100)))
  // In a PNG, Typst fits a square-cornered `rect` to whole pixels: a turned one is jagged, and a thin one vanishes.
  if element.shape == "rectangle" and (element.radius > 0 or (element.rotate == 0 and calc.min(w, h) > 0.5mm)) {
    let (l, t, rt, b) = if width == 0mm { short-of-bleed(element, r) } else { (0mm,) * 4 }
    return spot(width / 2 - l, width / 2 - t, rect(width: w + l + rt, height: h + t + b, radius: element.radius * 1mm, ..style))
  }
  let notch = calc.min(25, 35 * (h / calc.max(w, 0.1mm)))
  spot(width / 2, width / 2, box(width: w, height: h, place(top + left, {
    if element.shape == "ellipse" { ellipse(width: w, height: h, ..style) } else if element.shape == "shield" {
      curve(..style, ..outline((50, 0), (64, 9, 82, 13, 100, 13), (100, 58, 90, 83, 50, 100), (10, 83, 0, 58, 0, 13), (18, 13, 36, 9, 50, 0)))
    } else if element.shape == "banner" {
      through((0, 0), (100, 0), (100 - notch, 50), (100, 100), (0, 100), (notch, 50))
    } else { through(..outlines-of-shapes.at(element.shape)) }
  })))
}

#let icon-row(element, r, paint) = {
  let (count, gap) = (calc.min(30, element.icons.len()), element.gap * 1mm)
  let upright = r.h > 1.5 * r.w
  let (along, thick) = if upright { (r.h, r.w) } else { (r.w, r.h) }
  gap = calc.min(gap, along / count / 4)
  let side = calc.min(thick, (along - gap * (count - 1)) / count)
  if count < element.icons.len() { overflows(element, 0pt) }
  for name in element.icons.dedup().filter(name => not is-known(name)) { lacks-icon(element, name) }
  let icons = element.icons.slice(0, count).map(name => symbol(name, side, solid(paint(element.colour))))
  let edge = side-for(element.align, deck.rtl and not upright)
  let where = if upright { center + (if edge == left { top } else if edge == right { bottom } else { horizon }) } else { edge + horizon }
  place(where, stack(dir: if upright { ttb } else if deck.rtl { rtl } else { ltr }, spacing: gap, ..icons))
}

#let code(element, r, paint) = {
  if element.rows == none { return overflows(element, 0pt) }
  let side = calc.min(r.w, r.h)
  let cell = side / (element.rows.len() + 4)
  if element.fill != "" { spot(0mm, 0mm, rect(width: r.w, height: r.h, fill: solid(paint(element.fill)))) }
  spot((r.w - side) / 2 + 2 * cell, (r.h - side) / 2 + 2 * cell, box(blocks(element.rows, "1", cell, solid(paint(element.colour)))))
}

#let drawn(face, look) = {
  let paint = palette-of(face, look)
  at(sheet, fill: white)
  for element in face.layout.elements {
    let r = rectangle-of(element)
    let body = box(width: r.w, height: r.h, {
      if element.kind == "text" { words(element, r, paint) } else if element.kind == "picture" {
        photo(element, r, paint, face)
      } else if element.kind == "shape" { figure-of(element, r, paint) } else if element.kind == "icons" {
        icon-row(element, r, paint)
      } else if element.kind == "qr" { code(element, r, paint) } else { stat-table(element, r, paint) }
    })
    spot(r.x, r.y, if element.rotate == 0 { body } else { rotate(element.rotate * 1deg, body) })
  }
}
