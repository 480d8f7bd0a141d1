"""Host, Origin, headers and rates."""

import re
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from cardwright.errors import CardwrightError
from cardwright.hosting.errors import ForbiddenError
from cardwright.hosting.settings import Limits, Rate, Rates
from cardwright.hosting.site import Site
from tests.web.players import Table

PUBLIC = Site("127.0.0.1", 8000, "https://Cards.example.org:443/")


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("localhost:8000", None),
        ("[::1]:8000", "http://[::1]:8000"),
        ("192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("CARDS.example.org", "https://cards.example.org"),
        ("127.0.0.1:8000", "https://cards.example.org"),
    ],
)
def test_its_own_pages_and_scripts_are_let_in(host, origin):
    assert PUBLIC.check(host, origin) is None


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("", None),
        ("rebound.example:8000", "http://rebound.example:8000"),
        ("cards.example.org.other.example", None),
        ("localhost:8000", "http://localhost:3000"),
        ("localhost:8000", "null"),
        ("cards.example.org", "https://other.example"),
    ],
)
def test_other_names_and_other_sites_are_not(host, origin):
    with pytest.raises(ForbiddenError):
        PUBLIC.check(host, origin)


def test_requests_and_sockets_are_both_checked(server):
    table = Table.make(server)
    for header in ({"origin": "https://other.example"}, {"host": "other.example"}):
        assert server.http.get("/api/decks", headers=header).json()["code"] == "forbidden"
    with pytest.raises(InvalidStatus, match="403"):
        table.join(origin="https://other.example")
    table.join(origin=server.url)


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/decks", "/api/nothing"])
def test_every_answer_has_the_strict_policy(server, path):
    headers = server.http.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("same-origin", "nosniff")


def test_only_our_own_proxy_is_believed_about_the_client():
    assert PUBLIC.client("127.0.0.1", "10.9.9.9, 203.0.113.7") == "203.0.113.7"
    assert PUBLIC.client("11.0.0.1", "203.0.113.7") == "11.0.0.1"
    assert Site("127.0.0.1", 8000).client("127.0.0.1", "203.0.113.7") == "127.0.0.1"
    assert PUBLIC.client("2001:db8::1", None) == PUBLIC.client("2001:db8::2", None)


@pytest.mark.parametrize(
    "given", ["cards.example.org", "ftp://a.example", "https://a.example/cards", "http://a:b"]
)
def test_a_public_url_that_cannot_work_is_refused(given):
    with pytest.raises(CardwrightError, match="with no path"):
        Site("127.0.0.1", 8000, given)


def test_links_on_the_home_network_use_the_wireless_address_and_not_a_containers(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "192.168.49.1", "eth0": "169.254.3.3", "wlan0": "10.0.0.23"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    site = Site("0.0.0.0", 8000)
    assert (site.table_url("x"), site.local_url) == ("http://10.0.0.23:8000/t/x", "http://127.0.0.1:8000")


def test_a_classroom_behind_one_address_meets_no_limit(serve):
    server = serve()
    for _ in range(12):
        table = Table.make(server, "Ann", "Bob", "Cy", start=True)
        for seat in range(3):
            assert server.http.get(f"/api/codes/{table.code}x").status_code == 404
            assert server.http.get(f"/api/codes/{table.code}").status_code == 200
            table.join(seat)


def test_guessing_codes_is_stopped_and_right_codes_cost_nothing(serve):
    server = serve(rates=Rates(wrong_codes=Rate(2, 0)))
    code = Table.make(server).code
    asked = [code, code, code, "AAAAAA", "AAAAAA", "AAAAAA", code]
    assert [server.http.get(f"/api/codes/{each}").status_code for each in asked] == [200] * 3 + [404] * 2 + [
        429
    ] * 2


@pytest.mark.parametrize(
    ("settings", "status"),
    [({"rates": Rates(new_tables=Rate(2, 0))}, 429), ({"limits": Limits(tables=2)}, 503)],
)
def test_only_so_many_tables_can_be_made(serve, settings, status):
    server = serve(**settings)
    replies = [server.http.post("/api/tables", json={"deck": "countries"}) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [201, 201, status]


def test_a_body_that_hides_its_length_is_still_cut_short(server):
    reply = server.http.post("/api/tables", content=iter([b" " * 10_000] * 7))
    assert reply.json()["code"] == "too-large"


def test_a_script_may_be_kept_only_under_the_address_of_todays_version(server):
    current = re.search(r'"(/static/v-\w+/js/home.js)"', server.http.get("/").text)[1]
    answers = [server.http.get(each) for each in (current, "/static/v-0/js/home.js", "/static/js/home.js")]
    assert [each.headers["cache-control"] for each in answers] == [
        "max-age=31536000, immutable",
        "no-cache",
        "no-cache",
    ]
    assert len({each.raise_for_status().text for each in answers}) == 1


def test_a_page_names_all_its_scripts_at_once_and_is_not_compressed_itself(server):
    page = server.http.get("/", headers={"accept-language": "de"})
    preloaded = re.findall(r'rel="(?:module)?preload" href="([^"]+)"', page.text)
    # The page's own script does not import this one directly.
    for end in ("/js/owner/sharing.js", "/locales/de.json?script=home.js"):
        [address] = [each for each in preloaded if each.endswith(end)]
        assert server.http.get(address).raise_for_status().headers["content-encoding"] == "gzip"
    assert "content-encoding" not in page.headers
