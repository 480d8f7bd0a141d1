// Rules and credits cards, in the theme's frame and fonts.
#import "kit.typ": *

#let long-run = regex("\S{24,}")

// A long address may break after a slash, and anywhere in a part that is still too long.
#let breakable(address) = address.split("/").map(part => {
  part.replace(long-run, found => found.text.clusters().join("\u{200b}"))
}).join("/\u{200b}")

#let spaced(theme, notes, size, colours) = {
  set par(leading: size * 0.48, spacing: size * 0.75)
  set align(physical(start + top))
  for (i, note) in notes.enumerate() {
    if note.heading and i > 0 { v(size * 0.5) }
    let words = note.text.replace(long-run, found => breakable(found.text))
    let style = if note.heading { (..theme.look.strong, fill: colours.accent) } else { (..theme.look.text, fill: colours.fill) }
    par(styled(words, size, style))
  }
}

#let plain = (fill: ink, accent: ink)
#let height-of(theme, notes, size, width) = measure(spaced(theme, notes, size, plain), width: width).height + size * 0.3
#let sizes(theme) = (9, 8.5, 8, 7.5, 7, 6.6, 6.2).map(size => calc.max(5.2pt, size * 1pt * (u / 1mm)) * theme.look.at("scale", default: 1))
#let code-side = calc.max(17mm, 20 * u)

// Shares the notes among as few cards as can be read, at the largest size that needs no more.
#let paginate(theme, face) = {
  let room = theme.notes-area
  let split(size) = {
    // Each note is measured once, with the space that comes before it unless it is first on its card.
    let heights = face.notes.map(note => height-of(theme, (note,), size, room.w) - size * 0.3)
    let height(from, to) = size * 0.3 + range(from, to).map(i => {
      heights.at(i) + if i == from { 0pt } else if face.notes.at(i).heading { size * 1.25 } else { size * 0.75 }
    }).sum()
    let (counts, first) = ((), 0)
    for i in range(face.notes.len()) {
      let free = room.h - if face.qr != none and counts == () { code-side + u } else { 0mm }
      if i > first and height(first, i + 1) > free {
        let next = if i - first > 1 and face.notes.at(i - 1).heading { i - 1 } else { i }
        counts.push(next - first)
        first = next
      }
    }
    (size: size / 1pt, counts: counts + (face.notes.len() - first,))
  }
  let sizes = sizes(theme)
  let (best, low, high) = (split(sizes.last()), 0, sizes.len() - 1)
  while low < high {
    let middle = calc.quo(low + high, 2)
    let tried = split(sizes.at(middle))
    if tried.counts.len() <= best.counts.len() { (best, high) = (tried, middle) } else { low = middle + 1 }
  }
  best
}

// On white, with the quiet margin that readers need.
#let qr-code(r, rows) = {
  let cell = r.w / (rows.len() + 8)
  at(r, fill: white)
  at(inset(r, all: 4 * cell), blocks(rows, "1", cell, black))
}

// `reserved` is a height to leave free at the foot.
#let notes(theme, face, reserved: 0mm) = {
  let (frame, colours) = theme.notes-card(face.name)
  frame
  let room = inset(theme.notes-area, bottom: reserved)
  if face.qr != none {
    let (foot, rest) = cut-bottom(room, code-side, gap: u)
    let (code, address) = cut-start(foot, code-side, gap: u)
    qr-code(code, face.qr)
    write(address, deck.link.replace(regex("^https?://"), ""), 2.4 * u * theme.look.at("scale", default: 1), theme.look.strong, fill: colours.accent, what: "link")
    room = rest
  }
  let size = face.size * 1pt
  while size > 1pt and height-of(theme, face.notes, size, room.w) > room.h { size *= 0.95 }
  judged("text", size, colours.fill, none)
  at(room, spaced(theme, face.notes, size, colours))
}
