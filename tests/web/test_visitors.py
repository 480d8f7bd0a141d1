"""Visitors, by Wi-Fi and through a tunnel. Both are on loopback, and no real service is called."""

import os
import re
import signal
import sys
from types import SimpleNamespace

import httpx
import pytest
from fastapi.routing import iter_route_contexts

from cardwright.hosting.settings import Rate, Rates
from cardwright.web.app import create_app
from cardwright.web.routes import decks
from tests.command import cardwright
from tests.jobs.makers import CLUB, Maker
from tests.storage.ports import listening
from tests.web.players import Table, bearer, eventually, play
from tests.web.running import plain_client, running_server
from tests.web.test_owner import approve, as_owner, member_links
from tests.web.tunnels import has_ended, only_programs, runs

needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins are shell scripts.")
CLOUDFLARED = """echo "INF Read our terms (https://www.cloudflare.com/website-terms/)" >&2
echo "ERR Post https://api.trycloudflare.com/tunnel: retrying" >&2
echo "INF |  https://run-$$.trycloudflare.com  |" >&2
exec sleep 600"""
PLAYING = re.compile(r"/api/(tables|codes|community)|/(t|j)/|/card$|/propose$")
LOOKING = {
    *("/", "/d/{deck_id}", "/healthz", "/favicon.ico", "/locales/{language}.json", "/api/openapi.json"),
    *("/api/decks", "/api/icons/{name}", "/api/decks/{deck_id}"),
    *(f"/api/decks/{{deck_id}}/{end}" for end in ("games", "faces", "cards/{card}", "back", "cover")),
}


def share(server, **changes):
    return as_owner(server, "PATCH", "/sharing", json=changes).json()


def state(server, tunnel):
    def view():
        now = as_owner(server, "GET", "/sharing").json()
        return now["tunnel"] == tunnel and now

    return eventually(view)


@pytest.fixture
def wifi(monkeypatch):
    monkeypatch.setattr("cardwright.hosting.site.home_network_address", lambda: "127.0.0.2")


@pytest.fixture
def own_tunnel(monkeypatch, tmp_path):
    """It prints the address in two parts, with no line end. Gives the visitors' port and its own."""
    script = (
        "import os, socket, sys, time; held = socket.create_server(('127.0.0.1', 0)); "
        "open(sys.argv[1], 'w').write(sys.argv[2] + ' ' + str(held.getsockname()[1])); "
        "os.write(2, b'See http://no.example. At https://Games.exa'); time.sleep(0.05); "
        "os.write(1, b'mple/, not https://later.example'); time.sleep(600)"
    )
    monkeypatch.setenv(
        "CARDWRIGHT_TUNNEL", f'"{sys.executable}" -c "{script}" "{tmp_path / "port"}" {{port}}'
    )
    return lambda: [int(word) for word in (tmp_path / "port").read_text().split()]


def test_every_route_but_those_for_playing_is_closed_to_visitors_whatever_they_send(serve, wifi, monkeypatch):
    monkeypatch.setattr(decks.router, "routes", list(decks.router.routes))
    decks.router.add_api_route("/{deck_id}/added-later", lambda deck_id: 1, include_in_schema=False)
    server = serve(has_owner=True, rates=None)
    maker = Maker.of(server)
    routes = [each for each in iter_route_contexts(create_app(None).routes) if each.methods]
    assert any(route.path.endswith("added-later") for route in routes)
    local = {"host": server.url.removeprefix("http://"), "origin": server.url}
    local |= dict.fromkeys(("x-forwarded-for", "x-real-ip", "cf-connecting-ip"), "127.0.0.1")
    with plain_client(share(server, reach="wifi")["url"]) as visitor:
        for route in routes:
            path = re.sub(
                r"\{.*?\}", "0", route.path.replace("/decks/{deck_id}/draft", f"/decks/{maker.id}/draft")
            )
            owners = path.startswith("/api/owner")
            headers = local | bearer(server.services.owner.token if owners else maker.token)
            for method in route.methods - {"HEAD"}:
                is_open = bool(PLAYING.match(path)) or (method == "GET" and route.path_format in LOOKING)
                answer = visitor.request(method, path, headers=headers)
                assert (answer.status_code == 403) != is_open, (method, route.path)

        upload = {"file": ("club.csv", CLUB.encode())}
        share(server, visitors_may_make=True)
        assert visitor.post("/api/decks", files=upload).status_code == 201
        assert visitor.get("/api/owner/decks", headers=bearer(server.services.owner.token)).status_code == 403
        share(server, visitors_may_make=False)
        assert visitor.post("/api/decks", files=upload).json()["problems"][0]["code"] == "visitors-only-play"


def test_on_wifi_links_change_and_visitors_play_and_answer_until_the_owner_stops(serve, wifi, monkeypatch):
    server = serve(has_owner=True)
    maker, table = Maker.of(server), Table.make(server, "Ann", "Bob", game="whittling")
    ann = table.join(0)
    url = share(server, reach="wifi")["url"]
    assert url.startswith("http://127.0.0.2:")
    # Wine takes the port for another program's.
    assert url == server.url.replace("127.0.0.1", "127.0.0.2") or sys.platform == "win32"
    ann.sees("lobby", lambda lobby: lobby["url"] == f"{url}/t/{table.id}")
    assert maker.ok("POST", "/members")["members"][0]["link"].startswith(f"{url}/card#")
    with plain_client(url) as http:
        visitor = SimpleNamespace(url=url, http=http)
        approve(visitor, member_links(maker)["ada-quill"])
        table.ok("POST", "/start", table.token)
        bob = Table(visitor, table.id, "", seats=table.seats).join(1, origin=url)
        ann.sees("state")
        assert play([ann, bob])["outcome"]
        assert share(server, reach="computer")["url"] == server.url
        assert bob.close_code() == 1012
        with pytest.raises(httpx.TransportError):
            http.get("/healthz")
    monkeypatch.setattr("cardwright.hosting.site.home_network_address", lambda: None)
    assert share(server, reach="wifi")["problems"][0]["code"] == "no-home-network"


@needs_shell
def test_cloudflared_is_agreed_to_once_and_is_started_again_when_it_ends(serve, monkeypatch, tmp_path):
    only_programs(monkeypatch, tmp_path, cloudflared=CLOUDFLARED, ssh="exit 1")
    server = serve(has_owner=True)
    assert "Cloudflare" in share(server, reach="anywhere")["message"]
    assert not list(tmp_path.glob("*.ran"))
    share(server, visitors_may_make=True)
    assert not share(server, reach="anywhere", agree=True)["visitors_may_make"]
    url = state(server, "open")["url"]
    [(first, arguments)] = runs(tmp_path, "cloudflared")
    assert url == f"https://run-{first}.trycloudflare.com"
    assert server.url not in arguments

    os.kill(first, signal.SIGKILL)
    eventually(lambda: state(server, "open")["moved"])
    second = runs(tmp_path, "cloudflared")[1][0]
    assert Table.make(server).ok("GET", "")["url"].startswith(f"https://run-{second}.")
    server.stop()
    assert has_ended(second)

    server = serve(has_owner=True)
    share(server, reach="anywhere")
    state(server, "open")
    assert share(server, reach="computer")["url"] == server.url
    assert has_ended(runs(tmp_path, "cloudflared")[2][0])


@needs_shell
def test_a_tunnel_that_fails_or_has_no_program_says_so(serve, monkeypatch, tmp_path):
    only_programs(monkeypatch, tmp_path, ssh="echo Network is unreachable; exit 255")
    server = serve(has_owner=True)
    share(server, reach="anywhere", agree=True)
    assert state(server, "failed")["url"] == server.url
    (tmp_path / "programs/ssh").unlink()
    assert share(server, reach="anywhere")["problems"][0]["code"] == "no-tunnel-program"
    assert "cloudflared" in cardwright("serve", "--share", "--no-open", "--port", 0).stderr


def test_a_visitor_cannot_use_up_the_owners_rate_nor_escape_it_by_a_header(serve, own_tunnel):
    server = serve(has_owner=True, share=True, rates=Rates(wrong_codes=Rate(2, 0)))
    state(server, "open")
    with plain_client(f"http://127.0.0.1:{own_tunnel()[0]}") as visitor:

        def guess(number):
            headers = {"host": "games.example", "x-forwarded-for": f"203.0.113.{number}"}
            return visitor.get("/api/codes/WRONG", headers=headers).status_code

        assert [guess(1), guess(1), guess(1)] == [404, 404, 429]
        assert [guess(number) for number in range(2, 8)] == [404] * 4 + [429] * 2
    assert server.http.get("/api/codes/WRONG").status_code == 404


def test_serve_share_names_the_address_and_its_tunnel_ends_when_it_is_killed(own_tunnel, tmp_path):
    with running_server(tmp_path, "--share") as server:
        eventually(lambda: "Friends can join at https://games.example\n" in server.output)
        assert server.output.index("can read it") < server.output.index("Friends can join")
        assert (server.data / "cardwright.sqlite3.owner").read_text() not in server.output
        port, held = own_tunnel()
        assert listening(port)
        assert listening(held)
    eventually(lambda: not listening(held))
