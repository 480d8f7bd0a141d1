// Placing a card's picture, which Cardwright has already cropped to the theme's window.
#import "areas.typ": at, inset, middle, shift
#import "colours.typ": blend, rainbow, shade
#import "deck.typ": bleed, u

// The largest area of the picture's own shape inside `r`.
#let contained(picture, r) = {
  let w = calc.min(r.w, r.h * picture.aspect)
  middle(r, w, w / picture.aspect)
}

// A flag, logo or drawing, shown whole. One with edges of its own gets the `mount` around it.
#let whole-picture(picture, r, mount: none) = {
  let r = contained(picture, r)
  if mount != none and not picture.clear { at(r, stroke: mount) }
  at(r, image(picture.path, width: 100%, height: 100%, fit: "stretch"))
}

// Fills the bleed above a photograph that starts at the cut, as printers do.
#let mirrored-above(card, r) = if card.picture != none and not card.picture.whole {
  let flipped = scale(y: -100%, image(card.picture.path, width: r.w, height: r.h, fit: "cover"))
  // It reaches a hair under the photograph, or screens show a seam.
  at((..r, y: r.y - bleed, h: bleed + 0.1mm), clip: true, place(bottom + left, box(width: r.w, height: r.h, flipped)))
}

#let is-cut-out(card) = card.picture != none and card.picture.at("clear", default: false)

// A white logo or drawing, which needs something dark behind it.
#let is-pale(card) = card.picture != none and card.picture.at("pale", default: false)

// Two close tones to go behind a picture shown whole. Characters stand in gold, to be told at a glance.
#let backdrop-tones(card, colour, paper: white) = {
  if is-pale(card) { return (shade(colour, 45%), shade(colour, 35%)) }
  if card.top and card.at("rarity", default: none) != none { return (rainbow(22%), rgb("#fffbe8")) }
  if card.kind == "character" { return (rgb("#ffd964"), rgb("#ffe899")) }
  (blend(colour, paper, 79%), blend(colour, paper, 87%))
}

// Fills a window. A photograph covers it; anything shown whole stands within `stage`, on the
// `backdrop`; a card with no picture gets the `art`. Both are functions, so only what shows is drawn.
#let picture(card, r, backdrop: () => none, art: () => none, stage: auto, mount: none, radius: 0mm) = {
  let shown = card.picture
  if card.blank { at(r, fill: white, radius: radius) } else if shown == none { art() } else if shown.whole {
    backdrop()
    let stage = if stage == auto { inset(r, all: if shown.clear { 1.5 * u } else { 2.8 * u }) } else { stage }
    whole-picture(shown, stage, mount: mount)
  } else {
    at(r, radius: radius, clip: radius != 0mm, image(shown.path, width: 100%, height: 100%, fit: "cover"))
  }
}
