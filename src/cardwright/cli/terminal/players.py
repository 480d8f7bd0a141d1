"""Who sits at the table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardwright.engine import Player, Rules
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, shortened, tr, trn

_LONGEST_NAME = 30


def seat_players(rules: Rules, people: str | None, bots: str | None) -> list[Player]:
    """From `--players` and `--bots`. By default one person, and casual bots to make up the number."""
    names = ["Player"] if people is None else _split(people)
    kinds = ["casual"] * (rules.spec.seats[0] - len(names)) if bots is None else _split(bots.lower())
    for kind in kinds:
        rules.spec.bot(kind)
    players = [*map(Player, names), *_named_bots(kinds)]
    counts = Counter(player.name.casefold() for player in players)
    for name in (player.name for player in players):
        if counts[name.casefold()] > 1:
            message = tr('Two players are called "{name}".', name=name)
            raise CardwrightError(
                Problem("player-name-taken", message, Fix(terminal=tr("Give --players a name for each.")))
            )
        if len(name) > _LONGEST_NAME:
            message = tr('"{name}" is too long.', name=shortened(name, _LONGEST_NAME))
            advice = trn("Keep names to {count} letter.", "Keep names to {count} letters.", _LONGEST_NAME)
            raise CardwrightError(Problem("bad-player-name", message, Fix(advice)))
    return players


def _named_bots(kinds: Sequence[str]) -> Iterator[Player]:
    """Lettered, since a numbered name would run into the counts that are drawn after it."""
    for at, kind in enumerate(kinds):
        letter = chr(ord("A") + kinds[:at].count(kind))
        yield Player(f"{kind.capitalize()} {letter if kinds.count(kind) > 1 else 'bot'}", kind)


def _split(names: str) -> list[str]:
    return [" ".join(name.split()) for name in names.split(",") if name.strip()]
