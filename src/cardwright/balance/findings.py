"""A report's figures in plain words, each with its fix. A simulated figure must clear its interval."""

from collections.abc import Iterator

from cardwright.balance.measures import Finding, PlayFigures, Report, Variant
from cardwright.deck import Deck
from cardwright.engine import Rules
from cardwright.messages import (
    Text,
    by_medium,
    joined,
    listing,
    tr,
    trn,
    verbatim,
)

FEWEST_CARDS = 8
_LONG_MINUTES = 30
_TOO_MANY_UNFINISHED = 0.1
_TOO_MANY_TIES = 0.1
_PICK_OR_TUNE = by_medium(
    terminal=tr("`cardwright pick` chooses a fair deck, and `cardwright tune` adjusts invented stats."),
    page=tr("Cardwright can also pick the best cards for you, or tune made-up numbers."),
)


def needs_other_rules(play: PlayFigures) -> bool:
    """Whether other house rules are worth searching for."""
    return _lasts_long(play) or play.unfinished.low > _TOO_MANY_UNFINISHED


def minutes_off(variant: Variant, wanted: float) -> float:
    """How far its typical game is from a wanted length. 0 is near enough."""
    return max(0, abs(variant.play.minutes.median.value - wanted) - max(1, 0.25 * wanted))


def find(report: Report, deck: Deck, rules: Rules, remedy: Variant | None) -> tuple[Finding, ...]:
    """The most serious first. `remedy` is the best rules that were found for a game that is too long."""
    found = [
        *_size(report, deck),
        *_wanted_length(report, rules),
        *_length(report, rules, remedy),
        *_cards(report),
        *_stats(report, len(deck.cards)),
        *_deciding_cards(report, deck, rules),
        *_luck(report, rules),
        *(Finding("notice", "note", notice.text, verbatim("")) for notice in rules.notices(deck)),
    ]
    return tuple(sorted(found, key=lambda finding: finding.severity != "problem"))


def _minutes(amount: float) -> Text:
    return trn("{count} minute", "{count} minutes", max(1, round(amount)))


def _quoted(rules: Text) -> Text:
    """A page's labels have spaces and colons, so inside a sentence they need quotation marks."""
    return by_medium(terminal=rules, page=tr("“{name}”", name=rules))


def _lasts_long(play: PlayFigures) -> bool:
    return play.minutes.median.low > _LONG_MINUTES or play.minutes.p90.low > 2 * _LONG_MINUTES


def _size(report: Report, deck: Deck) -> Iterator[Finding]:
    if len(deck.cards) < FEWEST_CARDS:
        text = trn(
            "With {count} card the deck is too small to judge: each card changes every figure.",
            "With {count} cards the deck is too small to judge: each card changes every figure.",
            len(deck.cards),
        )
        fix = tr("Add cards: {least} at least, and 24 play well.", least=FEWEST_CARDS)
        yield Finding("too-small", "problem", text, fix)
    if len(report.stats) == 1:
        yield Finding(
            "one-stat", "problem", tr("With one stat there is nothing to choose."), tr("Add three or more.")
        )


def _wanted_length(report: Report, rules: Rules) -> Iterator[Finding]:
    if not report.wanted_minutes:
        return
    best, wanted = report.recommended[0], _minutes(report.wanted_minutes)
    median, name = best.play.minutes.median.value, _quoted(best.name)
    if not minutes_off(best, report.wanted_minutes):
        text = tr("For about {length}, play with the present rules.", length=wanted)
        if best.flags:
            text = tr("For about {length}, play with {rules}.", length=wanted, rules=name)
        yield Finding(
            "wanted-length", "note", text, tr("A typical game then takes {length}.", length=_minutes(median))
        )
        return
    text = tr("No house rules were found that make this game last {length}.", length=wanted)
    nearest = tr("The nearest is {length}, with the present rules.", length=_minutes(median))
    if best.flags:
        nearest = tr("The nearest is {length}, with {rules}.", length=_minutes(median), rules=name)
    advice = tr("Try more cards or another game.") if median < report.wanted_minutes else _shorten(rules)
    yield Finding("wanted-length", "problem", text, joined([nearest, advice]))


def _shorten(rules: Rules) -> Text:
    return tr("Use fewer cards, or set a {rule}.", rule=_quoted(rules.options.name_of("round_limit")))


def _length(report: Report, rules: Rules, remedy: Variant | None) -> Iterator[Finding]:
    play = report.play
    tried = remedy if remedy and remedy.flags else None
    if _lasts_long(play):
        median, long = play.minutes.median.value, play.minutes.p90.value
        if median > _LONG_MINUTES:
            text = tr("Half of your games last over {length}.", length=_minutes(int(median)))
        else:
            text = tr("One game in ten lasts over {length}.", length=_minutes(int(long)))
        fix = _shorten(rules)
        if tried and not _lasts_long(tried.play):
            length = _minutes(tried.play.minutes.median.value)
            fix = tr(
                "Try {rules}: a typical game then takes {length}.", rules=_quoted(tried.name), length=length
            )
        yield Finding("long", "problem", text, fix)
    if play.unfinished.low > _TOO_MANY_UNFINISHED:
        if "stalemate" in play.ended:
            text = tr("{share:.0%} of games end in a stalemate.", share=play.unfinished.value)
        else:
            text = tr("{share:.0%} of games run to the round limit.", share=play.unfinished.value)
        limit = _quoted(rules.options.name_of("round_limit"))
        fix = tr("No house rule that was tried fixes it: change the deck, or the {rule}.", rule=limit)
        if tried and (unfinished := tried.play.unfinished).high < play.unfinished.low:
            fix = tr(
                "Try {rules}, which brings that to {share:.0%}.",
                rules=_quoted(tried.name),
                share=unfinished.value,
            )
        yield Finding("unfinished", "problem", text, fix)


def _cards(report: Report) -> Iterator[Finding]:
    if cards := {card.id: card.name for card in report.cards if card.unbeatable}:
        text = trn(
            "{cards} is unbeatable: best or joint best on every stat.",
            "{cards} are unbeatable: best or joint best on every stat.",
            len(cards),
            cards=listing(cards.values(), most=5),
        )
        fix = tr("Add a stat with another winner, or make one lowest-wins.")
        yield Finding("unbeatable", "problem", text, joined([fix, _PICK_OR_TUNE]), tuple(cards))
    if cards := {card.id: card.name for card in report.cards if card.hopeless}:
        text = trn(
            "{cards} is hopeless: no stat beats even half the other cards.",
            "{cards} are hopeless: no stat beats even half the other cards.",
            len(cards),
            cards=listing(cards.values(), most=5),
        )
        fix = tr("Add a stat that favours weak cards, or make one lowest-wins.")
        yield Finding("hopeless", "problem", text, joined([fix, _PICK_OR_TUNE]), tuple(cards))


def _stats(report: Report, cards: int) -> Iterator[Finding]:
    stats = {stat.key: stat for stat in report.stats}
    told: list[str] = []
    for stat in report.stats:
        told.append(stat.key)
        if stat.dead:
            text = tr("{stat} is a dead stat: it is no card's best.", stat=stat.label)
            if stat.best_for or stat.equal_pairs > 0.25:
                text = tr(
                    "{stat} is a dead stat: {share:.0%} of pairs of cards tie on it.",
                    stat=stat.label,
                    share=stat.equal_pairs,
                )
            fix = tr("Replace it with one on which the cards differ.")
            yield Finding("dead-stat", "problem", text, fix, stats=(stat.key,))
        elif stat.blanks > cards / 4:
            text = trn(
                "{stat} is blank on {blanks} of {count} card, and a blank always loses.",
                "{stat} is blank on {blanks} of {count} cards, and a blank always loses.",
                cards,
                stat=stat.label,
                blanks=stat.blanks,
            )
            yield Finding(
                "blanks", "note", text, tr("Fill them in, or show another stat."), stats=(stat.key,)
            )
        if alike := [key for key in stat.alike if key not in told]:
            told += alike
            names = listing(stats[key].label for key in (stat.key, *alike))
            text = tr("{stats} say the same thing: they rank the cards almost alike.", stats=names)
            fix = tr("Keep one. Replace the rest, divide one by another, or make one lowest-wins.")
            yield Finding("alike-stats", "problem", text, fix, stats=(stat.key, *alike))
    if (ties := report.play.ties) and ties.low > _TOO_MANY_TIES:
        worst = max(report.stats, key=lambda stat: stat.picked.value * stat.ties.value if stat.ties else 0)
        text = tr("{share:.0%} of rounds are ties, most often on {stat}.", share=ties.value, stat=worst.label)
        fix = tr("Give {stat} finer values or a wider range, or replace it.", stat=worst.label)
        yield Finding("ties", "problem", text, fix, stats=(worst.key,))


def _deciding_cards(report: Report, deck: Deck, rules: Rules) -> Iterator[Finding]:
    fair = report.fair_share
    bar = fair + 0.4 * (1 - fair)
    rated = [(card.holder_wins, card) for card in report.cards if card.holder_wins and not card.unbeatable]
    strong = [(wins, card) for wins, card in rated if wins.low > bar]
    if not strong:
        return
    wins, card = max(strong, key=lambda each: each[0].value)
    text = tr(
        "Whoever is dealt {card} wins {share:.0%} of games, not a fair {fair:.0%}.",
        card=card.name,
        share=wins.value,
        fair=fair,
    )
    if deck.is_battle:
        fix = tr("Lower its amount, or add copies so that everyone gets one.")
    elif deck.card[card.id].top and "top_card" in rules.options.described():
        rule = _quoted(rules.options.name_of("top_card"))
        fix = tr("It is the top card: choose a gentler {rule} rule, or try whittling.", rule=rule)
    else:
        fix = tr("Give it a weakness, or add cards that rival it.")
    yield Finding("deciding-card", "problem", text, fix, tuple(card.id for _, card in strong))


def _luck(report: Report, rules: Rules) -> Iterator[Finding]:
    fair, starter, changed = report.fair_share, report.play.wins_by_place[0], rules.options.changes()
    unused = {key: option for key, option in rules.options.described().items() if key not in changed}
    if starter.low > fair + 0.1 or starter.high < fair - 0.1:
        text = tr(
            "Whoever starts wins {share:.0%} of games, not a fair {fair:.0%}.", share=starter.value, fair=fair
        )
        fix = tr("Take turns to start.")
        if "picker" in unused:
            fix = tr("Take turns to start, or try {rules}.", rules=_quoted(unused["picker"].set_to("rotate")))
        yield Finding("starter", "problem", text, fix)
    expert = report.skill.expert_wins
    if expert.high < fair + 0.07:
        text = tr(
            "Skill hardly matters: an expert wins {share:.0%}; a fair share is {fair:.0%}.",
            share=expert.value,
            fair=fair,
        )
        yield Finding(
            "little-skill", "note", text, tr("That suits small children. Longer games reward skill more.")
        )
    if report.deal.decides.low > 0.6:
        same = report.deal.same_winner.value
        text = tr(
            "The deal decides: played again, it has the same winner {share:.0%} of the time.", share=same
        )
        fix = tr("Make the cards more alike in strength.")
        if "even_deal" in unused:
            fix = tr("Try {rules}.", rules=_quoted(unused["even_deal"].set_to(True)))
        yield Finding("deal", "note", text, fix)
