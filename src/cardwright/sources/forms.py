"""A source as a form in the studio, made from its fields; and a filled-in form as a source."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr, verbatim
from cardwright.sources import SOURCES
from cardwright.sources.form_views import SourceField, SourceForm
from cardwright.sources.section import kind_of, source_type
from cardwright.sources.source import Control, FormField, Source, SourceSetting
from cardwright.sources.validation import KeyPlace, check_keys, parse_settings

FormValues = Mapping[str, str | int | bool | None]
"""By field, with the source's `kind`."""

_CONTROLS: dict[object, Control] = {int: "number", int | None: "number", bool: "switch"}


def blank_forms() -> list[SourceForm]:
    return [form_of(kind()) for kind in SOURCES.values()]


def form_of(source: Source) -> SourceForm:
    kind, settings = kind_of(source), source.settings()
    shown = [
        _field(each.name, _CONTROLS.get(each.type, "line"), setting, getattr(source, each.name))
        for each in fields(source)
        if _is_typed(setting := settings[each.name]) and not setting.asked
    ]
    return SourceForm(
        kind,
        source.title or verbatim(kind.capitalize()),
        source.summary or verbatim(source.__doc__ or ""),
        sorted(shown, key=lambda each: not each.required),
        source.token_hint,
        source.is_wikimedia,
    )


def filled_in(values: FormValues, earlier: Source | None = None) -> Source:
    """`earlier` is the deck's own source, of which it keeps what no form shows."""
    kind = source_type(str(values.get("kind")), KeyPlace())
    settings = {name: each for name, each in kind.settings().items() if _is_typed(each)}
    given: dict[str, Any] = {name: value for name, value in values.items() if name != "kind"}
    check_keys(given, settings, KeyPlace())
    source = parse_settings(given, kind, KeyPlace())
    _check_complete(source)
    if type(earlier) is kind:
        shown = earlier.for_form()
        is_same = all(
            getattr(shown, name) == getattr(source, name) for name in settings if settings[name].subject
        )
        # The answers to questions about another subject say nothing of this one.
        stale = (name for name, each in settings.items() if each.asked and not is_same)
        source = replace(shown, **{name: getattr(source, name) for name in (*given, *stale)})
    return source.from_form()


def _is_typed(setting: SourceSetting) -> bool:
    """A base address is the server's to set."""
    return bool(setting.help) and not setting.variable


def _field(name: str, control: Control, setting: SourceSetting, value: Any) -> SourceField:
    form = setting.form or FormField(verbatim(name.replace("_", " ").capitalize()), verbatim(setting.help))
    return SourceField(
        name,
        form.label,
        form.hint,
        form.control or control,
        form.options,
        form.example,
        setting.subject,
        form.is_extra,
        value,
    )


def _check_complete(source: Source) -> None:
    for each in form_of(source).fields:
        if each.required and not str(each.value or "").strip():
            message, advice = tr('"{field}" is empty.', field=each.label), tr("Fill it in.")
        elif each.control == "number" and isinstance(each.value, int) and each.value < 1:
            message, advice = tr('"{field}" is less than 1.', field=each.label), tr("Type a larger number.")
        else:
            continue
        raise CardwrightError(Problem("form-incomplete", message, Fix(advice, setting=("source", each.name))))
