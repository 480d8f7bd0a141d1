"""How powers are played, in words: only the parts that a deck uses, and that its cards do not explain."""

from cardwright.deck import Deck
from cardwright.deck.parts import ACTIONS, ONCE, TRIGGERS, WHEN_ATTACKED, WITH_ATTACK
from cardwright.engine import Paragraph
from cardwright.games.battle.card_index import one_word_effect
from cardwright.games.battle.chain import MOST_POWERS_IN_A_CHAIN
from cardwright.messages import Text, joined, tr, trc


def explain_powers(deck: Deck) -> list[Paragraph]:
    roles = [card.battle for card in deck.cards if card.battle and not one_word_effect(card.battle)]
    powers = [power for role in roles for power in role.powers]
    actions = {step.action for power in powers for step in power.steps}
    weak, resistant = any(role.weak_to for role in roles), any(role.resists for role in roles)
    suits = [
        tr("Number cards of the suit that a character is weak to can always attack it, for double.")
        if weak
        else None,
        tr("Number cards of the suit that a character resists do half, rounded down.") if resistant else None,
    ]
    evolving = tr(
        "An evolution is never dealt face up. As your turn, put it on the character that it evolves from. It "
        "keeps the damage."
    )
    order = tr("Add boosts, then double, then count weakness or resistance, then armour, and last a shield.")
    changes = len(actions & {"boost", "double", "armour", "shield"}) + (weak or resistant)
    paragraphs = [
        Paragraph(tr("Powers"), _explain_triggers({power.when for power in powers}), ("play",)),
        Paragraph(tr("Weakness") if weak else tr("Resistance"), joined(suits)),
        Paragraph(tr("Evolving"), joined([evolving] * any(role.evolves_from for role in roles)), ("evolve",)),
        *(
            Paragraph(each.label, each.reminder)
            for each in ACTIONS.values()
            if each.reminder and each.name in actions
        ),
        Paragraph(trc("a heading of the rules", "Damage"), joined([order] * (changes > 1))),
    ]
    return [paragraph for paragraph in paragraphs if paragraph.text]


def _explain_triggers(used: set[str]) -> Text:
    told = []
    if used & {WITH_ATTACK, WHEN_ATTACKED}:
        told.append(tr("An attack is a number card, or a special that hits one enemy of your choice."))
    if WITH_ATTACK in used:
        told.append(tr("Only one card may be added to a move."))
    if ONCE in used:
        told.append(tr('A "once" power takes your turn. Mark it as used while the character stays in play.'))
    if any(TRIGGERS[when].automatic for when in used - {"always"}):
        told.append(
            tr(
                "Powers that act by themselves go round from the player whose turn it is, and stop after "
                "{most} in one move. The weakest character has the fewest hit points.",
                most=MOST_POWERS_IN_A_CHAIN,
            )
        )
    return joined(told)
