"""What a fair deck is, and which of those goals a deck misses."""

from cardwright.balance.fairness import MOST_TIES, fairness
from cardwright.deck import Deck
from cardwright.messages import (
    Text,
    listing,
    tr,
)


def unmet_goals(deck: Deck) -> list[Text]:
    """A sentence for each."""
    fair = fairness(deck)

    def cards(ids: tuple[str, ...]) -> Text:
        return listing((deck.card[card].name for card in ids), most=7)

    unmet = []
    if fair.unbeatable:
        unmet.append(tr("Unbeatable: {cards}.", cards=cards(fair.unbeatable)))
    if fair.hopeless:
        unmet.append(tr("Hopeless: {cards}.", cards=cards(fair.hopeless)))
    if fair.dead:
        dead = listing(deck.stat[key].label for key in fair.dead)
        unmet.append(tr("No card's best, or mostly tied: {stats}.", stats=dead))
    alike = (listing(deck.stat[key].label for key in pair) for pair in fair.alike)
    unmet += [tr("{stats} say the same thing.", stats=stats) for stats in alike]
    if fair.ties >= MOST_TIES:
        unmet.append(
            tr(
                "Two cards tie {share:.1%} of the time; the goal is under {most:.0%}.",
                share=fair.ties,
                most=MOST_TIES,
            )
        )
    return unmet
