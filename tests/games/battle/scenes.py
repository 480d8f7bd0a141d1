"""Battles dealt just as a test says."""

from dataclasses import replace

from cardwright.games.battle.types import Pass, TakeHit
from tests.games.battle.cards import battle_deck
from tests.games.stacked import play, round_the_table, stacked_match

TEAMS = ("king-hearts king-clubs", "queen-hearts queen-spades", "jack-hearts jack-clubs")
BLANKS = [f"1-ice-{letter}" for letter in "abcdefghijklmnopqrst"]
"""They match nobody, so drawing one changes no offer."""
PASS, TAKE_HIT = Pass(), TakeHit()


def scene(*hands, teams=TEAMS, pile="", blanks=20, colours=None, roles=None, **rules):
    """Ann is to move and has drawn. Each hand is filled up with blanks to the size of the largest."""
    held = [hand.split() for hand in hands]
    size, spare = max(map(len, held)), iter(BLANKS)
    dealt = [card for hand in held for card in [*hand, *(next(spare) for _ in range(size - len(hand)))]]
    order = [*dealt, *pile.split(), *list(spare)[:blanks]]
    line_ups = [team.split() for team in teams[: len(hands)]]
    characters = round_the_table(*line_ups)
    deck = battle_deck(" ".join([*characters, *order]), suit_colours=colours or {})
    cards = (
        replace(card, battle=(roles or {}).get(card.id, card.battle), description="Dance!")
        for card in deck.cards
    )
    deck = replace(deck, cards=tuple(cards))
    rules = {"starting_characters": len(line_ups[0]), "starting_hand": size} | rules
    return stacked_match(deck, "battle", len(hands), characters, order, **rules)


def passes(match, count):
    return play(match, *[PASS] * count)


def fighter(match, card):
    return next((each for team in match.view(None).teams for each in team if each.card == card), None)


def health(match, card):
    return fighter(match, card).hit_points


def hand(match, seat):
    """Without its blanks."""
    return [card for card in match.view(seat).hand if not card.startswith("1-ice-")]


def offered(match, kind):
    return [move for move in match.legal_moves() if isinstance(move, kind)]


def discards(match):
    return sorted(match._game.piles.discards)
