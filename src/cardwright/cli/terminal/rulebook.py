"""The games and their rules, for reading."""

from collections.abc import Iterable
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal.chooser import KEY_STYLE
from cardwright.deck import Deck, RuleValue
from cardwright.engine import GameSpec, Option, Rules
from cardwright.games import GAMES
from cardwright.messages import listing


def all_games() -> list[RenderableType]:
    rows: list[tuple[Text, RenderableType]] = []
    for spec in GAMES.values():
        rows.append((Text(spec.id, KEY_STYLE), f"{spec.about} {_players(spec)}."))
        rows += [
            (Text(f"  {name}", "cyan"), Text(str(each.about), "dim")) for name, each in spec.presets.items()
        ]
    return [_beside(rows), "", "`cardwright rules NAME` explains a game or a preset, with its house rules."]


def one_game(rules: Rules, deck: Deck | None) -> list[RenderableType]:
    spec, values = rules.spec, rules.options.values()
    described = rules.options.described()
    options = [(Text(key, KEY_STYLE), _option(option, values[key])) for key, option in described.items()]
    presets = [(Text(name, KEY_STYLE), str(preset.about)) for name, preset in spec.presets.items()]
    return [
        Text.assemble(
            (str(spec.title), "bold underline"), f"  {_players(spec)}. Bots: {listing(spec.bots)}."
        ),
        "",
        how_to_play(rules, deck),
        *(Text(str(notice), "yellow") for notice in (rules.notices(deck) if deck else ())),
        _heading("House rules", "--rule KEY=VALUE"),
        _beside(options),
        _heading("Presets", "--game NAME"),
        _beside(presets),
    ]


def how_to_play(rules: Rules, deck: Deck | None) -> RenderableType:
    return _beside((Text(str(each.heading), "bold"), str(each.text)) for each in rules.how_to_play(deck))


def _option(option: Option, value: RuleValue) -> Text:
    text = Text.assemble((f"{option.label}. ", "bold"), str(option.help))
    now = option.written(value)
    for name, meaning in option.choices.items():
        text.append(f"\n{'●' if name == now else '○'} {name}", "cyan").append(f"  {meaning}", "dim")
    if not option.choices:
        text.append(f"\n● {now or 'none'}", "cyan").append(f"  {option.accepts()}", "dim")
    return text


def _players(spec: GameSpec[Any]) -> str:
    return f"For {spec.seats[0]} to {spec.seats[-1]} players"


def _heading(title: str, flag: str) -> Text:
    return Text.assemble("\n", (title, "bold underline"), (f"  {flag}\n", "dim"))


def _beside(rows: Iterable[tuple[Text, RenderableType]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table
