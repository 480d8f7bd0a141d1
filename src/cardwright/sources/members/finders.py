"""Takes one value from a member's page, or from the JSON that stands for it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from selectolax.lexbor import LexborNode, SelectolaxError

from cardwright.messages import Fix, Problem, tr
from cardwright.net import Reply
from cardwright.reading import cell_text
from cardwright.sources.markup import WebPage, absolute_url, is_page, text_of
from cardwright.sources.validation import KeyPlace, check_keys, parse_settings, search_json


class MemberProfile:
    def __init__(self, reply: Reply) -> None:
        self.reply = reply
        self.page = WebPage(reply) if is_page(reply) else None

    @cached_property
    def document(self) -> Any:
        return self.reply.json()


@dataclass(frozen=True, slots=True)
class _Keys:
    select: str
    attribute: str = ""
    json: str = ""
    count: bool = False
    pattern: str = ""
    default: str | int | float | None = None
    address: str = ""


class Finder:
    def __init__(self, written: str | Mapping[str, Any], place: KeyPlace) -> None:
        self.place = place
        given = {"select": written} if isinstance(written, str) else written
        check_keys(given, (each.name for each in fields(_Keys)), place)
        self.keys = parse_settings(given, _Keys, place)
        try:
            self._pattern = re.compile(self.keys.pattern)
        except re.error as error:
            message = tr("Its pattern is not a regular expression ({reason}).", reason=str(error))
            raise place.error(Problem("bad-pattern", message)) from error

    def value(self, profile: MemberProfile) -> str | None:
        """None where the profile does not have it."""
        keys = self.keys
        found = (
            self._on_page(profile.page)
            if profile.page
            else search_json(keys.select, profile.document, self.place)
        )
        if keys.count:
            return str(len(found)) if isinstance(found, list | dict) else None
        if isinstance(found, list):
            found = (found or [None])[0] if profile.page else ", ".join(map(cell_text, found))
        if found is None or isinstance(found, dict):
            return None
        if not keys.pattern:
            return cell_text(found)
        part = self._pattern.search(cell_text(found))
        return part[min(self._pattern.groups, 1)] if part else None

    def picture(self, profile: MemberProfile) -> str:
        page, keys = profile.page, self.keys
        if page and not (keys.attribute or keys.json or keys.pattern):
            return next(filter(None, map(page.picture, self._nodes(page))), "")
        link = self.value(profile) or ""
        return page.address(link) if page else absolute_url(profile.reply.url, link)

    def _nodes(self, page: WebPage) -> list[LexborNode]:
        try:
            return page.tree.css(self.keys.select.replace(":contains(", ":lexbor-contains("))
        except SelectolaxError as error:
            message = tr('"{selector}" is not a CSS selector.', selector=self.keys.select)
            fix = Fix(tr("Write it like div.stats span.views."))
            raise self.place.error(Problem("bad-selector", message, fix)) from error

    def _on_page(self, page: WebPage) -> Any:
        keys, nodes = self.keys, self._nodes(page)
        if keys.attribute:
            texts = [node.attributes.get(keys.attribute) for node in nodes]
        else:
            texts = [node.text() if keys.json else text_of(node) for node in nodes]
        if not keys.json:
            return texts
        for text in filter(None, texts):
            try:
                found = search_json(keys.json, json.loads(text), self.place)
            except (ValueError, RecursionError):
                continue
            if found is not None:
                return found
        return None
