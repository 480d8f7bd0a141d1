// A theme's colours and fonts, after the deck's own settings have had their say.
#import "deck.typ": cycle, deck, pick

#let fallbacks = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Bengali", "Noto Sans Tamil", "Noto Sans Thai")

#let typeface(style, chosen) = {
  let own = if chosen == "" { style } else { (font: chosen, weight: style.at("weight", default: 400)) }
  (..own, font: (own.font, ..fallbacks, "Noto Emoji"))
}

// `title`, `text` and `strong` are arguments for Typst's `text`, each with a `font`.
#let settings(colour: none, palette: (), title: none, text: none, strong: none) = (
  colour: rgb(if deck.look.colour == "" { colour } else { deck.look.colour }),
  palette: (if deck.look.set_colours == () { palette } else { deck.look.set_colours }).map(rgb),
  title: typeface(title, deck.look.title_font),
  text: typeface(text, deck.look.text_font),
  strong: typeface(strong, deck.look.text_font),
)

// Children match suits by colour, so the two red ones stay red and the two black ones dark.
#let suit-colours = (
  hearts: "#c4243b",
  diamonds: "#d9452b",
  clubs: "#24423a",
  spades: "#272d52",
  red: "#c92f35",
  black: "#2b2d36",
  blue: "#1f66b8",
  green: "#2c8444",
  yellow: "#f2c02e",
  orange: "#e8772b",
  purple: "#6f42a8",
  pink: "#d9478c",
  brown: "#80532f",
  grey: "#66707a",
)

#let is-near(one, other) = {
  let (a, b) = (one, other).map(colour => oklab(rgb(colour)).components(alpha: false))
  calc.norm((a.at(0) - b.at(0)) / 200%, a.at(1) - b.at(1), a.at(2) - b.at(2)) < 0.08
}

// Fire is red and Water blue. The other sets take, in turn, those of the palette that are unlike these.
#let group-colour(group, palette) = {
  let named = deck.group_colours
  if named.at(group, default: "") != "" { return rgb(named.at(group)) }
  let taken = named.filter(colour => colour != "")
  let free = palette.filter(colour => not taken.any(other => is-near(colour, other)))
  let turn = group - named.slice(0, calc.min(group, named.len())).filter(colour => colour != "").len()
  cycle(free + palette.filter(colour => colour not in free), turn)
}

// The colour of a card's set or suit, or the deck's where it has neither.
#let colour-of(card, look) = {
  // Not where the maker chose a colour, nor where suits match by colour and a red special would pass for a red card.
  if card.at("sign", default: none) != none and deck.sign_colours { return rgb(card.sign.colour) }
  if card.kind == "special" and deck.look.colour == "" { return rgb(suit-colours.purple) }
  if card.group == none { return look.colour }
  if deck.by_colour and card.suit != none and card.suit.colour in suit-colours {
    return rgb(suit-colours.at(card.suit.colour))
  }
  if card.suit != none and deck.look.set_colours == () {
    let known = suit-colours.at(card.suit.name, default: suit-colours.at(card.suit.colour, default: none))
    if known != none { return rgb(known) }
  }
  if deck.look.set_colours != () { cycle(look.palette, card.group) } else { group-colour(card.group, look.palette) }
}

// The colour for stand-in art. Where nothing else colours the cards it varies, or they would all look alike.
#let art-colour(card, look, usual) = {
  if card.group == none and not card.top and card.kind != "special" and deck.look.colour == "" { pick(card, 40, look.palette) } else { usual }
}
