// A layout's table of stats. Cardwright gives each stat its cell, since the browser's buttons go there too.
#import "../kit.typ": *
#import "ink.typ": *

#let (near, far) = if deck.rtl { (right, left) } else { (left, right) }
#let in-a-row(gap, ..parts) = stack(dir: if deck.rtl { rtl } else { ltr }, spacing: gap, ..parts.pos().filter(part => part != none))

// Stripes, tiles, lines and bars. A press gets them flattened, apart from the type, if they are see-through.
#let ground(element, stat, cell, row, rows, paint, pad) = {
  let fill = paint(if element.fill == "" { "set-pale" } else { element.fill })
  if element.style == "stripes" and calc.even(row) { spot(0mm, 0mm, rect(width: cell.w, height: cell.h, fill: fill)) }
  if element.style == "tiles" { place(center + horizon, rect(width: cell.w - 0.8mm, height: cell.h - 0.8mm, radius: 1.2mm, fill: fill)) }
  if element.style == "lines" and row < rows - 1 and not element.bars {
    place(bottom + center, line(length: cell.w - 2 * pad, stroke: 0.12mm + solid(paint(element.accent))))
  }
  if element.bars {
    let (length, thick) = (cell.w - 2 * pad, calc.min(0.7mm, cell.h * 0.11))
    let track = if element.style in ("lines", "plain") { fill }
    place(bottom + center, dy: if element.style == "tiles" { -0.9mm } else { -0.15mm }, box(width: length, height: thick, radius: thick / 2, fill: track, {
      place(near, rect(width: length * stat.share, height: thick, radius: thick / 2, fill: solid(paint(element.accent))))
    }))
  }
}

#let stat-table(element, r, paint) = {
  if element.stats == () { return }
  let (_, _, across, down) = element.stats.first().cell
  let cell = area(0mm, 0mm, r.w * across, r.h * down)
  let (tiles, layer) = (element.style == "tiles", element.at("layer", default: "all"))
  let pad = if element.style in ("stripes", "tiles") or across < 1 { calc.min(1.6mm, cell.w * 0.06) } else { 0mm }
  let room = inset(cell, x: pad, bottom: if element.bars { calc.min(0.9mm, cell.h * 0.14) } else { 0mm })
  let (fill, accent) = (solid(paint(element.colour)), solid(paint(element.accent)))
  let (plain, strong) = ((..type-style(element, 500), fill: fill), (..type-style(element, 700), fill: fill, number-width: "tabular"))
  let label(stat, size) = in-a-row(
    size * 0.3,
    if is-known(stat.icon) { box(height: size * 0.7, width: size * 1.1, place(center + horizon, symbol(stat.icon, size * 1.1, accent))) },
    styled(stat.label, size, plain),
    if stat.low { box(width: size * 0.7, height: size * 0.7, sign("down", accent)) },
  )
  let figure(stat, size, units) = {
    let unit = styled(stat.unit, size * 0.68, plain)
    in-a-row(size * 0.2, styled(stat.figure, size, strong), if units > 0 {
      box(width: units * size, height: measure(styled("0", size, strong)).height, place(near + bottom, box(width: 100mm, align(near, unit))))
    })
  }
  // Widths are in ems, so one measurement gives the size that fits.
  let ems(body) = measure(body).width / 10pt
  let unit-ems(stat) = if stat.unit == "" { 0 } else { ems(styled(stat.unit, 6.8pt, plain)) }
  let units = element.stats.map(unit-ems)
  if not tiles { units = (calc.max(..units),) * units.len() }
  let labels = element.stats.map(stat => ems(label(stat, 10pt)))
  let figures = element.stats.zip(units).map(((stat, unit)) => ems(figure(stat, 10pt, unit)))
  let wanted = element.size * 1pt
  let sizes = labels.zip(figures).map(((label, figure)) => if tiles {
    (calc.min(wanted * 0.75, room.h * 0.27, room.w / calc.max(label, 0.1)), calc.min(wanted * 1.45, room.h * 0.5, room.w / calc.max(figure, 0.1)))
  } else {
    let size = calc.min(wanted, room.h * 0.74, room.w / (label + 1.12 * figure + 0.5))
    (size, size * 1.12)
  })
  // One long label may be smaller than the rest, but does not take them all down with it.
  let even(each) = each.map(size => calc.min(size, calc.max(calc.min(..each), calc.max(..each) * 0.85)))
  let (label-sizes, figure-sizes) = (even(sizes.map(array.first)), even(sizes.map(array.last)))
  if calc.min(..label-sizes) < calc.min(wanted * 0.75, 4.5pt) and layer != "ground" { overflows(element, calc.min(..label-sizes)) }
  for (stat, unit, label-size, figure-size) in element.stats.zip(units, label-sizes, figure-sizes) {
    let (x, y, ..) = stat.cell
    if stat.icon_was_named and not is-known(stat.icon) { lacks-icon(element, stat.icon) }
    spot(x * r.w, y * r.h, box(width: cell.w, height: cell.h, {
      if layer != "type" { ground(element, stat, cell, int(calc.round(y / down)), calc.round(1 / down), paint, pad) }
      if layer != "ground" {
        spot(room.x, room.y, box(width: room.w, height: room.h, if tiles {
          place(center + horizon, dy: -figure-size * 0.5 - 0.1mm, label(stat, label-size))
          place(center + horizon, dy: label-size * 0.6, figure(stat, figure-size, unit))
        } else {
          place(near + horizon, label(stat, label-size))
          place(far + horizon, figure(stat, figure-size, unit))
        }))
      }
    }))
  }
}
