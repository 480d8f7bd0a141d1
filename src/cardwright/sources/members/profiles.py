"""Visits each member's page."""

from dataclasses import replace
from urllib.parse import quote

from cardwright.english import some_of
from cardwright.errors import CardwrightError
from cardwright.net import BusyError, MissingError, NetError, OfflineError
from cardwright.net.address import origin, parse
from cardwright.reading import Settings, cell_text, settings_from
from cardwright.sources.members import Members
from cardwright.sources.members.avatars import without_stand_ins
from cardwright.sources.members.finders import Finder, MemberProfile
from cardwright.sources.result import DESCRIPTION, NAME, Entry, FetchResult, Known, PictureLink, cells
from cardwright.sources.session import FetchSession

_SLOT = "{member}"
_EMAIL = "Email"
_OFTEN_BLANK = (DESCRIPTION, "Tags")
_MOST_FAILURES_RUNNING = 5
"""More than this are the site's fault and not the members', and asking on would be rude."""


def gather(source: Members, session: FetchSession, known: Known) -> FetchResult:
    reader = _Reader(source, session)
    unique = {member.casefold(): member for member in reversed(source.members)}
    keys = list(dict.fromkeys(map(str.casefold, source.members)))[: source.cards]
    members = [unique[key] for key in keys if key not in known.dropped]
    entries: list[Entry] = []
    unreached: list[Entry] = []
    failures = 0
    for done, member in enumerate(members):
        session.progress("Members", done, len(members))
        try:
            entry = reader.entry(member)
        except (OfflineError, BusyError):
            raise
        except NetError as error:
            failures += not isinstance(error, MissingError)
            if failures == min(_MOST_FAILURES_RUNNING, len(members)):
                raise
            if not isinstance(error, MissingError) and member.casefold() in known.wanted:
                unreached.append(Entry(member.casefold(), {}, handle=member))
            session.warnings.append(f"{member} could not be fetched: {error}")
        else:
            failures = 0
            entries += [entry] if entry else []
    if not entries:
        raise CardwrightError(
            f"{reader.file}: none of the members was found. "
            f"Open {reader.address(source.address, source.members[0])} in a browser, "
            "and check the address and the selectors against it."
        )
    reader.check_finds(entries)
    entries = without_stand_ins(entries, session.warnings)
    columns = list(dict.fromkeys([NAME, *source.fields]))
    return FetchResult(
        columns, entries + unreached, _settings(source, origin(parse(reader.address(source.address, "x"))))
    )


class _Reader:
    def __init__(self, source: Members, session: FetchSession) -> None:
        self.file = source.recipe or "deck.toml, under [source]"
        self._source, self._session = source, session
        written = ({NAME: source.name} if source.name else {}) | source.fields
        self._finders = {header: Finder(each, f'{self.file}, "{header}"') for header, each in written.items()}
        self._picture = Finder(source.picture, f"{self.file}, picture") if source.picture else None
        self._lacking: dict[str, list[str]] = {}
        self._refuse_gaps()

    def address(self, pattern: str, member: str) -> str:
        whole = pattern if "://" in pattern else f"{self._source.site.rstrip('/')}/{pattern.lstrip('/')}"
        return whole.replace(_SLOT, quote(member, safe=""))

    def entry(self, member: str) -> Entry | None:
        profiles: dict[str, MemberProfile] = {}

        def profile(finder: Finder) -> MemberProfile:
            address = self.address(finder.keys.address or self._source.address, member)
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
            self._session.warnings.append(f"{member}'s page has none of the figures: check the spelling.")
            return None
        values = {NAME: member} | self._with_defaults(member, found)
        picture = self._picture.picture(profile(self._picture)) if self._picture else ""
        if self._picture and not picture:
            self._lacking.setdefault("picture", []).append(member)
        values[NAME] = values[NAME] or member
        email = self._source.emails.get(member)
        return Entry(
            member.casefold(),
            cells(values),
            PictureLink(picture) if picture else None,
            handle=member,
            private={_EMAIL: email} if email and _EMAIL not in self._finders else {},
        )

    def check_finds(self, entries: list[Entry]) -> None:
        for header, members in self._lacking.items():
            if header in _OFTEN_BLANK and len(members) < len(entries):
                continue
            if len(members) == len(entries) and header not in ("picture", *_OFTEN_BLANK):
                finder = self._finders[header]
                raise CardwrightError(
                    f'{finder.where}: "{finder.keys.select}" finds nothing for any member. '
                    "Check it against a member's page, as the site may have changed."
                )
            self._session.warnings.append(f'No "{header}" was found for {some_of(members)}.')

    def _with_defaults(self, member: str, found: dict[str, str | None]) -> dict[str, str]:
        values = {}
        for header, value in found.items():
            default = self._finders[header].keys.default
            if value is None and default is None:
                self._lacking.setdefault(header, []).append(member)
            else:
                values[header] = cell_text(default) if value is None else value
        return values

    def _refuse_gaps(self) -> None:
        source = self._source
        needs = {
            f'an address with {_SLOT} in it, such as address = "/member/{_SLOT}"': _SLOT in source.address,
            'a site, such as site = "https://example.org"': source.site or "://" in source.address,
            'a [fields] section, with lines such as Views = ".views"': source.fields.keys() - {NAME},
            'members: list them as members = ["ada", "bo"], or in a file given to --names': source.members,
        }
        for what, present in needs.items():
            if not present:
                raise CardwrightError(f"{self.file} needs {what}.")


def _settings(source: Members, site: str) -> Settings:
    settings = settings_from(source.deck)[0]
    credit = f"Figures and avatars from {site.partition('://')[2]} and its members"
    return replace(settings, credits=settings.credits or (credit,), link=settings.link or site)
