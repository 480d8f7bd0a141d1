"""Write docs/commands.md from the commands' help, options.md from the games, and power-parts.md."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from cardwright.cli.main import build_app
from cardwright.deck.parts import ACTIONS, ALWAYS, ONCE, TRIGGERS, targets_for
from cardwright.engine import Option, Options
from cardwright.games import GAMES

DOCS = Path(__file__).resolve().parents[1] / "docs"
GENERATED = "<!-- Written by `python -m scripts.reference`. Edit the source, not this page. -->"


def commands_page() -> Iterator[str]:
    yield f"# Commands\n\n{GENERATED}\n"
    yield "Exit status 0 is success, 1 a problem in the input and 2 a wrong call. With `--json`, standard"
    yield "output is the JSON alone. `CARDWRIGHT_CACHE` moves the cache folder, `CARDWRIGHT_DATA` the data."
    root = get_command(build_app())
    yield from _commands(root, root.context_class(root, info_name="cardwright", terminal_width=110))


def _commands(group: Any, context: Any) -> Iterator[str]:
    for name, command in sorted(group.commands.items()):
        inner = command.context_class(command, parent=context, info_name=name)
        if getattr(command, "commands", None):
            yield from _commands(command, inner)
        else:
            yield f"\n## {inner.command_path.removeprefix('cardwright ')}\n"
            yield f"```text\n{command.get_help(inner)}\n```"


def options_page() -> Iterator[str]:
    yield f"# House rules and presets\n\n{GENERATED}\n"
    yield "Set a rule in the lobby, with `--rule KEY=VALUE`, or under `[rules.GAME]` in `deck.toml`."
    yield "[The games](games.md) has the rules that these change.\n"
    yield "## Presets\n\n| Preset | Game | Differs from the defaults | |\n|---|---|---|---|"
    for spec in GAMES.values():
        for name, preset in spec.presets.items():
            changes = [f"`{rule}`" for rule in spec.options.written(preset.options.changes())]
            yield f"| `{name}` | {spec.id} | {', '.join(changes) or 'nothing'} | {preset.about} |"
    common = list(Options.described().values())
    yield from _options("All games", common)
    for spec in GAMES.values():
        yield from _options(
            str(spec.title), [each for each in spec.options.described().values() if each not in common]
        )


def _options(heading: str, options: list[Option]) -> Iterator[str]:
    yield f"\n## {heading}\n\n| Rule | Default | Values | Meaning |\n|---|---|---|---|"
    for option in options:
        default = option.written(option.default)
        values = "<br>".join(f"`{value}`: {label}" for value, label in option.choices.items())
        cells = [f"`{option.key}`", default and f"`{default}`", values or str(option.accepts())]
        yield f"| {' | '.join(cells)} | **{option.label}.** {option.help} |"


def power_parts_page() -> Iterator[str]:
    def words(names: Iterable[str]) -> str:
        return ", ".join(f"`{name}`" for name in names)

    yield f"# The parts of a power\n\n{GENERATED}\n"
    yield "[Powers](powers.md) has examples and the rulings.\n"
    yield "## When\n\n| Start | On a | Means |\n|---|---|---|"
    for name, trigger in TRIGGERS.items():
        yield f"| {words([name]) if name else 'none'} | {trigger.kind} | {trigger.meaning} |"
    lasting = (name for name, action in ACTIONS.items() if action.always_clause)
    yield f"\n`{ALWAYS}` goes only with {words(lasting)}.\n"
    yield "## Actions\n\nWhere no target is written, the first that fits is meant. `itself` needs a"
    yield "character in play, and `any player` a player to choose.\n"
    yield "| Action | Does | Targets | Only with |\n|---|---|---|---|"
    for name, action in ACTIONS.items():
        form = name + " N" * bool(action.counts) + " [for N turns]" * action.lasts
        yield f"| `{form}` | {action.meaning} | {words(targets_for(ONCE, action))} | {words(action.only)} |"
    yield "\n## Conditions\n\n`if heads`, `if hurt`, or `if` and a suit of the deck."


def pages() -> dict[Path, str]:
    made = {
        "commands.md": commands_page(),
        "options.md": options_page(),
        "power-parts.md": power_parts_page(),
    }
    return {DOCS / name: "\n".join(lines) + "\n" for name, lines in made.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_bytes(text.encode())
