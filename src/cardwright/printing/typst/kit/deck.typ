// The deck being drawn. It arrives as JSON, so users' text is never read as Typst.
#let deck = json(read("../deck.json", encoding: none).slice(2))

#let card-width = deck.width * 1mm
#let card-height = deck.height * 1mm
#let bleed = deck.bleed * 1mm
// Words stay this far from the cut, which satisfies every print shop preset.
#let safe = 4mm
// On such a card the picture goes beside the words, and not above them.
#let landscape = card-width > 1.15 * card-height
// The design unit: a millimetre on a trump card, and in proportion on others.
#let u = if landscape { calc.min(card-width / 94, card-height / 68) } else { calc.min(card-width / 62, card-height / 88) }

// Tells Cardwright something about the face being drawn.
#let report(..facts) = [#metadata(facts.named())<fact>]

// A whole number below `limit`, always the same for one card and one `turn`.
#let chance(card, turn, limit) = calc.rem(card.seed.at(calc.rem(turn, card.seed.len())), limit)
#let pick(card, turn, choices) = choices.at(chance(card, turn, choices.len()))
#let cycle(choices, index) = choices.at(calc.rem-euclid(index, choices.len()))

#let rarity-or(card, usual) = if card.at("rarity", default: none) == none { usual } else { card.rarity.label }

// What is special about a card: each the name of an icon, and its words.
#let honours(card) = (
  ..if card.top { (("crown", rarity-or(card, deck.words.top)),) },
  ..if card.kind == "character" and not (card.top and card.rarity != none) { (("star", rarity-or(card, deck.words.character)),) },
  ..if card.admin { (("shield", deck.words.admin),) },
)

// Whether the card has a code or a suit for its corner, or needs the room to write one in.
#let has-index(card) = deck.battle or card.code != none or (card.blank and deck.set_size > 1)

// Number cards and specials that have no picture show their signs instead of art.
#let shows-pips(card) = card.kind in ("number", "special") and card.icon == none
