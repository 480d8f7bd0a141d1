"""The actions that are aimed at players."""

from cardwright.deck.parts.action import PlayerAction, Sign
from cardwright.messages import tr, trc, trn

MOST_AGAINS = 3
"""For one player in one turn."""

_OPPONENTS = ("an opponent", "all opponents")
_CARDS, _CARD = tr("Cards"), trc("after the figure 1", "Card")

PLAYER_ACTIONS = (
    PlayerAction(
        "stun",
        trc("a power", "Stun"),
        tr("The player only draws on that many turns."),
        # Translators: An order: "Stun an opponent for 2 turns." {target} is a direct object.
        lambda count, target: trn(
            "stun {target} for {count} turn", "stun {target} for {count} turns", count, target=target
        ),
        counts=tr("Turns"),
        counts_one=trc("after the figure 1", "Turn"),
        targets=(*_OPPONENTS, "everyone", "me"),
        harms=True,
        # Translators: An order, as in "Hit all enemies for 6, then stun yourself for 1 turn."
        own_clause=lambda count: trn(
            "stun yourself for {count} turn", "stun yourself for {count} turns", count
        ),
        alone=lambda turns: trn(
            "A player you pick only draws on their next turn.",
            "A player you pick only draws on their next {count} turns.",
            turns,
        ),
        sign=Sign("night-sleep", "#6f42a8"),
        reminder=tr("A stunned player only draws on their turn, and cannot answer an attack."),
        rule=lambda game, player: game.stun(player, game.amount),
    ),
    PlayerAction(
        "draw",
        tr("Draw more"),
        tr("The player draws that many cards."),
        # Translators: An order: "Let an opponent draw a card." {target} is a direct object.
        lambda count, target: trn(
            "let {target} draw a card", "let {target} draw {count} cards", count, target=target
        ),
        counts=_CARDS,
        counts_one=_CARD,
        usual=2,
        targets=("me", "everyone", *_OPPONENTS),
        # Translators: An order, as in "When it is hit, draw a card."
        own_clause=lambda count: trn("draw a card", "draw {count} cards", count),
        alone=lambda cards: trn("Draw a card.", "Draw {count} cards.", cards),
        synonyms=("draw more",),
        sign=Sign("card-draw", "#0c7894"),
        wordings=[(r"^(?:let|make) (.+) draw (\d+)", r"draw \2 \1")],
        rule=lambda game, player: game.draw(player, game.amount),
    ),
    PlayerAction(
        "discard",
        trc("a power", "Discard"),
        tr("The player discards that many cards, picked at random."),
        # Translators: An order: "Make an opponent discard a random card." {target} is a direct object.
        lambda count, target: trn(
            "make {target} discard a random card",
            "make {target} discard {count} random cards",
            count,
            target=target,
        ),
        counts=_CARDS,
        counts_one=_CARD,
        targets=(*_OPPONENTS, "everyone", "me"),
        harms=True,
        # Translators: An order, as in "Draw 2 cards, then discard a random card."
        own_clause=lambda count: trn("discard a random card", "discard {count} random cards", count),
        sign=Sign("card-discard", "#8a5230"),
        wordings=[
            (r"^(discard \d+) (random )?cards?$", r"\1 me"),
            (r"^(?:let|make) (.+) discard (\d+)", r"discard \2 \1"),
        ],
        rule=lambda game, player: game.discard(player, game.amount),
    ),
    PlayerAction(
        "steal",
        trc("a power", "Steal"),
        tr("You take that many cards, unseen, from the player's hand."),
        # Translators: An order: "Steal a card from an opponent." {target} has its preposition.
        lambda count, target: trn(
            "steal a card {target}", "steal {count} cards {target}", count, target=target
        ),
        form="from a player",
        counts=_CARDS,
        counts_one=_CARD,
        targets=_OPPONENTS,
        harms=True,
        alone=lambda cards: trn(
            "Take a card from another player's hand. No peeking!",
            "Take {count} cards from another player's hand. No peeking!",
            cards,
        ),
        sign=Sign("domino-mask", "#473d75"),
        rule=lambda game, player: game.steal(player, game.amount),
    ),
    PlayerAction(
        "redraw",
        tr("Reshuffle"),
        tr("The player discards their hand and draws as many."),
        # Translators: An order: "Make an opponent change their hand for new cards." {target} is a direct
        # object.
        lambda _, target: tr("make {target} change their hand for new cards", target=target),
        targets=("any player", "me", *_OPPONENTS, "everyone"),
        # Translators: An order, as in "When it is hit, change your hand for new cards."
        own_clause=lambda _: tr("change your hand for new cards"),
        alone=lambda _: tr("Pick any player. They swap their whole hand for new cards."),
        synonyms=("reshuffle",),
        sign=Sign("card-exchange", "#0c7f80"),
        wordings=[
            (r"^make (.+) change their hand for new cards$", r"redraw \1"),
            (r"^change your hand for new cards$", "redraw me"),
        ],
        rule=lambda game, player: game.redraw(player),
    ),
    PlayerAction(
        "revive",
        trc("a power", "Revive"),
        tr("You take the top character of the graveyard into your hand."),
        # Translators: An order: "When it is hit, take the top character of the graveyard into your hand."
        lambda *_: tr("take the top character of the graveyard into your hand"),
        targets=("me",),
        alone=lambda _: tr("Take the top character of the graveyard into your hand."),
        sign=Sign("ghost", "#8446c4"),
        wordings=[(r"^take the top character of the graveyard( into your hand)?$", "revive")],
        rule=lambda game, player: game.revive(player),
    ),
    PlayerAction(
        "peek",
        trc("a power", "Peek"),
        tr("You alone see the player's hand."),
        # Translators: An order: "Look at the hand of an opponent." {target} is a genitive, or has its "of".
        lambda _, target: tr("look at {target} hand", target=target),
        form="of a player",
        targets=_OPPONENTS,
        harms=True,
        sign=Sign("spyglass", "#34548f"),
        wordings=[(r"^look at (.+)['’]s hand$", r"peek \1")],
        rule=lambda game, player: game.peek(player),
    ),
    PlayerAction(
        "trade",
        trc("a power", "Trade"),
        tr("You and the player swap hands."),
        # Translators: An order: "Swap hands with an opponent." {target} has its preposition.
        lambda _, target: tr("swap hands {target}", target=target),
        form="with a player",
        targets=("an opponent",),
        harms=True,
        sign=Sign("trade", "#966410"),
        wordings=[(r"^swap hands\b", "trade")],
        rule=lambda game, player: game.trade(player),
    ),
    PlayerAction(
        "again",
        tr("Go again"),
        tr("You act once more, with no draw."),
        # Translators: An order, as in "Draw a card, then take an extra move."
        lambda *_: tr("take an extra move"),
        targets=("me",),
        sign=Sign("clockwise-rotation", "#c22f6b"),
        wordings=[(r"^(go again|take an extra move)$", "again")],
        reminder=tr("Make an extra move without drawing, {most} times in a turn at most.", most=MOST_AGAINS),
        rule=lambda game, player: game.give_extra_move(player),
    ),
)
