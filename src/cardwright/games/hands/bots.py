"""The bots of hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.deck import CardId
from cardwright.engine import Briefing, Event
from cardwright.games.hands.masks import Mask, masks_of
from cardwright.games.hands.memory import CardCount, HandGuesser
from cardwright.games.hands.options import HandsOptions
from cardwright.games.hands.playout import Playout, TrickState
from cardwright.games.hands.types import Answer, HandsMove, HandsView, Lead


class CasualBot:
    """Leads its best-ranked card and stat. Answers with its weakest card that is ahead, else its weakest."""

    def __init__(self, briefing: Briefing[HandsOptions]) -> None:
        self._ranking = briefing.deck.ranking

    def choose(self, view: HandsView, moves: Sequence[HandsMove], events: Sequence[Event]) -> HandsMove:
        ranking = self._ranking
        cards = [card for card in view.hand if card != view.resting]
        if not view.calls:
            best = max(cards, key=lambda card: ranking.percentile[ranking.best_stat[card]][card])
            return Lead(best, ranking.best_stat[best])
        rank, to_beat = ranking.rank[view.calls[0].stat], max([call.rank for call in view.calls])
        ahead = [card for card in cards if rank[card] > to_beat]
        return Answer(min(ahead or cards, key=ranking.strength.__getitem__))


_MOST_LEADS = 5
_MOST_TRICKS = 7
_CARDS_PLAYED = 756
"""In all the playouts of one move that stays in the running. It bounds the time to think."""
_MOST_GUESSES = 60
_WIN = 12
"""What finishing ahead is worth, in cards, beside the margin."""


@dataclass(slots=True)
class CandidateMove:
    move: HandsMove
    standing: TrickState
    """How the move leaves the trick."""
    result: int = 0


class ExpertBot:
    """Counts cards, guesses the unseen hands many times over, and plays each likely move out in them."""

    def __init__(self, briefing: Briefing[HandsOptions]) -> None:
        self._seat, self._options, self._random = briefing.seat, briefing.options, briefing.random
        self._ranking = briefing.deck.ranking
        self._masks = masks_of(briefing.deck)
        self._count = CardCount(self._masks, briefing.seat, briefing.seats)

    def choose(self, view: HandsView, moves: Sequence[HandsMove], events: Sequence[Event]) -> HandsMove:
        self._count.note(events)
        if len(moves) == 1:
            return moves[0]
        guesser = HandGuesser(self._masks, self._count, view)
        cards = sorted([card for card in view.hand if card != view.resting], key=self._masks.bit.__getitem__)
        if view.calls:
            return self._best_by_playouts(self._answers(cards, view, guesser), view, guesser)
        return self._best_by_playouts(self._leads(cards, view, guesser), view, guesser)

    def _leads(self, cards: list[CardId], view: HandsView, guesser: HandGuesser) -> list[CandidateMove]:
        """Each card on the stat where fewest can beat it; of a big hand, those that win most cheaply."""
        masks, rank, rated = self._masks, self._ranking.rank, []
        others = sum(self._count.known, guesser.unseen) & ~self._count.known[self._seat]
        for card in cards:
            dangers, key = min(
                ((others & masks.stat[key].above[rank[key][card]]).bit_count(), key)
                for key in self._ranking.pickable[card]
            )
            holds = (1 - dangers / (others.bit_count() + 1)) ** (sum(view.hands) - len(view.hand))
            rated.append((holds - masks.worth[card], card, key))
        return [
            CandidateMove(
                Lead(card, key), TrickState(masks.stat[key], rank[key][card], self._seat, masks.bit[card])
            )
            for _, card, key in sorted(rated, reverse=True)[:_MOST_LEADS]
        ]

    def _answers(self, cards: list[CardId], view: HandsView, guesser: HandGuesser) -> list[CandidateMove]:
        """The cheapest few ways to go ahead, tie or give way, and the surest way to stay ahead."""
        key, best = view.calls[0].stat, max([call.rank for call in view.calls])
        stat, rank = self._masks.stat[key], self._ranking.rank[key]
        first, *level = [call.seat for call in view.calls if call.rank == best]
        unchanged = TrickState(stat, best, None if level else first, guesser.face_down[first])
        ahead = [card for card in cards if rank[card] > best]
        surest = [max(ahead, key=rank.__getitem__)] if ahead and view.order[-1] != self._seat else []
        standings = {
            card: TrickState(stat, rank[card], self._seat, self._masks.bit[card])
            for card in ahead[:2] + surest
        }
        standings |= dict.fromkeys(
            [card for card in cards if rank[card] == best][:1], unchanged._replace(winner=None)
        )
        standings |= dict.fromkeys([card for card in cards if rank[card] < best][:2], unchanged)
        return [CandidateMove(Answer(card), standing) for card, standing in standings.items()]

    def _best_by_playouts(
        self, candidates: list[CandidateMove], view: HandsView, guesser: HandGuesser
    ) -> HandsMove:
        """Try the moves in the same worlds, dropping the worst now and then."""
        seat, bit = self._seat, self._masks.bit
        resting: Mask = bit[view.resting] if view.resting else 0
        tricks = _MOST_TRICKS if self._options.winner_remains else min(len(view.hand), _MOST_TRICKS)
        playout = Playout(self._options, view, resting, tricks)
        worlds = min(_CARDS_PLAYED // (tricks * len(view.order)), _MOST_GUESSES) if candidates[1:] else 0
        for world in range(1, worlds + 1):
            dealt, leads = guesser.deal(self._random)
            for candidate in candidates:
                hands = dealt.copy()
                hands[seat] ^= bit[candidate.move.card]
                scores = playout.scores(candidate.standing, hands, leads)
                margin = scores.pop(seat) - max(scores)
                candidate.result += margin + _WIN * ((margin > 0) - (margin < 0))
            if world % (worlds // 6) == 0 and len(candidates) > 2:
                candidates.remove(min(candidates, key=lambda candidate: candidate.result))
        return max(candidates, key=lambda candidate: candidate.result).move
