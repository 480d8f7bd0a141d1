"""Every name that a program outside or a stored file may use, a line each. Run it to promise the new ones."""

import json
import re
from pathlib import Path
from typing import get_args

import msgspec
from fastapi.routing import iter_route_contexts
from typer.main import get_command

import cardwright
from cardwright.actions.examples import all_examples
from cardwright.actions.refresh.report import RefreshReport
from cardwright.actions.show import CheckResult, ShownDeck
from cardwright.actions.simulate import SimulationResult
from cardwright.balance.measures import Report
from cardwright.cli.main import build_app
from cardwright.deck.battle import Effect
from cardwright.engine import MoveError
from cardwright.engine.steps import CommonEvent
from cardwright.games import GAMES
from cardwright.hosting.errors import RefusalError
from cardwright.messages.languages import languages
from cardwright.printing.sizes import CARD_SIZES, PAPERS
from cardwright.printing.theme import bundled_themes
from cardwright.sources import SOURCES
from cardwright.web.app import create_app
from cardwright.web.tables.messages import Message
from tests.promises import deck_names, python_names, source_names, stored_names, theme_names
from tests.web.players import example_for

PROMISED = Path(__file__).with_name("surface.txt")
STICKERS = Path(cardwright.__file__).parent / "web/static/stickers/stickers.json"
JSON_OUTPUTS = {
    "balance": Report,
    "check": CheckResult,
    "refresh": RefreshReport,
    "show": ShownDeck,
    "simulate": SimulationResult,
}


def names_in(schema, root, path, *, by_tag=True, within=()):
    """The fields and fixed values that a JSON Schema allows, each after the names that lead to it.

    An answer is not listed `by_tag`, so that its lines stay the same if one class is split into several.
    """
    while reference := schema.get("$ref"):
        if reference in within:
            return
        within, schema = (*within, reference), root
        for step in reference.split("/")[1:]:
            schema = schema[step]
    properties = dict(schema.get("properties", {}))
    for tag in ("type", "kind") if by_tag else ():
        if len(values := properties.get(tag, {}).get("enum", ())) == 1:
            del properties[tag]
            yield (path := f"{path} {values[0]}")
    yield from (f"{path} = {value}" for value in schema.get("enum", ()))
    for name, inner in properties.items():
        yield f"{path} .{name}"
        yield from names_in(inner, root, f"{path} .{name}", by_tag=by_tag, within=within)
    parts = (*schema.get("anyOf", ()), *schema.get("prefixItems", ()))
    for inner in (*parts, schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from names_in(inner, root, path, by_tag=by_tag, within=within)


def shape(kind, path, **options):
    schema = msgspec.json.schema(kind, schema_hook=lambda _: {"title": "anything"})
    return names_in(schema, schema, path, **options)


def commands(command, path):
    yield path
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield from (f"{path} argument {place + 1}" for place in range(len(arguments)))
    for option in (each for each in command.params if each not in arguments):
        yield from (f"{path} {flag}" for flag in (*option.opts, *option.secondary_opts))
        yield from (f"{path} {option.opts[0]} {choice}" for choice in getattr(option.type, "choices", ()))
        if "--json" in option.opts:
            yield from shape(JSON_OUTPUTS[command.name], f"{path} --json ->", by_tag=False)
        if option.envvar:
            yield f"environment {option.envvar}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def routes():
    app = create_app(lambda: None)
    described = app.openapi()
    for route in iter_route_contexts(app.routes):
        for method in getattr(route, "methods", None) or ():
            yield (path := f"{method} {re.sub(r'{.*?}', '*', route.path)}")
            operation = described["paths"].get(route.path_format, {}).get(method.lower(), {})
            asked = operation.get("parameters", ())
            yield from (f"{path} ?{each['name']}" for each in asked if each["in"] == "query")
            for body in operation.get("requestBody", {}).get("content", {}).values():
                # Several routes take the studio's edits, which are listed once.
                for line in names_in(body["schema"], described, path):
                    yield re.sub(r".* \.edits ", "edit ", line)
            if operation:
                yield f"{path} is {operation['operationId']}"
                yield from answers(operation, described)
    yield from names_in(described["components"]["schemas"]["Refusal"], described, "refusal ->", by_tag=False)


def answers(operation, described):
    for status, answer in operation["responses"].items():
        if status.startswith("2"):
            path = f"answer {operation['operationId']}"
            yield f"{path} has status {status}"
            for media_type, content in answer.get("content", {}).items():
                yield f"{path} is {media_type}"
                lines = names_in(content.get("schema", {}), described, path, by_tag=False)
                # These are listed once each, as "edit", "deck.toml" and the games' own.
                yield from (line for line in lines if not re.search(r" \.(edits|settings|view|moves) ", line))


def error_codes():
    for kind in (RefusalError, *RefusalError.__subclasses__()):
        yield f"error {kind.code} has status {kind.status}"
    yield from (f"error {kind.code}" for kind in (MoveError, *MoveError.__subclasses__()))


def games():
    yield from shape(CommonEvent, "event")
    for name, spec in GAMES.items():
        yield from (f"{name} preset {preset}" for preset in spec.presets)
        yield from (f"{name} bot {bot}" for bot in spec.bots)
        for key, option in spec.options.described().items():
            yield f"{name} rule {key}, by default {json.dumps(option.default)}"
            yield from (f"{name} rule {key} = {choice}" for choice in option.choices)
        match = cardwright.new_match(cardwright.load_deck(example_for(name)), name, seats=spec.seats[0])
        yield from shape(type(match.view(0)), "view")
        yield from shape(spec.moves, f"{name} move")
        yield from shape(spec.events, f"{name} event")


def surface():
    return {
        *commands(get_command(build_app()), "cardwright"),
        *routes(),
        *(line for kind in Message.__subclasses__() for line in shape(kind, "socket")),
        *games(),
        *error_codes(),
        *(f"effect {name}" for name in get_args(Effect)),
        *source_names.problem_codes(),
        *source_names.finding_kinds(),
        *source_names.environment(),
        *deck_names.powers(),
        *deck_names.looks(),
        *stored_names.stored(),
        *python_names.exported(),
        *python_names.documented(),
        *theme_names.told(),
        *theme_names.kit_arguments(),
        *(f"deck.toml .source {name} .{key}" for name, kind in SOURCES.items() for key in kind.settings()),
        *(f"example {name}" for name in all_examples()),
        *(f"language {name}" for name in languages()),
        *(f"theme {name}" for name in bundled_themes()),
        *(f"size {name}" for name in (*CARD_SIZES, *PAPERS)),
        *(f"sticker {name}" for name in json.loads(STICKERS.read_bytes())),
    }


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    PROMISED.write_bytes("".join(f"{line}\n" for line in sorted(promised() | surface())).encode())
