"""Loopholes in words for a child, each with its example game and the change that fixes it."""

from cardwright.balance.card_changes import changed_numbers
from cardwright.balance.holder_games import HOLDER, open_holder_game
from cardwright.balance.loopholes import Loophole, Remedy
from cardwright.balance.measures import CardChange, ExampleGame, Finding, Report
from cardwright.balance.series import Series
from cardwright.deck import Deck
from cardwright.engine import Player, Record, play_out
from cardwright.games import GAMES
from cardwright.messages import Text, joined, listing, tr, trn, verbatim


def loophole_finding(loophole: Loophole, series: Series) -> Finding:
    names = [series.deck.card[card].name for card in loophole.cards]
    text, game, remedy = _what_happens(loophole, names), loophole.games[0], loophole.remedy
    if (players := len(series.bots)) > 2 and (remedy or loophole.kind in ("overpowered", "useless")):
        fair = trn(
            "With {count} player, a fair share of the wins is {share:.0%}.",
            "With {count} players, a fair share of the wins is {share:.0%}.",
            players,
            share=1 / players,
        )
        text = joined([text, fair])
    example = ExampleGame(series.seed, game.number, game.card)
    if remedy is None:
        fix = tr("Try another power for {card}, or take the card out.", card=names[0])
        return Finding(loophole.kind, "problem", text, fix, loophole.cards, example=example)
    change = CardChange(
        card=loophole.cards[0],
        amount=remedy.after.amount,
        effect=remedy.after.effect_text,
        numbers=tuple(changed_numbers(remedy.before, remedy.after) or ()),
        holder_wins=remedy.trial.wins,
        games=len(remedy.trial.games),
    )
    fix = joined([_what_to_change(remedy, change, names[0]), _what_is_cured(loophole.kind, remedy)])
    return Finding(loophole.kind, "problem", text, fix, loophole.cards, example=example, change=change)


def example_record(deck: Deck, report: Report, example: ExampleGame) -> Record:
    """Play the example again from its seed. The first player holds its card."""
    options = GAMES[report.game].options().with_rules(report.rules)
    series = Series(deck, report.game, options, ("casual",) * report.players, example.seed)
    if example.card:
        match, bots = open_holder_game(series, example.card, example.number)
    else:
        match, bots = series.open(example.number)
    play_out(match, bots)
    return Record.of(match, [Player(f"Bot {seat - HOLDER + 1}", "casual") for seat in range(report.players)])


def _what_happens(loophole: Loophole, names: list[str]) -> Text:
    trial, card = loophole.trial, names[0]
    match loophole.kind:
        case "overpowered":
            return tr(
                "{card} is too strong: whoever starts with it wins {share:.0%} of games.",
                card=card,
                share=trial.wins.value,
            )
        case "useless" if trial.compared:
            return trn(
                "{card} hardly ever helps: playing it made the difference in {helped} of {count} game.",
                "{card} hardly ever helps: playing it made the difference in {helped} of {count} games.",
                trial.compared,
                card=card,
                helped=trial.rescued,
            )
        case "useless":
            return tr(
                "{card} is too weak: whoever starts with it wins only {share:.0%} of games.",
                card=card,
                share=trial.wins.value,
            )
        case "loop":
            return trn(
                "{cards} can go on and on, until the rules have to stop it.",
                "{cards} can go on and on together, until the rules have to stop them.",
                len(names),
                cards=listing(names),
            )
        case "shut-out":
            return tr("With {cards}, a player can win before anyone else has had a go.", cards=listing(names))
        case _:
            return tr(
                "With {card} in play, {share:.0%} of games get stuck and nobody can finish them.",
                card=card,
                share=trial.stalls.value,
            )


def _what_to_change(remedy: Remedy, change: CardChange, card: str) -> Text:
    before, after, wins = remedy.before, remedy.after, change.holder_wins.value
    if len(change.numbers) == 1:
        [(old, new)] = change.numbers
        if after.kind == "character" and after.amount != before.amount:
            return trn(
                "With {count} hit point instead of {old}, its holder wins {share:.0%}.",
                "With {count} hit points instead of {old}, its holder wins {share:.0%}.",
                new,
                old=old,
                share=wins,
            )
        return tr("With {new} instead of {old}, its holder wins {share:.0%}.", new=new, old=old, share=wins)
    if not after.powers:
        return tr("If {card} has no power, its holder wins {share:.0%}.", card=card, share=wins)
    sentences = [tr("Change {card} to “{power}”", card=card, power=after.explain())]
    if after.kind == "character" and after.amount and after.amount != before.amount:
        sentences.append(trn("Give it {count} hit point.", "Give it {count} hit points.", after.amount))
    return joined([*sentences, tr("Then its holder wins {share:.0%}.", share=wins)])


def _what_is_cured(kind: str, remedy: Remedy) -> Text:
    games = len(remedy.trial.games)
    if kind in ("loop", "shut-out"):
        return trn(
            "It did not happen again in {count} game.", "It did not happen again in {count} games.", games
        )
    if kind == "unfinished":
        return tr("Only {share:.0%} of games get stuck.", share=remedy.trial.stalls.value)
    return verbatim("")
