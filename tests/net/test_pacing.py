import pytest

from cardwright.net import BusyError, NetError, RefusedError
from tests.net.site import Answer, Site, redirect

NOON, NOON_EPOCH = "Mon, 01 Jan 2024 12:00:00 GMT", 1_704_110_400


def test_the_user_agent_names_the_program_and_the_contact(site, new_client, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CONTACT", "zoë@example.org\r\nX-Other: 1")
    new_client().get(site.serve("/", Answer()))
    headers = site.requests[0].headers
    assert headers["User-Agent"].startswith("Cardwright/")
    assert "zo%C3%AB@example.org" in headers["User-Agent"]
    assert "X-Other" not in headers


def test_each_host_has_its_own_pause(site, new_client, waits):
    client = new_client(pacer=waits.pacer(pause=2))
    with Site() as other:
        client.get(site.serve("/a", Answer()))
        client.get(other.serve("/a", Answer()))
        assert waits == []
        client.get(site.serve("/b", Answer()))
        assert waits == [2]


@pytest.mark.parametrize(
    ("status", "headers", "wait"),
    [
        (429, {"Retry-After": "7"}, 7),
        (503, {"Retry-After": "Mon, 01 Jan 2024 12:00:30 GMT", "Date": NOON}, 30),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": NOON_EPOCH + 20, "Date": NOON}, 21),
        (429, {"RateLimit-Remaining": "0", "RateLimit-Reset": "9"}, 9),
        (429, {"Retry-After": "soon"}, 5),
        (429, {"Retry-After": "nan"}, 5),
    ],
)
def test_a_site_that_asks_for_a_wait_gets_it(site, client, waits, status, headers, wait):
    assert client.get(site.serve("/", Answer(b"", status, headers), Answer(b"now"))).body == b"now"
    assert waits == [wait]


def test_a_spent_allowance_holds_back_the_next_request(site, client, waits):
    client.get(site.serve("/a", Answer(headers={"X-RateLimit-Remaining": "1", "X-RateLimit-Reset": "50"})))
    client.get(site.serve("/b", Answer(headers={"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "40"})))
    client.get(site.serve("/c", Answer()))
    assert waits == [40]


def test_a_long_wait_is_an_error_and_the_site_is_left_alone(site, client, waits):
    url = site.serve("/a", Answer(status=429, headers={"Retry-After": "1800"}))
    for address in (url, site.url("/b")):
        with pytest.raises(BusyError, match="in 30 minutes"):
            client.get(address)
    assert (site.paths, waits) == (["/a"], [])


def test_a_site_that_stays_busy_is_given_up(site, client):
    with pytest.raises(BusyError):
        client.get(site.serve("/", Answer(status=429)))
    assert len(site.requests) == 4


def test_robots_txt_is_read_once_and_obeyed_for_pages(site, client):
    site.serve("/robots.txt", Answer(b"User-agent: *\nDisallow: /member/\nAllow: /member/*/public$"))
    closed = site.serve("/member/ada", Answer("secret"))
    assert client.get(site.serve("/member/ada/public", Answer("open")), page=True).body == b"open"
    for url in (closed, site.serve("/short", redirect(closed))):
        with pytest.raises(RefusedError, match=r"robots\.txt"):
            client.get(url, page=True)
    assert site.paths == ["/robots.txt", "/member/ada/public", "/short"]


def test_the_crawl_delay_asked_of_this_program_is_kept(site, client, waits):
    site.serve("/robots.txt", Answer(b"User-agent: *\nDisallow: /\n\nUser-agent: cardwright\nCrawl-delay: 6"))
    client.get(site.serve("/a", Answer()), page=True)
    assert waits == [6]


def test_a_site_without_robots_txt_allows_everything(site, client):
    assert client.get(site.serve("/a", Answer("a")), page=True).body == b"a"


def test_a_site_that_fails_to_send_robots_txt_allows_nothing(site, client):
    site.serve("/robots.txt", Answer(status=500))
    with pytest.raises(NetError, match=r"robots\.txt: The request failed"):
        client.get(site.serve("/a", Answer("a")), page=True)
    assert "/a" not in site.paths
