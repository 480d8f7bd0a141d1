"""What a change of house rules means at the table, for someone who has never heard of the rule."""

from cardwright.deck import RuleValue
from cardwright.engine import Option, Options
from cardwright.messages import Text, joined, tr, trn

_CHOICES: dict[tuple[str, RuleValue], Text] = {
    ("won_cards", "aside"): tr(
        "Cards that you win go aside as your score, so each card is played only once."
    ),
    ("won_cards", "under"): tr("Cards that you win go under your pile, and are played again."),
    ("picker", "rotate"): tr("Players take turns to pick the stat, whoever won the last round."),
    ("picker", "winner"): tr("Whoever wins a round picks the next stat."),
    ("top_card", "off"): tr("The top card wins only by its numbers, like any other card."),
    ("top_card", "picker"): tr("The top card always wins when its holder picks the stat."),
    ("top_card", "always"): tr("The top card wins every round that it is in."),
    ("top_card", "beaten-by-a"): tr("The top card beats every card except the A cards."),
    ("tie", "any"): tr("A round is a tie when any two cards are equal, even if they are not the best."),
    ("tie", "best"): tr("A round is a tie only when the best cards are equal."),
    ("pickup", "shuffled"): tr("Cards that you win are shuffled before they go under your pile."),
    ("pickup", "winner-first"): tr("Cards that you win go under your pile in order, your own card first."),
    ("after_miss", "asked"): tr("If the player that you ask does not have the card, that player asks next."),
    ("after_miss", "next"): tr("If the player that you ask does not have the card, the next player asks."),
    ("match", "suit"): tr("A number card works only on a character of the same suit."),
    ("match", "colour"): tr("A number card works on any character of the same colour."),
    ("match", "any"): tr("A number card works on any character."),
}
"""An option's own help describes all its choices at once, and advice must describe one."""


def explain_change(before: Options, after: Options) -> Text:
    """A sentence for each rule that differs."""
    described = after.described()
    return joined(_meaning(described[key], value) for key, value in changed_rules(before, after).items())


def changed_rules(before: Options, after: Options) -> dict[str, RuleValue]:
    return {key: value for key, value in after.values().items() if value != getattr(before, key)}


def _meaning(option: Option, value: RuleValue) -> Text:
    if value is False or value is None:
        return tr("The rule “{rule}” is not used.", rule=option.label)
    if option.key == "pass_after":
        return trn(
            "After {count} win in a row, the next player picks.",
            "After {count} wins in a row, the next player picks.",
            int(value),
        )
    if option.key == "deal_cards":
        return trn("Each player gets only {count} card.", "Each player gets only {count} cards.", int(value))
    return _CHOICES.get((option.key, value), option.help)
