// Draws the pages that Cardwright has planned: it says which face goes where, and this puts it there.
#import "kit.typ": *
#import "theme/theme.typ"

#let job = json(read("job.json", encoding: none).slice(2))

#set document(title: deck.title, date: none)
#set text(..theme.look.text, lang: deck.language, dir: ltr, hyphenate: false, overhang: false, number-type: "lining")

// Each part is imported where it is used, since most jobs need none of them.
#let drawn(face) = if face.kind == "box" {
  import "box.typ": tuck-box
  tuck-box(theme, face)
} else if "layout" in face {
  import "layout.typ"
  layout.drawn(face, theme.look)
} else if face.kind == "markers" {
  import "markers.typ": markers
  markers(theme, face)
} else if face.kind == "notes" {
  import "pack.typ"
  pack.notes(theme, face)
} else if face.kind == "back" { theme.back(face) } else { theme.front(face) }

// A face at its place, with as much of its bleed on each side as there is room for.
#let placed(spot) = {
  let face = job.faces.at(spot.face)
  // Backs overlap by a hair, or screens show a seam between them.
  let overlap = if face.kind == "back" { 0.04mm } else { 0mm }
  let (left-bleed, top-bleed, right-bleed, bottom-bleed) = spot.bleed.map(side => calc.max(side * 1mm, overlap))
  let body = box(width: card-width, height: card-height, drawn(face))
  if spot.turned { body = rotate(180deg, body) }
  if face.kind != "box" {
    body = move(dx: -left-bleed, dy: -top-bleed, box(
      width: card-width + left-bleed + right-bleed,
      height: card-height + top-bleed + bottom-bleed,
      clip: true,
      place(top + left, dx: left-bleed, dy: top-bleed, body),
    ))
  }
  if spot.scale != 1 { body = scale(spot.scale * 100%, origin: top + left, body) }
  report(kind: "face", id: face.id)
  place(top + left, dx: spot.x * 1mm, dy: spot.y * 1mm, body)
}

#let strokes = (
  cut: 0.15mm + black,
  halo: 0.4mm + white,
  faint: 0.1mm + luma(55%),
  fold: (thickness: 0.15mm, paint: black, dash: "dashed"),
  bold: 0.4mm + black,
)

#let ruled(mark) = place(top + left, line(
  start: (mark.x1 * 1mm, mark.y1 * 1mm),
  end: (mark.x2 * 1mm, mark.y2 * 1mm),
  stroke: strokes.at(mark.style),
))

#let captioned(caption) = {
  let weight = if caption.bold { 700 } else { 500 }
  // Barlow would join the two hyphens of a command's option into a dash.
  let style = (font: ("Barlow", ..fallbacks, "Noto Emoji"), stretch: 87.5%, weight: weight, features: (liga: 0, calt: 0))
  let size = size-for(caption.text, caption.width * 1mm, caption.size * 1pt, style)
  let side = if caption.centred { center } else { left }
  place(top + left, dx: caption.x * 1mm, dy: caption.y * 1mm, rotate(
    if caption.upward { -90deg } else { 0deg },
    origin: top + left,
    box(width: caption.width * 1mm, align(side, styled(caption.text, size, style))),
  ))
}

#for sheet in job.pages {
  page(width: sheet.width * 1mm, height: sheet.height * 1mm, margin: 0mm, context {
    sheet.placed.map(placed).join()
    sheet.lines.map(ruled).join()
    sheet.captions.map(captioned).join()
  })
}

// Asked before any page is planned: where the pictures go, and how many cards some notes need.
#if job.pages == () {
  import "pack.typ"
  context report(
    windows: ("stat", "undescribed", "character", "number", "special").map(kind => {
      let r = theme.window(kind)
      (kind, (left-of(r), r.y, r.w, r.h).map(side => side / 1mm))
    }).to-dict(),
    notes: job.faces.map(face => pack.paginate(theme, face)),
  )
}
