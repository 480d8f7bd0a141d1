"""A report's figures in plain words, each with its fix. `limits` says when a figure is a fault."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from cardwright.balance import limits
from cardwright.balance.measures import Finding, PlayFigures, Report, Variant
from cardwright.balance.rule_meanings import changed_rules, explain_change
from cardwright.deck import CardId, Deck, RuleValue
from cardwright.engine import Rules
from cardwright.messages import Text, by_medium, joined, listing, tr, trn, verbatim

FEWEST_CARDS = 8
_LEAST_SKILL = 0.07
_MOST_DECIDED_BY_DEAL = 0.6
_STREAK_CARDS = 5
_PICK_OR_TUNE = by_medium(
    terminal=tr("`cardwright pick` chooses a fair deck, and `cardwright tune` adjusts invented stats."),
    page=tr("Cardwright can also pick the best cards for you, or tune made-up numbers."),
)


def needs_other_rules(play: PlayFigures) -> bool:
    """Whether other house rules are worth searching for."""
    return limits.lasts_long(play) or limits.too_many_unfinished(play)


def skill_counts(report: Report) -> bool:
    return report.skill.expert_wins.high >= report.fair_share + _LEAST_SKILL


def rough_minutes(amount: float) -> Text:
    return trn("{count} minute", "{count} minutes", max(1, round(amount)))


def find(report: Report, deck: Deck, rules: Rules, remedy: Variant | None) -> tuple[Finding, ...]:
    """The most serious first. `remedy` is the best rules that were found for a game that is too long."""
    found = [
        *_size(report, deck),
        *_wanted_length(report, rules),
        *_length(report, rules, remedy if remedy and remedy.flags else None),
        *_cards(report),
        *_shut_outs(report, deck, rules),
        *_stats(report, len(deck.cards)),
        *_deciding_cards(report, deck, rules),
        *_luck(report, rules),
        *(Finding("notice", "note", notice.text, verbatim("")) for notice in rules.notices(deck)),
    ]
    return tuple(sorted(found, key=lambda finding: finding.severity != "problem"))


def _quoted(rules: Text) -> Text:
    """A page's labels have spaces and colons, so inside a sentence they need quotation marks."""
    return by_medium(terminal=rules, page=tr("“{name}”", name=rules))


def _advising(
    finding: Finding, rules: Rules, advised: Variant | Mapping[str, RuleValue], result: Text | None = None
) -> Finding:
    """Its fix goes on to name house rules and say what they mean. They are a variant, or changes."""
    present = rules.options
    if isinstance(advised, Variant):
        options, name = rules.spec.options().with_rules(advised.rules), advised.name
    else:
        options, name = present.with_rules(advised), listing(present.named(advised))
    count = len(changed_rules(present, options))
    advice = trn("Try the house rule {rules}.", "Try the house rules {rules}.", count, rules=_quoted(name))
    fix = joined([finding.fix, joined([advice, explain_change(present, options)]), result], "\n")
    return structs.replace(finding, fix=fix, rules=options.changes())


def _problem(kind: str, text: Text, fix: Text | None = None, cards: tuple[CardId, ...] = ()) -> Finding:
    return Finding(kind, "problem", text, fix or verbatim(""), cards)


def _typical_length(variant: Variant) -> Text:
    return tr("A typical game then takes {length}.", length=rough_minutes(variant.play.minutes.median.value))


def _size(report: Report, deck: Deck) -> Iterator[Finding]:
    if len(deck.cards) < FEWEST_CARDS:
        text = trn(
            "With {count} card the deck is too small to judge: each card changes every figure.",
            "With {count} cards the deck is too small to judge: each card changes every figure.",
            len(deck.cards),
        )
        yield _problem(
            "too-small", text, tr("Add cards: {least} at least, and 24 play well.", least=FEWEST_CARDS)
        )
    if len(report.stats) == 1:
        yield _problem("one-stat", tr("With one stat there is nothing to choose."), tr("Add three or more."))


def _wanted_length(report: Report, rules: Rules) -> Iterator[Finding]:
    if not report.wanted_minutes:
        return
    best, wanted = report.recommended[0], rough_minutes(report.wanted_minutes)
    median = best.play.minutes.median.value
    if not limits.minutes_off(best.play, report.wanted_minutes):
        text = tr("A game can last about {length}.", length=wanted)
        finding = Finding("wanted-length", "note", text, verbatim(""))
    else:
        text = tr("No house rules were found that make this game last {length}.", length=wanted)
        other = (
            tr("Use more cards, or play another game.") if median < report.wanted_minutes else _shorten(rules)
        )
        nearest = tr("The nearest is {length}.", length=rough_minutes(median))
        finding = _problem("wanted-length", text, joined([nearest, other]))
    if best.flags:
        yield _advising(finding, rules, best, _typical_length(best))
    elif finding.fix:
        yield finding
    else:
        yield structs.replace(finding, fix=joined([tr("Keep the present rules."), _typical_length(best)]))


def _shorten(rules: Rules) -> Text:
    return tr(
        "Use fewer cards, or set a {rule} so that the best score wins after so many rounds.",
        rule=_quoted(rules.options.name_of("round_limit")),
    )


def _length(report: Report, rules: Rules, tried: Variant | None) -> Iterator[Finding]:
    play = report.play
    if limits.lasts_long(play):
        median, long = play.minutes.median.value, play.minutes.p90.value
        if median > limits.LONG_MINUTES:
            text = tr("Half of your games last over {length}.", length=rough_minutes(int(median)))
        else:
            text = tr("One game in ten lasts over {length}.", length=rough_minutes(int(long)))
        if tried and not limits.lasts_long(tried.play):
            yield _advising(_problem("long", text), rules, tried, _typical_length(tried))
        else:
            yield _problem("long", text, _shorten(rules))
    if limits.too_many_unfinished(play):
        share = play.unfinished.value
        if "stalemate" in play.ended:
            text = tr("{share:.0%} of games end in a stalemate: nobody can win.", share=share)
        else:
            text = tr("{share:.0%} of games go on until the round limit stops them.", share=share)
        if tried and (unfinished := tried.play.unfinished).high < play.unfinished.low:
            result = tr("Then {share:.0%} of games are unfinished.", share=unfinished.value)
            yield _advising(_problem("unfinished", text), rules, tried, result)
        else:
            limit = _quoted(rules.options.name_of("round_limit"))
            fix = tr("No house rule that was tried fixes it: change the deck, or the {rule}.", rule=limit)
            yield _problem("unfinished", text, fix)


def _cards(report: Report) -> Iterator[Finding]:
    if cards := {card.id: card.name for card in report.cards if card.unbeatable}:
        text = trn(
            "{cards} is unbeatable: no card beats it on any stat.",
            "{cards} are unbeatable: no card beats them on any stat.",
            len(cards),
            cards=listing(cards.values(), most=5),
        )
        fix = tr(
            "Every card needs a weakness. Add a stat that another card wins, or let the lowest win on one."
        )
        yield _problem("unbeatable", text, joined([fix, _PICK_OR_TUNE]), tuple(cards))
    if cards := {card.id: card.name for card in report.cards if card.hopeless}:
        text = trn(
            "{cards} is hopeless: even its best stat beats fewer than half of the cards.",
            "{cards} are hopeless: even their best stats beat fewer than half of the cards.",
            len(cards),
            cards=listing(cards.values(), most=5),
        )
        fix = tr(
            "Every card needs a strength. Add a stat that suits weak cards, or let the lowest win on one."
        )
        yield _problem("hopeless", text, joined([fix, _PICK_OR_TUNE]), tuple(cards))


def _shut_outs(report: Report, deck: Deck, rules: Rules) -> Iterator[Finding]:
    if not (report.play.shut_outs and limits.too_many_shut_outs(report.play)):
        return
    cards = streak_cards(deck, rules)
    text = tr("In {share:.0%} of games, a player never gets to pick.", share=report.play.shut_outs.value)
    cause = tr(
        "The winner of a round picks again, and keeps winning with cards such as {cards}.",
        cards=listing(deck.card[card].name for card in cards[:3]),
    )
    if (cure := report.livelier) and cure.play.shut_outs:
        result = tr("Then everyone picks in {share:.0%} of games.", share=1 - cure.play.shut_outs.value)
        finding = _problem("shut-out", text, cause, cards)
        yield _advising(finding, rules, cure, joined([result, _typical_length(cure)]))
    else:
        fix = tr("No house rule that was tried fixes it: give each player more cards.")
        yield _problem("shut-out", text, fix, cards)


def streak_cards(deck: Deck, rules: Rules) -> tuple[CardId, ...]:
    """The few that are surest to win when their holder picks, and so to keep the pick."""
    ranking, top_wins = deck.ranking, rules.options.values().get("top_card", "off") != "off"

    def chance(card: CardId) -> tuple[float, float]:
        sure = top_wins and deck.card[card].top
        return 1 if sure else ranking.percentile[ranking.best_stat[card]][card], ranking.strength[card]

    return tuple(sorted(ranking.best_stat, key=chance, reverse=True)[:_STREAK_CARDS])


def _stats(report: Report, cards: int) -> Iterator[Finding]:
    stats = {stat.key: stat for stat in report.stats}
    told: list[str] = []
    for stat in report.stats:
        told.append(stat.key)
        if stat.dead:
            text = tr("{stat} is not worth picking: every card has a better stat.", stat=stat.label)
            if stat.best_for or stat.equal_pairs > 0.25:
                text = tr(
                    "{stat} is not worth picking: two cards tie on it {share:.0%} of the time.",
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
            text = tr("{stats} say the same thing: the same cards win on each.", stats=names)
            fix = tr("Keep one. Replace the rest, divide one by another, or let the lowest win on one.")
            yield Finding("alike-stats", "problem", text, fix, stats=(stat.key, *alike))
    if (ties := report.play.ties) and limits.too_many_ties(report.play):
        worst = max(report.stats, key=lambda stat: stat.picked.value * stat.ties.value if stat.ties else 0)
        text = tr("{share:.0%} of rounds are ties, most often on {stat}.", share=ties.value, stat=worst.label)
        fix = tr("Give fewer cards the same value for {stat}, or replace it.", stat=worst.label)
        yield Finding("ties", "problem", text, fix, stats=(worst.key,))


def _deciding_cards(report: Report, deck: Deck, rules: Rules) -> Iterator[Finding]:
    wins = {card.id: card.holder_wins for card in report.cards if not card.unbeatable}
    strong = {
        card: each.value for card, each in wins.items() if each and limits.is_deciding(each, report.players)
    }
    if not strong:
        return
    cards = tuple(sorted(strong, key=strong.__getitem__, reverse=True))
    card = deck.card[cards[0]]
    text = tr(
        "Whoever is dealt {card} wins {share:.0%} of games. An even chance is {fair:.0%}.",
        card=card.name,
        share=strong[card.id],
        fair=report.fair_share,
    )
    if card.top and rules.options.values().get("top_card", "off") != "off":
        finding = _problem("deciding-card", text, tr("It is the top card."), cards)
        yield _advising(finding, rules, {"top_card": "off"})
    elif deck.is_battle:
        fix = tr("Lower its amount, or add copies so that everyone gets one.")
        yield _problem("deciding-card", text, fix, cards)
    else:
        yield _problem("deciding-card", text, tr("Give it a weakness, or add cards that can beat it."), cards)


def _luck(report: Report, rules: Rules) -> Iterator[Finding]:
    play, values = report.play, rules.options.values()
    if limits.starting_matters(play):
        text = tr(
            "Whoever starts wins {share:.0%} of games. An even chance is {fair:.0%}.",
            share=play.wins_by_place[0].value,
            fair=report.fair_share,
        )
        finding = _problem("starter", text, tr("Take turns to start."))
        if (cure := report.livelier) and not limits.starting_matters(cure.play):
            result = tr("Then the starter wins {share:.0%}.", share=cure.play.wins_by_place[0].value)
            finding = _advising(_problem("starter", text), rules, cure, result)
        # Where won cards are played again, picking in turn makes a game many times as long.
        elif values.get("picker") == "winner" and values.get("won_cards") != "under":
            finding = _advising(finding, rules, {"picker": "rotate"})
        yield finding
    if not skill_counts(report):
        text = tr("Luck counts for more than skill.")
        fix = tr(
            "An expert wins {share:.0%} of games, so small children have a good chance too.",
            share=report.skill.expert_wins.value,
        )
        yield Finding("little-skill", "note", text, joined([fix, tr("Longer games reward skill more.")]))
    if report.deal.decides.low > _MOST_DECIDED_BY_DEAL:
        text = tr(
            "The deal decides: with the same cards, the same player wins again {share:.0%} of the time.",
            share=report.deal.same_winner.value,
        )
        finding = Finding("deal", "note", text, tr("Make the cards more alike in strength."))
        yield _advising(finding, rules, {"even_deal": True}) if values.get("even_deal") is False else finding
