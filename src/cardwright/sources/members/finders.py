"""Takes one value from a member's page, or from the JSON that stands for it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from selectolax.lexbor import LexborNode, SelectolaxError

from cardwright.errors import CardwrightError, unknown
from cardwright.net import Reply
from cardwright.reading import cell_text
from cardwright.sources.markup import WebPage, is_page, joined, text_of
from cardwright.sources.shapes import searched, setting_shaped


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
    def __init__(self, written: str | Mapping[str, Any], where: str) -> None:
        self.where = where
        given = {"select": written} if isinstance(written, str) else written
        valid = [each.name for each in fields(_Keys)]
        for key in given:
            if key not in valid:
                raise CardwrightError(f"{where}: {unknown('key', key, valid)}")
        self.keys = setting_shaped(given, _Keys, where)
        try:
            self._pattern = re.compile(self.keys.pattern)
        except re.error as error:
            raise CardwrightError(f"{where}: its pattern is not a regular expression ({error}).") from error

    def value(self, profile: MemberProfile) -> str | None:
        """None where the profile does not have it."""
        keys = self.keys
        found = (
            self._on_page(profile.page)
            if profile.page
            else searched(keys.select, profile.document, self.where)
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
        return page.address(link) if page else joined(profile.reply.url, link)

    def _nodes(self, page: WebPage) -> list[LexborNode]:
        try:
            return page.tree.css(self.keys.select.replace(":contains(", ":lexbor-contains("))
        except SelectolaxError as error:
            raise CardwrightError(
                f'{self.where}: "{self.keys.select}" is not a CSS selector. '
                "Write it like div.stats span.views."
            ) from error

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
                found = searched(keys.json, json.loads(text), self.where)
            except (ValueError, RecursionError):
                continue
            if found is not None:
                return found
        return None
