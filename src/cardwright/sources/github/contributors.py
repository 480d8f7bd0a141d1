"""Asks GitHub's REST API for a project's contributors, and then for each one's profile."""

import os
import re
from dataclasses import replace
from datetime import datetime
from urllib.parse import quote

from msgspec import Struct

from cardwright.errors import CardwrightError
from cardwright.messages import (
    Fix,
    joined,
    tr,
)
from cardwright.net import BusyError, Client, MissingError, RefusedError
from cardwright.net.address import origin, parse
from cardwright.reading import Settings
from cardwright.reading.settings.model import StatSettings
from cardwright.sources.github import API, GitHub
from cardwright.sources.result import DESCRIPTION, NAME, Entry, FetchResult, Known, PictureLink, cells
from cardwright.sources.session import FetchSession
from cardwright.sources.shapes import reply_shaped

_COLUMNS = (NAME, "Commits", "Followers", "Following", "Repositories", "Gists", "Joined", DESCRIPTION)
_REPOSITORY = re.compile(
    r"(?:(?:https?://|git@)?[\w.-]+\.\w+[/:])?([\w-]+/(?!\.+(?:/|$))[\w.-]+?)(?:\.git)?(?:[/?#].*)?"
)
_ACCEPT = "application/vnd.github+json"
_MOST_PAGES = 20


class _Contributor(Struct):
    login: str
    id: int
    contributions: int
    avatar_url: str = ""
    type: str = "User"


class _Profile(Struct):
    followers: int
    following: int
    public_repos: int
    public_gists: int
    created_at: datetime
    name: str | None = None


def gather(source: GitHub, session: FetchSession, known: Known) -> FetchResult:
    named = _REPOSITORY.fullmatch(source.repository.strip())
    if not named:
        raise CardwrightError(f'"{source.repository}" is not a repository: write it as OWNER/REPO.')
    repository, api, token = named[1], source.api.rstrip("/"), _token(source, session)
    client = session.new_client({api: {"Authorization": f"Bearer {token}"}} if token else None)
    entries = []
    try:
        session.progress("Contributors", 0, 1)
        people = _contributors(client, f"{api}/repos/{repository}/contributors", source.cards, known)
        if not people:
            raise CardwrightError(f"{repository} has no contributors yet: choose a repository with commits.")
        people = [person for person in people if str(person.id) not in known.dropped]
        for done, person in enumerate(people):
            session.progress("Profiles", done, len(people))
            entries.append(_entry(person, _profile(client, api, person.login, session)))
    except BusyError as error:
        if token:
            raise
        more = tr("Or set GITHUB_TOKEN, to have 5,000 requests an hour and not 60.")
        raise BusyError(
            parse(api),
            replace(
                error.problem, fix=Fix(joined([error.problem.fix.text if error.problem.fix else None, more]))
            ),
        ) from error
    except (MissingError, RefusedError) as error:
        mend = (
            "check that GITHUB_TOKEN is valid and may read it"
            if token
            else "set GITHUB_TOKEN if it is private"
        )
        raise CardwrightError(
            f"GitHub did not give the contributors of {repository} ({error.status}): "
            f"check its name, and {mend}."
            + " GitHub also refuses this for the very largest projects."
            * (error.status == 403)
        ) from error
    return FetchResult(_COLUMNS, entries, _settings(repository, api))


def _token(source: GitHub, session: FetchSession) -> str:
    token = (os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN") or "").strip()
    site = origin(parse(source.api))
    if token and site != API and "api" not in session.vouched:
        session.warnings.append(
            f"Your GitHub token was not sent to {site}, which only deck.toml names. "
            f"If you trust that address, add --set api={source.api}"
        )
        return ""
    return token


def _contributors(client: Client, address: str, most: int | None, known: Known) -> list[_Contributor]:
    people: dict[str, _Contributor] = {}
    page: str | None = f"{address}?per_page=100"
    for _ in range(_MOST_PAGES):
        if page is None or (most and len(people) >= most and known.wanted.keys() <= people.keys()):
            break
        reply = client.get(page, accept=_ACCEPT)
        for person in [] if reply.status == 204 else reply_shaped(reply, list[_Contributor]):
            if person.type != "Bot" and not person.login.endswith("[bot]"):
                people.setdefault(str(person.id), person)
        page = reply.next_page
    return known.foremost(people, most)


def _profile(client: Client, api: str, login: str, session: FetchSession) -> _Profile | None:
    try:
        return reply_shaped(client.get(f"{api}/users/{quote(login, safe='')}", accept=_ACCEPT), _Profile)
    except MissingError:
        session.warnings.append(f"{login} has no profile on GitHub, so only their commits are known.")
        return None


def _entry(person: _Contributor, profile: _Profile | None) -> Entry:
    values: dict[str, object] = {"Commits": person.contributions, DESCRIPTION: f"GitHub: {person.login}"}
    if profile:
        values |= {
            NAME: (profile.name or "").strip() or person.login,
            "Followers": profile.followers,
            "Following": profile.following,
            "Repositories": profile.public_repos,
            "Gists": profile.public_gists,
            "Joined": profile.created_at,
        }
    avatar = PictureLink(person.avatar_url) if person.avatar_url else None
    return Entry(str(person.id), cells(values), avatar, handle=person.login)


def _settings(repository: str, api: str) -> Settings:
    site = origin(parse(api)).replace("://api.", "://")
    return Settings(
        title=f"{repository.partition('/')[2]} contributors",
        language="en",
        credits=(f"Figures from GitHub, for {repository}", "Avatars belong to their owners"),
        link=f"{site}/{repository}",
        stats={"joined": StatSettings(wins="low")},
    )
