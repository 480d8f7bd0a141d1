"""What a report comes to, in words for someone who reads nothing else."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import Struct

from cardwright.balance import limits
from cardwright.balance.faults import UNFAIR
from cardwright.balance.findings import rough_minutes, skill_counts
from cardwright.balance.measures import Report
from cardwright.messages import Text, joined, tr, trn

Tone = Literal["good", "mixed", "bad"]

_ENOUGH_GAMES = 200
_RARE_COMEBACKS = 0.1
_FAULTS: tuple[tuple[set[str], Tone, Text], ...] = (
    ({"too-small", "one-stat"}, "mixed", tr("This deck is too small to judge.")),
    ({*UNFAIR, "overpowered", "useless", "loop"} - {"shut-out"}, "bad", tr("This deck is not fair yet.")),
    ({"shut-out"}, "bad", tr("Too often, a player gets no turn.")),
    ({"unfinished"}, "bad", tr("Too many games do not end.")),
    ({"long"}, "mixed", tr("Games take too long.")),
)
"""Kinds of finding, with the verdict that they bring. The first that applies is given."""


class Fact(Struct, frozen=True):
    title: Text
    text: Text


class Verdict(Struct, frozen=True):
    """Jobs store it, so a new field needs a default."""

    tone: Tone
    title: Text
    text: Text
    facts: tuple[Fact, ...] = ()


def verdict_on(report: Report) -> Verdict:
    problems = [each.kind for each in report.shown_findings if each.severity == "problem"]
    games = report.play.source.games
    played = trn("Bots played {count:,} game.", "Bots played {count:,} games.", games)
    found = tr("Nothing needs fixing.")
    if problems:
        found = trn("There is {count} thing to fix.", "There are {count} things to fix.", len(problems))
    doubt = tr("So few games can miss a problem.") if games < _ENOUGH_GAMES else None
    tone, title = judgement(problems, lively=report.play.shut_outs is not None)
    return Verdict(tone, title, joined([played, found, doubt]), tuple(_facts(report)))


def judgement(problems: Collection[str], *, lively: bool) -> tuple[Tone, Text]:
    """From the kinds of problem. `lively` says whether that was measured."""
    if not problems:
        return "good", tr("This deck is fair and lively.") if lively else tr("This deck is fair.")
    found = ((tone, title) for kinds, tone, title in _FAULTS if not kinds.isdisjoint(problems))
    return next(found, ("mixed", tr("Games do not have the length that you want.")))


def _facts(report: Report) -> Iterator[Fact]:
    play = report.play
    typical, long = (rough_minutes(each.value) for each in (play.minutes.median, play.minutes.p90))
    spread = tr("One game in ten takes over {length}.", length=long)
    yield Fact(
        tr("About {length} a game", length=typical),
        tr("Nearly all games are about this long.") if long == typical else spread,
    )
    if play.shut_outs and limits.too_many_shut_outs(play):
        text = tr("In {share:.0%} of games, a player never gets to pick.", share=play.shut_outs.value)
        yield Fact(tr("Some players only watch"), text)
    elif play.shut_outs:
        text = tr("In {share:.0%} of games, every player gets to pick.", share=1 - play.shut_outs.value)
        yield Fact(tr("Players get to choose"), text)
    expert = report.skill.expert_wins.value
    yield Fact(
        tr("Good choices pay off") if skill_counts(report) else tr("Mostly luck"),
        tr("A player who thinks hard wins {share:.0%} of games against casual players.", share=expert),
    )
    if play.comebacks:
        rare = play.comebacks.value < _RARE_COMEBACKS
        yield Fact(
            tr("The leader usually stays ahead") if rare else tr("Comebacks happen"),
            tr("In {share:.0%} of games, the winner was once far behind.", share=play.comebacks.value),
        )
