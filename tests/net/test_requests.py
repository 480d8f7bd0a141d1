import gzip
import socket
import tracemalloc

import pytest

from cardwright.net import (
    MissingError,
    NetError,
    OfflineError,
    RefusedError,
    ReplyTooLargeError,
    RequestTimeouts,
)
from tests.net.site import Answer, Site, redirect


def test_a_reply_gives_its_json_type_and_next_page(site, client):
    url = site.serve("/list", Answer([1, 2], headers={"Link": '</list?page=2>; rel="next"'}))
    reply = client.get(url + "?a=1", {"q": "x & y"})
    assert reply.json() == [1, 2]
    assert reply.next_page == site.url("/list?page=2")
    assert site.requests[0].query == {"a": "1", "q": "x & y"}


def test_a_page_where_json_was_expected_is_a_clear_error(site, client):
    reply = client.get(site.serve("/", Answer("<html>Sign in</html>")))
    with pytest.raises(NetError, match="something other than JSON"):
        reply.json()


def test_no_content_is_a_success(site, client):
    reply = client.get(site.serve("/", Answer(status=204)))
    assert (reply.status, reply.body) == (204, b"")


@pytest.mark.parametrize(("status", "error"), [(404, MissingError), (403, RefusedError), (400, NetError)])
def test_a_final_failure_is_named_and_not_tried_again(site, client, status, error):
    with pytest.raises(error, match=rf"/a: .* was .*\({status}\)"):
        client.get(site.serve("/a", Answer(status=status)))
    assert site.paths == ["/a"]


@pytest.mark.parametrize(
    "text", ["", "example", "file:///cards.csv", "http://", "http://a:port/", "http://["]
)
def test_only_web_addresses_are_fetched(client, text):
    with pytest.raises(NetError, match="is not a web address"):
        client.get(text)


def test_a_site_that_cannot_be_reached_is_reported_at_once(client, waits):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(OfflineError, match="that you are online"):
            client.get(f"http://127.0.0.1:{deaf.getsockname()[1]}/")
    assert waits == []


def test_redirects_are_followed(site, client):
    site.serve("/b/c", Answer(b"here"))
    reply = client.get(site.serve("/a", redirect("b/c")))
    assert (reply.url, reply.body) == (site.url("/b/c"), b"here")


def test_a_redirect_loop_ends(site, client):
    with pytest.raises(NetError, match="redirects without end"):
        client.get(site.serve("/a", redirect("/a")))


def test_a_redirect_to_a_file_is_refused(site, client):
    with pytest.raises(NetError, match="not a web address"):
        client.get(site.serve("/a", redirect("file:///cards.csv")))


def test_a_dropped_connection_is_tried_again(site, client):
    assert client.get(site.serve("/", Answer(b"whole", cut_at=2), Answer(b"whole"))).body == b"whole"


def test_retries_back_off_and_end(site, client, waits):
    with pytest.raises(NetError, match=r"failed at the site's end \(503\)"):
        client.get(site.serve("/", Answer(status=503)))
    assert (len(site.requests), waits) == (4, [1, 2, 4])


def test_a_site_that_drips_its_headers_meets_the_overall_deadline(site, new_client):
    client = new_client(timeouts=RequestTimeouts(silence=30, whole=0.3))
    with pytest.raises(NetError, match="took too long"):
        client.get(site.serve("/", Answer(b"slow", drip=0.05)))
    assert len(site.requests) <= 1


def test_redirects_do_not_restart_the_deadline(site, new_client):
    url = site.serve("/", Answer(status=302, headers={"Location": "/"}, drip=0.002))
    with pytest.raises(NetError, match="took too long"):
        new_client(timeouts=RequestTimeouts(whole=0.5)).get(url)


@pytest.mark.parametrize("sized", [True, False])
def test_a_reply_over_the_limit_is_refused(site, client, sized):
    url = site.serve("/", Answer(bytes(5000), sized=sized))
    with pytest.raises(ReplyTooLargeError):
        client.get(url, most_bytes=4999)
    assert len(client.get(url, most_bytes=5000).body) == 5000


def test_a_packed_reply_is_unpacked_only_up_to_the_limit(site, client):
    def packed(body):
        return Answer(gzip.compress(body), headers={"Content-Encoding": "gzip"})

    assert client.get(site.serve("/small", packed(b"text"))).body == b"text"
    url = site.serve("/bomb", packed(bytes(40_000_000)))
    tracemalloc.start()
    try:
        with pytest.raises(ReplyTooLargeError):
            client.get(url, most_bytes=1_000_000)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_packed_reply_cut_short_is_not_passed_off_as_whole(site, client):
    half = gzip.compress(bytes(range(256)) * 9)[:150]
    with pytest.raises(NetError, match="broke off"):
        client.get(site.serve("/", Answer(half, headers={"Content-Encoding": "gzip"}, sized=False)))


def test_the_proxy_in_the_environment_is_used(site, client, monkeypatch):
    monkeypatch.setenv("http_proxy", site.url())
    monkeypatch.setenv("no_proxy", "")
    site.serve("/a", Answer(b"by proxy"))
    with Site() as far:
        assert client.get(far.url("/a")).body == b"by proxy"
    assert far.requests == []
