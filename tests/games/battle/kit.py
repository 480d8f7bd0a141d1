"""What the shared suites need to know of battle."""

from copy import copy, deepcopy

from tests.games.battle.cards import battle_deck
from tests.games.battle.random_powers import random_deck

CHARACTERS = "king-hearts queen-hearts jack-hearts king-clubs queen-clubs jack-clubs king-spades ox-spades-14"
NUMBERS = " ".join(f"{value}-{suit}" for suit in ("hearts", "clubs", "spades") for value in (3, 6, 8, 10))
SPECIALS = "boost-5 boost-2 reflect reflect-b stun-3 redraw revive revive-b damage-4 heal-4 draw-2 steal-2"

# The first deck is the one that the playthroughs and the stored record use: keep its games short.
DECKS = [
    battle_deck(f"{CHARACTERS} {NUMBERS} {SPECIALS}"),
    # No number cards, characters without a suit, huge amounts, and so few cards that there is often no draw.
    battle_deck(
        "ant bee cat dog-hearts eel-clubs fox-999999 damage-2 boost-999 stun-999 draw-999 steal-999 revive"
    ),
    *(random_deck(seed) for seed in range(3)),
]
SHORT = ("heroes", {"hit_points": 4, "match": "any", "starting_hand": 4})


def cards(game):
    """Every card that was dealt, wherever it now is."""
    piles, battlefield = game.piles, game.battlefield
    in_play = [
        card
        for team in battlefield.teams
        for each in team
        for card in (each.card, *each.hits, *each.heals, *each.under)
    ]
    in_the_air = [game.attack.card] if game.attack and game.attack.card in game.index.numbers else []
    held = [card for hand in piles.hands for card in hand]
    return [*piles.pile, *piles.discards, *held, *in_play, *in_the_air, *battlefield.graveyard]


def rearrange(game, seat, random, move=None):
    """Mix up all that `seat` cannot know. Given the coming move, leave what it will show or depends on."""
    piles = game.piles
    kept = set()
    if move is not None:
        kept = {getattr(move, "card", None), getattr(move, "bonus", None), *_cards_reaching(game, seat, move)}
    hidden_hands = [hand for holder, hand in enumerate(piles.hands) if holder != seat]
    places = [
        (heap, at)
        for heap in (piles.pile, piles.discards, *hidden_hands)
        for at, card in enumerate(heap)
        if card not in kept
    ]
    hidden = [heap[at] for heap, at in places]
    random.shuffle(hidden)
    for (heap, at), card in zip(places, hidden, strict=True):
        heap[at] = card


def _cards_reaching(game, seat, move):
    """Those that the move brings to the seat's hand, found by playing it on a copy."""
    if seat is None:
        return []
    future = deepcopy(game, {id(game.index): game.index})
    future.chance.draw_from(copy(game.chance._random.__self__))
    events = future.play(move)
    return [card for event in events if event.to == seat for card in event.cards]
