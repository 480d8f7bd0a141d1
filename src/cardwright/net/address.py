"""Web addresses: checked, compared and separated from their passwords."""

import base64
import re
from collections.abc import Mapping

from httpx import URL, InvalidURL

from cardwright.messages import Fix, Problem, tr
from cardwright.net.errors import NetError, not_an_address

Params = Mapping[str, str | int | list[str]]

_HOST = re.compile(rb"[\w.:-]+")
_PORTS = range(65536)
_LOGIN = re.compile(r"(?<=://)[^/?#\s]+(?=@)")
_SECRET_PARAMETER = re.compile(
    r"""([?&](?!resourcekey=|rlkey=)(?:[\w.%-]{0,30}key|sig|auth(?:orization|_\w{1,30})?|appid"""
    r"""|[\w.%-]{0,30}(?:token|secret|password|signature)[\w.%-]{0,30})=)[^&#\s"']+""",
    re.IGNORECASE,
)
"""Google's `resourcekey` and Dropbox's `rlkey` are only parts of a link to a shared file."""
SECRET_MARK = "SECRET-NOT-KEPT"


def parse(text: str, params: Params | None = None, base: URL | None = None) -> URL:
    try:
        url = base.join(text.strip()) if base else URL(text.strip())
        if params:
            url = url.copy_merge_params(params)
        if url.scheme in ("http", "https") and _HOST.fullmatch(url.raw_host) and (url.port or 0) in _PORTS:
            return url.copy_with(fragment=None)
    except (InvalidURL, ValueError):
        pass
    if base:
        message = tr("The site redirects to something that is not a web address.")
        raise NetError(base, Problem("bad-redirect", message, Fix(tr("Check the address in a browser."))))
    shown = re.sub(r"(?<=//)[^/]*@|\?.*", "", text[:200])
    raise NetError(None, not_an_address(shown))


def origin(url: URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def host_and_port(url: URL) -> tuple[str, int]:
    return url.raw_host.decode(), url.port or (443 if url.scheme == "https" else 80)


def without_secrets(text: str) -> str:
    """With a mark in place of each password or key in the addresses that it holds."""
    return _SECRET_PARAMETER.sub(rf"\1{SECRET_MARK}", _LOGIN.sub(SECRET_MARK, text))


def has_secret(url: URL) -> bool:
    return without_secrets(str(url)) != str(url)


def without_login(url: URL) -> tuple[URL, dict[str, str]]:
    """The address without any "name:password@", and the header that stands for them."""
    if not url.userinfo:
        return url, {}
    return url.copy_with(userinfo=b""), {"Authorization": basic_login(url)}


def basic_login(url: URL) -> str:
    return "Basic " + base64.b64encode(f"{url.username}:{url.password}".encode()).decode()
