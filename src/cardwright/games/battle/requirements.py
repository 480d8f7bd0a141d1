"""Whether a deck suits battle under given rules."""

from collections.abc import Iterator
from dataclasses import replace

from cardwright.deck import SIZED_EFFECTS, Card, CardId, Deck, PowerStep
from cardwright.deck.parts import MOST_POWERS
from cardwright.games.battle.card_index import CardIndex, card_index
from cardwright.games.battle.options import BattleOptions
from cardwright.games.per_deck import per_deck
from cardwright.messages import Fix, Problem, Text, listing, tr, trn

# The moves on offer multiply as cards in hand, by targets, by sizes of boost: these keep them listable.
MOST_CARDS = 1_000
MOST_BOOST_SIZES = 8
LARGEST_AMOUNT = 999_999_999


@per_deck
def refusal(deck: Deck, options: BattleOptions, seats: int) -> Problem | None:
    if len(deck.cards) > MOST_CARDS:
        message = tr(
            "{deck} has {cards:,} cards, and battle takes {most:,}.",
            deck=deck.title,
            cards=len(deck.cards),
            most=MOST_CARDS,
        )
        return Problem("too-many-for-battle", message, Fix(tr("Lower some Copies.")))
    for card in deck.cards:
        if problem := _card_problem(card):
            return replace(problem, row=card.row, card=card.id)
    if options.match == "colour" and (plain := [suit for suit in deck.suits if not deck.suit_colour(suit)]):
        return Problem(
            "suit-without-colour",
            tr("{deck} gives no colour for {suits}.", deck=deck.title, suits=listing(plain)),
            Fix(
                tr("Give each suit a colour, or match by suit."),
                terminal=tr(
                    'Give each a line such as {suit} = "red" under [suits] in deck.toml, or match by suit.',
                    suit=plain[0],
                ),
                setting=("rules", "battle", "match"),
                values=("suit", "any"),
            ),
        )
    index = card_index(deck, options)
    if len({index.amount[card] for card in index.boosts}) > MOST_BOOST_SIZES:
        message = tr("{deck} has too many sizes of boost.", deck=deck.title)
        advice = tr("Use at most {most} different Amounts.", most=MOST_BOOST_SIZES)
        return Problem("too-many-boost-sizes", message, Fix(advice))
    return _shortage(deck, index, options, seats)


def _card_problem(card: Card) -> Problem | None:
    role, name = card.battle, card.name
    if role is None:
        fix = Fix(tr("Make it a character, number or special."))
        return Problem("missing-kind", tr("{card} has no Kind.", card=name), fix)
    if role.kind == "special" and not role.powers and not card.description:
        message = tr("{card} is a special that does nothing.", card=name)
        return Problem("missing-effect", message, Fix(tr("Give it an Effect.")))
    if role.kind != "special" and role.effect:
        message = tr("{card} has an Effect, but is not a special.", card=name)
        return Problem("effect-not-allowed", message, Fix(tr("Make it a special, or clear the Effect.")))
    if role.amount is None and (role.kind == "number" or role.effect in SIZED_EFFECTS):
        return Problem(
            "missing-amount", tr("{card} has no Amount.", card=name), Fix(tr("Give it a whole number."))
        )
    if role.amount is not None and not 1 <= role.amount <= LARGEST_AMOUNT:
        message = tr("{card} has an Amount that cannot be played.", card=name)
        return Problem(
            "amount-out-of-range", message, Fix(tr("Make it from 1 to {most:,}.", most=LARGEST_AMOUNT))
        )
    if len(role.powers) > MOST_POWERS or not all(power.suits_kind(role.kind) for power in role.powers):
        message = tr("{card} has a power whose parts do not go together.", card=name)
        return Problem("power-not-playable", message, Fix(tr("Write its Effect again.")))
    return None


def _shortage(deck: Deck, index: CardIndex, options: BattleOptions, seats: int) -> Problem | None:
    characters, each = len(index.reinforcements), options.starting_characters
    if characters < each * seats:
        message = trn(
            "{deck} has {count} character, too few to deal {each} each to {players} players.",
            "{deck} has {count} characters, too few to deal {each} each to {players} players.",
            characters,
            deck=deck.title,
            each=each,
            players=seats,
        )
        fix = Fix(tr("Add characters."))
        if most := characters // seats:
            advice = tr(
                'Add characters, or set "{rule}" to {most}.',
                rule=options.name_of("starting_characters"),
                most=most,
            )
            fix = Fix(advice, setting=("rules", "battle", "starting_characters"), values=(most,))
        return Problem("too-few-characters", message, fix)
    if not any(index.attacks.values()) and not _harms_by_power(index):
        message = tr("No card of {deck} can attack any of its characters.", deck=deck.title)
        advice = tr("Add number cards of their suits, or specials with the Effect damage.")
        return Problem("no-attacks", message, Fix(advice))
    rest = len(deck.cards) - each * seats
    if options.starting_hand * seats > rest:
        message = trn(
            "{deck} leaves {count} card, too few for {players} hands of {each}.",
            "{deck} leaves {count} cards, too few for {players} hands of {each}.",
            rest,
            deck=deck.title,
            players=seats,
            each=options.starting_hand,
        )
        advice = tr(
            'Set "{rule}" to {most} or less.', rule=options.name_of("starting_hand"), most=rest // seats
        )
        fix = Fix(advice, setting=("rules", "battle", "starting_hand"), values=(rest // seats,))
        return Problem("deal-too-large", message, fix)
    return None


def notices(deck: Deck, options: BattleOptions) -> Iterator[Problem]:
    if len(deck.cards) > MOST_CARDS:
        return
    index = card_index(deck, options)
    amount = index.amount
    if "hit_points" in options.changes() and all(amount[card] for card in index.fresh):
        message = tr(
            'Every character has hit points of its own, so the rule "{rule}" changes nothing.',
            rule=options.name_of("hit_points"),
        )
        yield Problem("hit-points-unused", message)
    boosts = sum(amount[card] for card in index.boosts)
    # A number card stays on its target, so it counts once. A damage special comes round again.
    if too_tough := [
        target
        for target, attacks in index.attacks.items()
        if index.plain
        and not any(card in index.effect for card in attacks)
        and (not attacks or sum(amount[card] for card in attacks) + boosts < index.fresh[target].full)
    ]:
        message = tr(
            "All the cards that match {characters} do too little damage for a knock-out, so many games will "
            "end in a stalemate.",
            characters=_some(deck, too_tough),
        )
        yield Problem("unbeatable-characters", message)
    playable = {card for attacks in index.attacks.values() for card in attacks}
    if idle := [card for card in index.numbers if card not in playable]:
        message = tr("No character matches {cards}, which can never be played.", cards=_some(deck, idle))
        yield Problem("unmatched-cards", message)
    toughest = max((fighter.full for fighter in index.fresh.values()), default=0)
    if 2 * sum(amount[card] >= toughest for card in playable) > len(playable):
        message = tr(
            "Most attacks knock out any character in one hit, so games will be short and down to luck."
        )
        yield Problem("one-hit-knock-outs", message)
    if stranded := [card for card, bases in index.bases.items() if not bases]:
        message = tr("The deck has nothing for {cards} to evolve from.", cards=_some(deck, stranded))
        yield Problem("nothing-to-evolve-from", message)
    if endless := [
        card for card, step in _steps(index) if step.action == "stun" and (step.amount or 0) >= 10
    ]:
        message = tr(
            "Whoever is stunned by {cards} misses ten turns or more: most of a game.",
            cards=_some(deck, endless),
        )
        yield Problem("long-stun", message)


def _steps(index: CardIndex) -> Iterator[tuple[CardId, PowerStep]]:
    return (
        (card, step) for plans in index.plans.values() for card, plan in plans.items() for step in plan.steps
    )


def _harms_by_power(index: CardIndex) -> bool:
    return any(step.action in ("damage", "poison") for _, step in _steps(index))


def _some(deck: Deck, cards: list[str]) -> Text:
    return listing(dict.fromkeys(deck.card[card].name for card in cards), most=4)
