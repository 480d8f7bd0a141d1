"""A game with its house rules settled."""

from dataclasses import dataclass
from typing import Any

from cardwright.deck import Deck
from cardwright.engine.errors import RuleError
from cardwright.engine.options import Options
from cardwright.engine.spec import GameSpec, Paragraph
from cardwright.messages import Fix, Problem, Text, joined, tr


@dataclass(frozen=True, slots=True)
class Rules:
    spec: GameSpec[Any]
    options: Options

    def refusal(self, deck: Deck, seats: int) -> Problem | None:
        """Why this table cannot be dealt, with the fix; None if it can."""
        spec, options = self.spec, self.options
        if deck.is_battle and not spec.battle_deck:
            message = tr(
                "{deck} is a battle deck, which has no stats for {game}.", deck=deck.title, game=spec.title
            )
            return Problem(
                "needs-stat-deck", message, Fix(tr("Play Battle."), setting=("game",), values=("battle",))
            )
        if spec.battle_deck and not deck.is_battle:
            message = tr("{deck} has no characters to battle with.", deck=deck.title)
            return Problem(
                "needs-battle-deck",
                message,
                Fix(tr("Choose another game, or a battle deck."), setting=("game",)),
            )
        if seats not in spec.seats:
            message = tr(
                "{game} takes {least} to {most} players, not {players}.",
                game=spec.title,
                least=spec.seats[0],
                most=spec.seats[-1],
                players=seats,
            )
            return Problem("wrong-player-count", message)
        if options.dealer == "chosen" and options.dealer_seat >= seats:
            advice = tr("Set dealer_seat from 0 to {last}.", last=seats - 1)
            fix = Fix(
                terminal=advice,
                page=tr("Choose another dealer."),
                setting=("rules", spec.id, "dealer_seat"),
                values=tuple(range(seats)),
            )
            return Problem("empty-dealer-seat", tr("Nobody sits in the dealer's seat."), fix)
        return spec.refusal(deck, options, seats)

    def check(self, deck: Deck, seats: int) -> None:
        if problem := self.refusal(deck, seats):
            raise RuleError(problem)

    def seat_counts(self, deck: Deck) -> list[int]:
        """The numbers of players that can be dealt this deck."""
        return [seats for seats in self.spec.seats if self.refusal(deck, seats) is None]

    def notices(self, deck: Deck) -> list[Problem]:
        return list(self.spec.notices(deck, self.options))

    def how_to_play(self, deck: Deck | None = None) -> list[Paragraph]:
        paragraphs = self.spec.explain(self.options, deck)
        if deck and deck.own_rules:
            # Rules that are typed as a list seldom end in a full stop.
            own = (f"{rule}." if rule[-1:].isalnum() else rule for rule in deck.own_rules)
            paragraphs = [*paragraphs, Paragraph(tr("Our own rules"), joined(own))]
        if agreed := self._agreed():
            return [Paragraph(tr("Before you start"), joined(agreed)), *paragraphs]
        return paragraphs

    def _agreed(self) -> list[Text]:
        options, agreed = self.options, []
        if options.dealer == "rock-paper-scissors":
            agreed.append(tr("Play rock, paper, scissors for the deal."))
        if options.direction == "anticlockwise":
            agreed.append(tr('Play goes anticlockwise: read "right" for "left".'))
        if "round_limit" in options.changes():
            agreed.append(tr("After round {number} the best score wins.", number=options.round_limit))
        if options.stakes:
            agreed.append(tr("The stakes: {stakes}", stakes=options.stakes))
        return agreed
