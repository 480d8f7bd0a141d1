"""Whether a deck suits battle under given rules."""

from collections.abc import Iterator

from cardwright.deck import SIZED_EFFECTS, Card, Deck
from cardwright.engine import counted, listed
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.roster import Roster, roster_of
from cardwright.games.per_deck import per_deck

# The moves on offer multiply as cards in hand, by targets, by sizes of boost: these keep them listable.
MOST_CARDS = 1_000
MOST_BOOST_SIZES = 8
LARGEST_AMOUNT = 999_999_999


@per_deck
def refusal(deck: Deck, options: BattleOptions, seats: int) -> str | None:
    if len(deck.cards) > MOST_CARDS:
        return (
            f"{deck.title} has {len(deck.cards):,} cards, and battle takes {MOST_CARDS:,}: lower some Copies."
        )
    if flaw := next(filter(None, map(_flaw, deck.cards)), None):
        return flaw
    if options.match == "colour" and (plain := [suit for suit in deck.suits if not deck.suit_colour(suit)]):
        return (
            f'{deck.title} gives no colour for {listed(plain)}: add a line such as {plain[0]} = "red" '
            "for each under [suits] in deck.toml, or match by suit."
        )
    roster = roster_of(deck, options)
    if len({roster.amount[card] for card in roster.boosts}) > MOST_BOOST_SIZES:
        return f"{deck.title} has too many sizes of boost: use at most {MOST_BOOST_SIZES} different Amounts."
    return _shortage(deck, roster, options, seats)


def _flaw(card: Card) -> str | None:
    role = card.battle
    if role is None:
        flaw = "has no Kind: make it a character, number or special"
    elif role.kind == "special" and role.effect is None:
        flaw = "is a special that does nothing: give it an Effect"
    elif role.kind != "special" and role.effect:
        flaw = f"is a {role.kind} with an Effect: make it a special, or clear the Effect"
    elif role.amount is None and (role.kind == "number" or role.effect in SIZED_EFFECTS):
        flaw = "has no Amount: give it a whole number"
    elif role.amount is not None and not 1 <= role.amount <= LARGEST_AMOUNT:
        flaw = f"has an Amount that cannot be played: make it from 1 to {LARGEST_AMOUNT:,}"
    else:
        return None
    return f"{card.name} (row {card.row}) {flaw}." if card.row else f"{card.name} {flaw}."


def _shortage(deck: Deck, roster: Roster, options: BattleOptions, seats: int) -> str | None:
    characters, each = len(roster.fresh), options.starting_characters
    if characters < each * seats:
        lower = f", or set starting_characters to {characters // seats}" if characters >= seats else ""
        return (
            f"{deck.title} has {counted(characters, 'character')}, too few to deal {each} each to {seats} "
            f"players: add characters{lower}."
        )
    if not any(roster.attacks.values()):
        return (
            f"No card of {deck.title} can attack any of its characters: add number cards of their suits, "
            "or specials with the Effect damage."
        )
    rest = len(deck.cards) - each * seats
    if options.starting_hand * seats > rest:
        return (
            f"{deck.title} leaves {counted(rest, 'card')}, too few for {seats} hands of "
            f"{options.starting_hand}: set starting_hand to {rest // seats} or less."
        )
    return None


def notices(deck: Deck, options: BattleOptions) -> list[str]:
    return list(_notices(deck, roster_of(deck, options), options)) if len(deck.cards) <= MOST_CARDS else []


def _notices(deck: Deck, roster: Roster, options: BattleOptions) -> Iterator[str]:
    amount = roster.amount
    if "hit_points" in options.changes() and all(amount[card] for card in roster.fresh):
        yield "Every character has hit points of its own, so the hit_points rule changes nothing."
    boosts = sum(amount[card] for card in roster.boosts)
    # A number card stays on its target, so it counts once. A damage special comes round again.
    if too_tough := [
        target
        for target, attacks in roster.attacks.items()
        if not any(card in roster.effect for card in attacks)
        and (not attacks or sum(amount[card] for card in attacks) + boosts < roster.fresh[target].full)
    ]:
        yield (
            f"All the cards that match {_some(deck, too_tough)} do too little damage for a knock-out, so "
            "many games will end in a stalemate."
        )
    playable = {card for attacks in roster.attacks.values() for card in attacks}
    if idle := [card for card in roster.numbers if card not in playable]:
        yield f"No character matches {_some(deck, idle)}, which can never be played."
    toughest = max((fighter.full for fighter in roster.fresh.values()), default=0)
    if 2 * sum(amount[card] >= toughest for card in playable) > len(playable):
        yield "Most attacks knock out any character in one hit, so games will be short and down to luck."
    if endless := [card for card in roster.with_effect("stun") if amount[card] >= 10]:
        yield f"Whoever is stunned by {_some(deck, endless)} sits out ten turns or more: most of a game."


def _some(deck: Deck, cards: list[str]) -> str:
    names = list(dict.fromkeys(deck.card[card].name for card in cards))
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} others"])
