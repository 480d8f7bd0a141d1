"""Asks GitHub's REST API for a project's contributors, and then for each one's profile."""

import re
from datetime import datetime
from urllib.parse import quote

from msgspec import Struct

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Reader, by_medium, joined, shortened, tr
from cardwright.net import BusyError, Client, MissingError, RefusedError, Reply
from cardwright.net.address import origin, parse
from cardwright.reading import Settings
from cardwright.reading.settings.model import StatSettings
from cardwright.sources.labels import labelled
from cardwright.sources.result import DESCRIPTION, NAME, Entry, FetchResult, Known, PictureLink, cells
from cardwright.sources.session import FetchSession
from cardwright.sources.validation import parse_reply

_COLUMNS = (NAME, "Commits", "Followers", "Following", "Repositories", "Gists", "Joined", DESCRIPTION)
_REPOSITORY = re.compile(
    r"(?:(?:https?://|git@)?[\w.-]+\.\w+[/:])?([\w-]+/(?!\.+(?:/|$))[\w.-]+?)(?:\.git)?(?:[/?#].*)?"
)
_ACCEPT = "application/vnd.github+json"
_HEADERS = {"X-GitHub-Api-Version": "2022-11-28"}
_MOST_PAGES = 20
_SECONDARY_WAIT = 60
_SECONDARY_WORDS = re.compile(rb"secondary rate limit|abuse detection", re.IGNORECASE)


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


def gather(
    written: str, api: str, cards: int | None, session: FetchSession, known: Known, *, official_api: str
) -> FetchResult:
    named = _REPOSITORY.fullmatch(written.strip())
    if not named:
        message = tr('"{name}" is not a repository.', name=shortened(written, 100))
        raise CardwrightError(Problem("not-a-repository", message, Fix(tr("Write it as OWNER/REPO."))))
    repository, api, token = named[1], api.rstrip("/"), _token(api, official_api, session)
    credentials = {api: {"Authorization": f"Bearer {token}"}} if token else None
    client = session.new_client(credentials, headers=_HEADERS, limit_wait=_secondary_wait)
    entries = []
    try:
        session.progress(tr("Contributors"), 0, 1)
        people = _contributors(client, f"{api}/repos/{repository}/contributors", cards, known)
        if not people:
            message = tr("{repository} has no contributors yet.", repository=repository)
            raise CardwrightError(
                Problem("no-contributors", message, Fix(tr("Choose a repository with commits.")))
            )
        people = [person for person in people if str(person.id) not in known.dropped]
        session.check_count(len(people))
        for done, person in enumerate(people):
            session.progress(tr("Profiles"), done, len(people))
            entries.append(_entry(person, _profile(client, api, person.login, session)))
    except BusyError as error:
        raise BusyError(parse(api), _rate_limit(error.problem, has_token=bool(token))) from error
    except (MissingError, RefusedError) as error:
        if error.status is None:
            raise
        raise CardwrightError(_refusal(repository, error.status, has_token=bool(token))) from error
    return FetchResult(_COLUMNS, entries, _settings(repository, api, session.reader))


def _secondary_wait(reply: Reply) -> float | None:
    """GitHub also limits bursts of requests, whatever is left of the hour's, and may ban those who go on."""
    unexplained = not reply.body.strip() and "x-ratelimit-remaining" in reply.headers
    is_limit = reply.status == 429 or (
        reply.status == 403 and (unexplained or _SECONDARY_WORDS.search(reply.body))
    )
    return _SECONDARY_WAIT if is_limit else None


def _rate_limit(problem: Problem, *, has_token: bool) -> Problem:
    more = (
        tr("A longer --pause makes this less likely.")
        if has_token
        else tr("Or set GITHUB_TOKEN, to have 5,000 requests an hour and not 60.")
    )
    on_page = None if has_token else tr("Or give a token, to have 5,000 requests an hour and not 60.")
    advice = joined([problem.fix.text if problem.fix else None, by_medium(terminal=more, page=on_page)])
    return Problem(problem.code, tr("GitHub's rate limit has been reached."), Fix(advice))


def _refusal(repository: str, status: int, *, has_token: bool) -> Problem:
    message = tr(
        "GitHub did not give the contributors of {repository} ({status}).",
        repository=repository,
        status=status,
    )
    check = (
        tr("Check its name, and check that GITHUB_TOKEN is valid and may read it.")
        if has_token
        else tr("Check its name, and set GITHUB_TOKEN if it is private.")
    )
    size = tr("GitHub also refuses this for the very largest projects.") if status == 403 else None
    on_page = (
        tr("Check its name, and check that your token is valid and may read it.")
        if has_token
        else tr("Check its name, and give a token if it is private.")
    )
    fix = Fix(terminal=joined([check, size]), page=joined([on_page, size]))
    return Problem("repository-refused", message, fix)


def _token(api: str, official_api: str, session: FetchSession) -> str:
    token = session.token("GITHUB_TOKEN", "GH_TOKEN")
    site = origin(parse(api))
    if token and site != official_api and "api" not in session.trusted_settings:
        message = tr(
            "Your GitHub token was not sent to {site}, which only the deck's settings name.", site=site
        )
        fix = Fix(terminal=tr("If you trust that address, add --set api={api}", api=api))
        session.warnings.append(Problem("token-not-sent", message, fix))
        return ""
    return token


def _contributors(client: Client, address: str, most: int | None, known: Known) -> list[_Contributor]:
    people: dict[str, _Contributor] = {}
    page: str | None = f"{address}?per_page=100"
    for _ in range(_MOST_PAGES):
        if page is None or (most and len(people) >= most and known.wanted.keys() <= people.keys()):
            break
        reply = client.get(page, accept=_ACCEPT)
        for person in [] if reply.status == 204 else parse_reply(reply, list[_Contributor]):
            if person.type != "Bot" and not person.login.endswith("[bot]"):
                people.setdefault(str(person.id), person)
        page = reply.next_page
    return known.first(people, most)


def _profile(client: Client, api: str, login: str, session: FetchSession) -> _Profile | None:
    try:
        return parse_reply(client.get(f"{api}/users/{quote(login, safe='')}", accept=_ACCEPT), _Profile)
    except MissingError:
        message = tr("{login} has no profile on GitHub, so only their commits are known.", login=login)
        session.warnings.append(Problem("no-profile", message))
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


def _settings(repository: str, api: str, reader: Reader) -> Settings:
    site = origin(parse(api)).replace("://api.", "://")
    thanks = (
        tr("Figures from GitHub, for {project}", project=repository),
        tr("Avatars belong to their owners"),
    )
    return Settings(
        title=tr("{project} contributors", project=repository.partition("/")[2]).words(reader),
        language="en",
        credits=tuple(each.words(reader) for each in thanks),
        link=f"{site}/{repository}",
        stats=labelled({"joined": StatSettings(wins="low")}, _COLUMNS, reader),
    )
