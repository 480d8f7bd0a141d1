"""A report's figures in plain words, each with its mend. A simulated figure must clear its interval."""

from collections.abc import Iterator, Sequence

from cardwright.balance.measures import CardFigures, Finding, PlayFigures, Report, Variant
from cardwright.deck import Deck
from cardwright.engine import Rules
from cardwright.english import counted, listed, some_of

FEWEST_CARDS = 8
_LONG_MINUTES = 30
_TOO_MANY_UNFINISHED = 0.1
_TOO_MANY_TIES = 0.1
_PICK_OR_TUNE = "`cardwright pick` chooses a fair deck, and `cardwright tune` adjusts invented stats."


def drags(play: PlayFigures) -> bool:
    """Whether other house rules are worth searching for."""
    return _lasts_long(play) or play.unfinished.low > _TOO_MANY_UNFINISHED


def minutes_astray(variant: Variant, wanted: float) -> float:
    """How far its typical game is from a wanted length. 0 is near enough."""
    return max(0, abs(variant.play.minutes.median.value - wanted) - max(1, 0.25 * wanted))


def find(report: Report, deck: Deck, rules: Rules, remedy: Variant | None) -> tuple[Finding, ...]:
    """The gravest first. `remedy` is the best that a search of house rules found for a game that drags."""
    found = [
        *_size(report, deck),
        *_wanted_length(report),
        *_length(report, remedy),
        *_cards(report),
        *_stats(report, len(deck.cards)),
        *_deciding_cards(report, deck),
        *_luck(report, rules),
        *(Finding("notice", "note", str(notice), "") for notice in rules.notices(deck)),
    ]
    return tuple(sorted(found, key=lambda finding: finding.severity != "problem"))


def minutes(amount: float) -> str:
    return counted(max(1, round(amount)), "minute")


def _lasts_long(play: PlayFigures) -> bool:
    return play.minutes.median.low > _LONG_MINUTES or play.minutes.p90.low > 2 * _LONG_MINUTES


def _size(report: Report, deck: Deck) -> Iterator[Finding]:
    if len(deck.cards) < FEWEST_CARDS:
        text = f"With {len(deck.cards)} cards the deck is too small to judge: each card sways every figure."
        yield Finding("too-small", "problem", text, f"Add cards: {FEWEST_CARDS} at least, and 24 play well.")
    if len(report.stats) == 1:
        yield Finding(
            "one-stat", "problem", "With one stat there is nothing to choose.", "Add three or more."
        )


def _wanted_length(report: Report) -> Iterator[Finding]:
    if not report.wanted_minutes:
        return
    best, wanted = report.recommended[0], report.wanted_minutes
    median = best.play.minutes.median.value
    if not minutes_astray(best, wanted):
        text = f"For about {minutes(wanted)}, play with {best.name}."
        yield Finding("wanted-length", "note", text, f"A typical game then takes {minutes(median)}.")
    else:
        text = f"No house rules were found that make this game last {minutes(wanted)}."
        other = "more cards or another game" if median < wanted else "fewer cards, or set a round_limit"
        mend = f"The nearest is {minutes(median)}, with {best.name}. Try {other}."
        yield Finding("wanted-length", "problem", text, mend)


def _length(report: Report, remedy: Variant | None) -> Iterator[Finding]:
    play = report.play
    tried = remedy if remedy and remedy.flags else None
    if _lasts_long(play):
        median, long = play.minutes.median.value, play.minutes.p90.value
        if median > _LONG_MINUTES:
            text = f"Half of your games last over {minutes(int(median))}."
        else:
            text = f"One game in ten lasts over {minutes(int(long))}."
        mend = "Use fewer cards, or set a round_limit."
        if tried and not _lasts_long(tried.play):
            mend = f"Try {tried.name}: a typical game then takes {minutes(tried.play.minutes.median.value)}."
        yield Finding("long", "problem", text, mend)
    if play.unfinished.low > _TOO_MANY_UNFINISHED:
        how = "end in a stalemate" if "stalemate" in play.ended else "run to the round limit"
        mend = "No house rule that was tried cures it: change the deck, or the round_limit."
        if tried and tried.play.unfinished.high < play.unfinished.low:
            mend = f"Try {tried.name}, which brings that to {tried.play.unfinished.value:.0%}."
        yield Finding("unfinished", "problem", f"{play.unfinished.value:.0%} of games {how}.", mend)


def _cards(report: Report) -> Iterator[Finding]:
    if cards := [card for card in report.cards if card.unbeatable]:
        text = f"{_named(cards)} unbeatable: best or joint best on every stat."
        mend = f"Add a stat with another winner, or make one lowest-wins. {_PICK_OR_TUNE}"
        yield Finding("unbeatable", "problem", text, mend, tuple(card.id for card in cards))
    if cards := [card for card in report.cards if card.hopeless]:
        text = f"{_named(cards)} hopeless: no stat beats even half the other cards."
        mend = f"Add a stat that favours weak cards, or make one lowest-wins. {_PICK_OR_TUNE}"
        yield Finding("hopeless", "problem", text, mend, tuple(card.id for card in cards))


def _stats(report: Report, cards: int) -> Iterator[Finding]:
    stats = {stat.key: stat for stat in report.stats}
    told: list[str] = []
    for stat in report.stats:
        told.append(stat.key)
        if stat.dead:
            why = f"{stat.equal_pairs:.0%} of pairs of cards tie on it"
            why = why if stat.best_for or stat.equal_pairs > 0.25 else "it is no card's best"
            text, mend = (
                f"{stat.label} is a dead stat: {why}.",
                "Replace it with one on which the cards differ.",
            )
            yield Finding("dead-stat", "problem", text, mend, stats=(stat.key,))
        elif stat.blanks > cards / 4:
            text = f"{stat.label} is blank on {stat.blanks} of {cards} cards, and a blank always loses."
            yield Finding("blanks", "note", text, "Fill them in, or show another stat.", stats=(stat.key,))
        if echoes := [key for key in stat.alike if key not in told]:
            told += echoes
            names = listed(stats[key].label for key in (stat.key, *echoes))
            text = f"{names} say the same thing: they rank the cards almost alike."
            mend = "Keep one. Replace the rest, divide one by another, or make one lowest-wins."
            yield Finding("alike-stats", "problem", text, mend, stats=(stat.key, *echoes))
    if report.play.ties and report.play.ties.low > _TOO_MANY_TIES:
        worst = max(report.stats, key=lambda stat: stat.picked.value * stat.ties.value if stat.ties else 0)
        text = f"{report.play.ties.value:.0%} of rounds are ties, most often on {worst.label}."
        mend = f"Give {worst.label} finer values or a wider range, or replace it."
        yield Finding("ties", "problem", text, mend, stats=(worst.key,))


def _deciding_cards(report: Report, deck: Deck) -> Iterator[Finding]:
    fair = report.fair_share
    bar = fair + 0.4 * (1 - fair)
    rated = [(card.holder_wins, card) for card in report.cards if card.holder_wins and not card.unbeatable]
    strong = [(wins, card) for wins, card in rated if wins.low > bar]
    if not strong:
        return
    wins, card = max(strong, key=lambda each: each[0].value)
    text = f"Whoever is dealt {card.name} wins {wins.value:.0%} of games, not a fair {fair:.0%}."
    if deck.is_battle:
        mend = "Lower its amount, or add copies so that everyone gets one."
    elif deck.card[card.id].top:
        mend = "It is the top card: choose a gentler top_card rule, or try whittling."
    else:
        mend = "Give it a weakness, or add cards that rival it."
    yield Finding("deciding-card", "problem", text, mend, tuple(card.id for _, card in strong))


def _luck(report: Report, rules: Rules) -> Iterator[Finding]:
    fair, starter = report.fair_share, report.play.wins_by_place[0]
    unused = [key for key in rules.options.described() if key not in rules.options.changes()]
    if starter.low > fair + 0.1 or starter.high < fair - 0.1:
        text = f"Whoever starts wins {starter.value:.0%} of games, not a fair {fair:.0%}."
        mend = "Take turns to start" + (", or try picker=rotate." if "picker" in unused else ".")
        yield Finding("starter", "problem", text, mend)
    expert = report.skill.expert_wins
    if expert.high < fair + 0.07:
        text = f"Skill hardly matters: an expert wins {expert.value:.0%}; a fair share is {fair:.0%}."
        yield Finding(
            "little-skill", "note", text, "That suits small children. Longer games reward skill more."
        )
    if report.deal.decides.low > 0.6:
        same = report.deal.same_winner.value
        text = f"The deal decides: played again, it has the same winner {same:.0%} of the time."
        mend = "Try even_deal=true." if "even_deal" in unused else "Make the cards more alike in strength."
        yield Finding("deal", "note", text, mend)


def _named(cards: Sequence[CardFigures]) -> str:
    return f"{some_of((card.name for card in cards), 5)} {'are' if cards[1:] else 'is'}"
