"""A layout's TOML to a `Layout`, with every mistake found in one pass; and back."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct, inspect

from cardwright.deck.layout import (
    MOST_ELEMENTS,
    NAMED_COLOURS,
    SET_COLOURS,
    SIDES,
    Colour,
    Condition,
    Element,
    Layout,
)
from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, SettingPath, Text, listing, shortened, tr
from cardwright.reading.settings.parse import refuse_newer, toml_data

FORMAT = 1
"""A file that gives none has the first."""
_KINDS: dict[str, type[Element]] = {kind.__struct_config__.tag: kind for kind in get_args(Element)}
_MOST_MISTAKES = 100
_OTHER_SPELLINGS = {"color": "colour", "center": "centre", "normal": 400, "bold": 700}
_COLOUR = tr(
    'It should be a colour such as "#14467a", a column in braces, or one of: {names}.',
    names=listing([*SET_COLOURS, *NAMED_COLOURS], "commas"),
)
_EXPECTED = {
    "box": tr('It should be [x, y, width, height] in millimetres, or "card", or "bleed".'),
    "file": tr('It should be a file inside the deck, such as "pictures/frame.png".'),
    "gradient": tr('It should be up to 8 colours, such as ["#14467a", "white"].'),
    "icons": tr('It should be true, false, or an icon for each stat, as {{ Speed = "run" }}.'),
}


def parse_layout(file: str, name: str, text: str) -> tuple[Layout | None, list[Problem]]:
    """A mistaken key is left unset, or its element left out."""
    try:
        refuse_newer(data := toml_data(text), FORMAT)
    except CardwrightError as error:
        return None, [replace(error.problem, file=file)]
    mistakes = _Mistakes()
    layout = mistakes.layout(name, data)
    return layout, [replace(problem, file=file, severity="error") for problem in mistakes.problems]


def layout_text(layout: Layout) -> str:
    import tomlkit

    def lines(data: Mapping[str, Any]) -> str:
        return "".join(f"{key} = {tomlkit.item(value(each)).as_string()}\n" for key, each in data.items())

    def value(given: Any) -> Any:
        if isinstance(given, dict):
            (table := tomlkit.inline_table()).update(given)
            return table
        if isinstance(given, tuple | list):
            return [value(each) for each in given]
        return int(given) if isinstance(given, float) and given.is_integer() else given

    data = msgspec.to_builtins(layout)
    own = {key: data[key] for key in ("when", "colour") if key in data}
    parts = [lines(own)] if own else []
    parts += (f"[[{side}]]\n{lines(element)}" for side in SIDES for element in data.get(side, ()))
    return "\n".join(parts)


class _Mistakes:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def layout(self, name: str, data: Mapping[str, Any]) -> Layout:
        keys = ("format", "when", "colour", *SIDES)
        for key in (key for key in data if key not in keys):
            self._unknown_key(key, keys, ())
        if type(data.get("format", FORMAT)) is not int:
            self._wrong(("format",), Fix(tr("It should be a whole number.")))
        front, back = (self._side(data.get(side, []), side) for side in SIDES)
        when = self._struct(data["when"], Condition, ("when",)) if "when" in data else None
        try:
            colour = msgspec.convert(data.get("colour", "set"), Colour)
        except msgspec.ValidationError:
            colour = "set"
            self._wrong(("colour",), Fix(_COLOUR))
        return Layout(name=name, when=when, colour=colour, front=front, back=back)

    def _side(self, data: object, side: str) -> tuple[Element, ...]:
        if not isinstance(data, list) or not all(isinstance(each, dict) for each in data):
            self._wrong((side,), Fix(tr("Begin each element with a line that says [[{side}]].", side=side)))
            return ()
        if len(data) > MOST_ELEMENTS:
            message = tr("A side of a card has {most} elements at most.", most=MOST_ELEMENTS)
            fix = Fix(tr("Join some into one picture."))
            self._add(Problem("too-many-elements", message, fix, setting=(side,)))
            return ()
        elements = [self._element(each, (side, str(at))) for at, each in enumerate(data, 1)]
        # A blank stands in for a mistaken element, so that later messages give the others their true numbers.
        return tuple(each or _KINDS["shape"](box="card", hidden=True) for each in elements)  # type: ignore[call-arg]

    def _element(self, data: dict[str, Any], path: SettingPath) -> Element | None:
        kind = str(data.get("kind", ""))
        if kind not in _KINDS:
            message = (
                tr('There is no kind of element "{name}".', name=shortened(kind))
                if kind
                else tr('The key "{key}" is missing.', key="kind")
            )
            self._add(Problem("unknown-element", message, suggestion(kind, _KINDS), setting=path))
            return None
        element: Element | None = self._struct(
            {k: v for k, v in data.items() if k != "kind"}, _KINDS[kind], path
        )
        return element

    def _struct(self, data: object, shape: type[Struct], path: SettingPath) -> Any:
        if not isinstance(data, dict):
            self._wrong(path, Fix(tr('It should be like {{ column = "Type", is = ["Creature"] }}.')))
            return None
        fields, found = _fields(shape), {}
        for key, value in data.items():
            if not (field := fields.get(key) or fields.get(str(_OTHER_SPELLINGS.get(key)))):
                self._unknown_key(key, tuple(fields), path)
            elif key == "when":
                found[key] = self._struct(value, Condition, (*path, key))
            else:
                try:
                    found[field.name] = msgspec.convert(_as_meant(key, value), field.type)
                except msgspec.ValidationError:
                    self._wrong((*path, key), _advice(key, value, field.type))
        needed = [key for key, field in fields.items() if field.required and field.name not in found]
        for key in (key for key in needed if key not in data):
            fix = Fix(_EXPECTED[key]) if key in _EXPECTED else None
            self._add(Problem("missing-key", tr('The key "{key}" is missing.', key=key), fix, setting=path))
        return None if needed else shape(**found)

    def _unknown_key(self, key: str, valid: tuple[str, ...], path: SettingPath) -> None:
        message = tr('There is no key "{key}".', key=shortened(key))
        self._add(Problem("unknown-setting", message, suggestion(key, valid), setting=path))

    def _wrong(self, path: SettingPath, fix: Fix) -> None:
        self._add(Problem("wrong-setting", tr("This value cannot be used."), fix, setting=path))

    def _add(self, problem: Problem) -> None:
        if len(self.problems) < _MOST_MISTAKES:
            self.problems.append(problem)


@cache
def _fields(shape: type[Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(shape)}


def _as_meant(key: str, value: object) -> object:
    if key in ("is", "is_not", "stats"):
        listed = value if isinstance(value, list) else [value]
        return [str(each) if type(each) in (int, float) else each for each in listed]
    if isinstance(value, str) and key in ("align", "weight"):
        return _OTHER_SPELLINGS.get(value, value)
    if isinstance(value, str) and key == "file":
        return value.replace("\\", "/").removeprefix("./")
    return value


def _advice(key: str, value: object, shape: object) -> Fix:
    if key in _EXPECTED:
        return Fix(_EXPECTED[key])
    if shape == Colour:
        return Fix(_COLOUR)
    info = inspect.type_info(shape)
    return (
        suggestion(value, map(str, info.values))
        if isinstance(info, inspect.LiteralType)
        else Fix(_range(info))
    )


def _range(info: inspect.Type) -> Text:
    match info:
        case inspect.IntType(ge=int(least), le=int(most)):
            return tr("It should be a whole number from {least} to {most}.", least=least, most=most)
        case inspect.FloatType(ge=low, le=high) if low is not None and high is not None:
            return tr("It should be a number from {least:g} to {most:g}.", least=low, most=high)
        case inspect.StrType(max_length=int(most)):
            return tr("It should be text in quotes, of {most:,} characters at most.", most=most)
        case inspect.VarTupleType(max_length=int(most)):
            return tr('It should be a list such as ["a", "b"], of {most} at most.', most=most)
    return tr("It should be true or false.")
