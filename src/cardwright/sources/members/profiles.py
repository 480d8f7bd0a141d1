"""Visits each member's page."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from cardwright.messages import Fix, Problem, Reader, listing, tr
from cardwright.net import BusyError, MissingError, NetError, OfflineError
from cardwright.net.address import origin, parse, without_secrets
from cardwright.reading import SETTINGS_FILE, Settings, cell_text, settings_from
from cardwright.sources.members.finders import Finder, MemberProfile
from cardwright.sources.members.recipe import SLOT, Recipe
from cardwright.sources.result import DESCRIPTION, NAME, Entry, FetchResult, Known, PictureLink, cells
from cardwright.sources.session import FetchSession
from cardwright.sources.validation import KeyPlace

_EMAIL = "Email"
_OFTEN_BLANK = (DESCRIPTION, "Tags")
_MOST_FAILURES_IN_A_ROW = 5
"""More than this are the site's fault and not the members', so it is asked no further."""
_DEFAULT_AVATAR = re.compile(
    r"(?i)(default|anonym|placeholder|blank|missing|generic|no[-_]?(avatar|photo))[^/]*$"
)
_SUSPICIOUS = 3
"""So many members with one picture suggest a wrong selector."""


class ProfileReader:
    def __init__(self, recipe: Recipe, file: str, emails: Mapping[str, str], session: FetchSession) -> None:
        """`file` is the recipe's, or empty where it comes from a deck's settings or a form."""
        in_settings = not (file or session.options.restrictions)
        self._place = place = KeyPlace(SETTINGS_FILE, ("source",)) if in_settings else KeyPlace(file or None)
        self._recipe, self._emails, self._session = recipe, emails, session
        self._finders = {NAME: Finder(recipe.name, place.inside("name"))} if recipe.name else {}
        self._finders |= {
            header: Finder(each, place.inside("fields", header)) for header, each in recipe.fields.items()
        }
        self._picture = Finder(recipe.picture, place.inside("picture")) if recipe.picture else None
        self._lacking: dict[str, list[str]] = {}
        recipe.check_complete(place)

    def gather(self, cards: int | None, deck: Mapping[str, Any], known: Known) -> FetchResult:
        recipe = self._recipe
        unique = {member.casefold(): member for member in reversed(recipe.members)}
        keys = list(dict.fromkeys(map(str.casefold, recipe.members)))[:cards]
        self._session.check_count(len(keys))
        entries, unreached = self._visit([unique[key] for key in keys if key not in known.dropped], known)
        if not entries:
            advice = tr(
                "Open {address} in a browser, and check the address and the selectors against it.",
                address=without_secrets(self._address(recipe.address, recipe.members[0])),
            )
            raise self._place.error(
                Problem("no-members-found", tr("None of the members was found."), Fix(advice))
            )
        self._check_finds(entries)
        settings = _settings(deck, origin(parse(self._address(recipe.address, "x"))))
        columns = list(dict.fromkeys([NAME, *recipe.fields]))
        return FetchResult(columns, self._without_default_avatars(entries) + unreached, settings)

    def _visit(self, members: list[str], known: Known) -> tuple[list[Entry], list[Entry]]:
        """The entries found, and empty ones for the deck's members whose pages failed this time."""
        entries: list[Entry] = []
        unreached: list[Entry] = []
        failures = 0
        for done, member in enumerate(members):
            self._session.progress(tr("Members"), done, len(members))
            try:
                entry = self._entry_as_signed_up(member)
            except (OfflineError, BusyError):
                raise
            except NetError as error:
                failures += not isinstance(error, MissingError)
                if failures == min(_MOST_FAILURES_IN_A_ROW, len(members)):
                    raise
                if not isinstance(error, MissingError) and member.casefold() in known.wanted:
                    unreached.append(Entry(member.casefold(), {}, handle=member))
                message = tr("{member} could not be fetched.", member=member)
                self._session.warnings.append(Problem("member-not-fetched", message, Fix(error.text)))
            else:
                failures = 0
                entries += [entry] if entry else []
        return entries, unreached

    def _address(self, pattern: str, member: str) -> str:
        whole = pattern if "://" in pattern else f"{self._recipe.site.rstrip('/')}/{pattern.lstrip('/')}"
        return whole.replace(SLOT, quote(member, safe=""))

    def _entry_as_signed_up(self, member: str) -> Entry | None:
        """People write "@ann" on a form, and only some sites have the "@" in a page's address."""
        try:
            return self._entry(member, member)
        except MissingError:
            if not (bare := member.removeprefix("@")) or bare == member:
                raise
            return self._entry(member, bare)

    def _entry(self, member: str, on_site: str) -> Entry | None:
        profiles: dict[str, MemberProfile] = {}

        def profile(finder: Finder) -> MemberProfile:
            address = self._address(finder.keys.address or self._recipe.address, on_site)
            if address not in profiles:
                profiles[address] = MemberProfile(self._session.client.get(address, page=True))
            return profiles[address]

        found = {header: finder.value(profile(finder)) for header, finder in self._finders.items()}
        # Many sites answer for a missing member with an ordinary page that says so.
        if all(
            found[header] is None or (finder.keys.count and found[header] == "0")
            for header, finder in self._finders.items()
            if header != NAME
        ):
            message = tr("{member}'s page has none of the figures.", member=member)
            self._session.warnings.append(
                Problem("member-has-no-figures", message, Fix(tr("Check the spelling.")))
            )
            return None
        values = {NAME: on_site} | self._with_defaults(member, found)
        picture = self._picture.picture(profile(self._picture)) if self._picture else ""
        if self._picture and not picture:
            self._lacking.setdefault("picture", []).append(member)
        values[NAME] = values[NAME] or on_site
        email = self._emails.get(member)
        return Entry(
            member.casefold(),
            cells(values),
            PictureLink(picture) if picture else None,
            handle=member,
            private={_EMAIL: email} if email and _EMAIL not in self._finders else {},
        )

    def _check_finds(self, entries: list[Entry]) -> None:
        for header, members in self._lacking.items():
            if header in _OFTEN_BLANK and len(members) < len(entries):
                continue
            if len(members) == len(entries) and header not in ("picture", *_OFTEN_BLANK):
                finder = self._finders[header]
                message = tr('"{selector}" finds nothing for any member.', selector=finder.keys.select)
                fix = Fix(tr("Check it against a member's page, as the site may have changed."))
                raise finder.place.error(Problem("selector-finds-nothing", message, fix))
            message = tr(
                'No "{column}" was found for {members}.', column=header, members=listing(members, most=6)
            )
            self._session.warnings.append(Problem("member-lacks-field", message))

    def _with_defaults(self, member: str, found: dict[str, str | None]) -> dict[str, str]:
        values = {}
        for header, value in found.items():
            default = self._finders[header].keys.default
            if value is None and default is None:
                self._lacking.setdefault(header, []).append(member)
            else:
                values[header] = cell_text(default) if value is None else value
        return values

    def _without_default_avatars(self, entries: list[Entry]) -> list[Entry]:
        """The theme's own art is better than a grey head, and differs from card to card."""
        sharing: dict[str, list[str]] = defaultdict(list)
        for entry in entries:
            if entry.picture:
                sharing[entry.picture.address].append(entry.name)
        defaults = set()
        for address, names in sharing.items():
            members = listing(names, most=6)
            if len(names) > 1 and _DEFAULT_AVATAR.search(address.partition("?")[0]):
                defaults.add(address)
                message = tr(
                    "{members} have the site's default avatar, so the theme draws their art.", members=members
                )
                self._session.warnings.append(Problem("default-avatar", message))
            elif len(names) >= _SUSPICIOUS:
                message = tr("{members} have the same picture, {address}.", members=members, address=address)
                self._session.warnings.append(
                    Problem("shared-avatar", message, Fix(tr("Check the selector.")))
                )
        return [
            replace(each, picture=None) if each.picture and each.picture.address in defaults else each
            for each in entries
        ]


def _settings(deck: Mapping[str, Any], site: str) -> Settings:
    settings = settings_from(deck)[0]
    thanks = tr("Figures and avatars from {site} and its members", site=site.partition("://")[2])
    credit = thanks.words(Reader(settings.language or "en"))
    return replace(settings, credits=settings.credits or (credit,), link=settings.link or site)
