"""One JSON record to a row: stats in an object, in name and value pairs, or in an array."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardwright.deck import Wins
from cardwright.reading.grid import Declared, cell_text
from cardwright.reading.picture_names import is_picture
from cardwright.reading.text import header_words
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import quantity
from cardwright.reading.values.units import known_unit
from cardwright.reading.vocabulary import direction, means, mentions

_LABELS = (
    "label",
    "name",
    "title",
    "text",
    "nome",
    "nombre",
    "nom",
    "stat",
    "attribute",
    "property",
    "category",
    "key",
)
_ASPECTS = ("min", "max", "minimum", "maximum", "average", "avg", "mean", "metric", "imperial")
_VALUES = ("value", "val", "valor", "wert", "valeur", "score", "amount", "base stat")


@dataclass(frozen=True, slots=True)
class StatDefinition:
    """A stat as described apart from the cards."""

    label: str
    names: frozenset[str]
    declared: Declared


class RecordReader:
    def __init__(self, surroundings: Sequence[Mapping[str, Any]], cards: object) -> None:
        """`surroundings` are the objects that hold the cards, innermost first."""
        self.lists = [found for holder in surroundings for found in _definitions(holder, cards)]
        self.declared: dict[str, Declared] = {}
        self._by_name = {name: each for found in self.lists[::-1] for each in found for name in each.names}

    def row(self, record: object) -> dict[str, str]:
        row: dict[str, str] = {}
        for parent, key, value in self._flatten(record, "", ""):
            # "stats.speed" is just the speed, but "team.name" is not the card's name.
            short = not parent or not (key in row or _describes_parent(key, parent))
            row.setdefault(self._header(key, parent, short), cell_text(value))
        return row

    def _header(self, key: str, parent: str, short: bool) -> str:
        if (known := self._by_name.get(key)) and not means(key, "name"):
            self.declared.setdefault(known.label, known.declared)
            return known.label
        return key if short or key in self.declared else f"{parent}.{key}"

    def _flatten(self, value: Any, parent: str, key: str) -> Iterator[tuple[str, str, Any]]:
        if isinstance(value, dict) and key and (held := value_key(value)):
            yield parent, key, self._measured(key, value[held], value)
        elif isinstance(value, dict):
            of_picture = bool(key) and means(key.rstrip("s"), "picture")
            for name, inner in value.items():
                if not of_picture or isinstance(inner, str):
                    yield from self._flatten(inner, key, name)
        elif isinstance(value, list):
            yield from self._flatten_list(value, parent, key)
        else:
            yield parent, key, value

    def _flatten_list(self, items: list[Any], parent: str, key: str) -> Iterator[tuple[str, str, Any]]:
        labels = next((found for found in self.lists if len(found) == len(items)), None)
        if pairs := name_value_pairs(items):
            for at, (name, value, whole) in enumerate(pairs):
                label = name or (labels[at].label if labels else f"{key} {at + 1}")
                yield key, label, self._measured(label, value, whole)
        elif items and isinstance(items[0], dict):
            for item in (
                items if all(isinstance(each, dict) and len(each) == 1 for each in items) else items[:1]
            ):
                yield from self._flatten(item, parent, key)
        elif any(isinstance(item, dict | list) for item in items):
            return
        elif key and not labels and _one_measure(items):
            yield parent, key, items[-1]
        elif not key or any(is_figure(cell_text(item)) for item in items):
            for at, item in enumerate(items):
                yield "", labels[at].label if labels else f"{key} {at + 1}", item
        elif items:
            texts = [cell_text(item) for item in items]
            yield parent, key, texts[0] if is_picture(texts[0]) else ", ".join(texts)

    def _measured(self, label: str, value: object, described: Mapping[str, Any]) -> object:
        """The first card to give a stat's unit gives it for all; another unit stays in its cell."""
        own = _declared(described)
        if own == Declared() or value is None:
            return value
        usual = self.declared.setdefault(self._by_name[label].label if label in self._by_name else label, own)
        return value if own.unit in ("", usual.unit) else f"{cell_text(value)} {own.unit}"


@lru_cache(maxsize=2000)
def _words(key: str) -> str:
    return header_words(key[:100])


@lru_cache(maxsize=2000)
def _describes_parent(key: str, parent: str) -> bool:
    if _words(key) in _ASPECTS:
        return True
    return means(key, "name", "serial") or mentions(parent.rstrip("s"), "picture", "name")


def _one_measure(items: Sequence[Any]) -> bool:
    """Whether it is one figure given twice, as in ["980 lb", "441 kg"]."""
    parsed = [quantity(item) if isinstance(item, str) else None for item in items[:3]]
    units = [known_unit(each.tail) if each else None for each in parsed]
    if len(items) != 2 or not units[1] or units[1].symbol not in ("cm", "m", "kg", "t", "km/h"):
        return False
    # The first may be a blank such as "-".
    return units[0].symbol in ("in", "ft", "lb", "mph") if units[0] else not is_figure(cell_text(items[0]))


def value_key(item: Mapping[str, Any]) -> str | None:
    """Where an object keeps its one figure, if that is all that it has."""
    held = next((key for key in item if _words(key) in _VALUES), None)
    if held is None or isinstance(item[held], dict | list):
        return None
    others = [key for key in item if key != held and is_figure(cell_text(item[key]))]
    about_it = ("id", "max", "min", "precision", "compare", "effort", "order", "decimals", "unit", *_LABELS)
    return (
        held
        if all(_words(key).endswith(about_it) or "display" in key or "format" in key for key in others)
        else None
    )


def name_value_pairs(items: Sequence[Any]) -> list[tuple[str, Any, Mapping[str, Any]]]:
    pairs: list[tuple[str, Any, Mapping[str, Any]]] = []
    for item in items:
        if isinstance(item, list) and len(item) == 2 and isinstance(item[0], str):
            pairs.append((item[0], item[1], {}))
        elif isinstance(item, dict) and (held := value_key(item)):
            ids = [key for key in item if _words(key).rpartition(" ")[2] == "id"]
            pairs.append((label_of(item) or (f"#{item[max(ids, key=len)]}" if ids else ""), item[held], item))
        else:
            return []
    return [] if any(isinstance(value, dict | list) for _, value, _ in pairs) else pairs


def label_of(item: Mapping[str, Any]) -> str:
    named = {_words(key): value for key, value in item.items()}
    values = [named[word] for word in _LABELS if word in named]
    texts = [value.get("name") or value.get("en") if isinstance(value, dict) else value for value in values]
    return next((text for text in texts if isinstance(text, str) and text), "")


def _declared(described: Mapping[str, Any]) -> Declared:
    units = [value for key, value in described.items() if isinstance(value, str) and means(key, "unit")]
    ways = (_wins(key, value) for key, value in described.items())
    return Declared(units[0].strip() if units else "", next(filter(None, ways), None))


def _wins(key: str, value: object) -> Wins | None:
    """From "higherIsBetter": false, "what_wins": "lower_wins", "compare": -1 and the like."""
    words = _words(key)
    if isinstance(value, bool):
        start: Wins | None = "high" if words.startswith("max") else "low" if words.startswith("min") else None
        way = (
            direction(key) or start or ("low" if words.startswith(("invert", "inverse", "reverse")) else None)
        )
        return way if value or way is None else "low" if way == "high" else "high"
    if not mentions(key, "wins"):
        return None
    return "high" if value in (1, "1") else "low" if value in (-1, "-1") else direction(str(value)[:50])


def _definitions(holder: Mapping[str, Any], cards: object) -> Iterator[list[StatDefinition]]:
    for key, value in holder.items():
        if value is cards or not isinstance(value, dict | list) or not 0 < len(value) <= 200:
            continue
        if means(key, "unit") or mentions(key, "wins", "better"):
            if isinstance(value, dict):
                yield [_definition({"key": name, key: said}) for name, said in value.items()]
            continue
        items = (
            value
            if isinstance(value, list)
            else [{"key": k, **v} for k, v in value.items() if isinstance(v, dict)]
        )
        found = []
        for at, item in enumerate(items):
            # "units": [...] and "higherIsBetter": [...] may run alongside the labels.
            beside = {
                k: v[at]
                for k, v in holder.items()
                if isinstance(v, list) and len(v) == len(items) and k != key
            }
            found.append(_definition(beside | _as_object(item), beside))
        if found and all(each.label for each in found):
            yield found
        elif (
            isinstance(value, dict)
            and len(value) < 20
            and not any(holder is inner for inner in value.values())
        ):
            yield from _definitions({k: v for k, v in value.items() if isinstance(v, list)}, cards)


def _as_object(item: object) -> dict[str, Any]:
    if isinstance(item, list) and item:
        return {"label": item[0], "wins": next((way for way in item[1:] if direction(str(way))), "")}
    return item if isinstance(item, dict) else {"label": item}


def _definition(described: Mapping[str, Any], beside: Mapping[str, Any] | None = None) -> StatDefinition:
    own = {key: value for key, value in described.items() if key not in (beside or {})}
    label = label_of(own)
    keys = {str(value) for key, value in own.items() if key in ("key", "id", "name", "field")}
    return StatDefinition(label, frozenset({label, *keys, f"#{own.get('id')}"}), _declared(described))
