"""Every name here is answered by a fake resolver, and every address that could be dialled is our own site."""

import shutil
import ssl
import subprocess

import pytest

from cardwright.net import AddressGuard, OfflineError, RefusedError, transport
from cardwright.net.guard import is_public
from tests.net.site import Answer, Site, redirect

# Two spellings of our site's address: one plays the public internet, the other a private network.
OUTSIDE, INSIDE = "127.0.0.1", "::ffff:127.0.0.1"
NAMES = {"public.test": [OUTSIDE], "private.test": [INSIDE], "mixed.test": [OUTSIDE, INSIDE]}
GUARD = AddressGuard(resolve=lambda name: NAMES.get(name, [OUTSIDE]), allows=OUTSIDE.__eq__)


@pytest.mark.parametrize(
    "address",
    [
        *["127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.1", "100.64.0.1", "0.0.0.0"],
        *["224.0.0.1", "255.255.255.255", "192.0.0.100", "::1", "::", "fe80::1%1", "fd00::1", "fec0::1"],
        *["ff0e::1", "::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::10.0.0.1", "2002:a00:1::", "2001::1"],
    ],
)
def test_private_and_special_addresses_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["11.0.0.1", "172.32.0.1", "2a00::1", "64:ff9b::11.0.0.1"])
def test_ordinary_addresses_are_public(address):
    assert is_public(address)


def test_the_standard_guard_refuses_this_machine(site, new_client):
    site.serve("/", Answer())
    with pytest.raises(RefusedError, match="private network"):
        new_client(guard=AddressGuard(resolve=lambda _: [OUTSIDE])).get(site.url("/", "innocent.test"))
    assert site.requests == []


@pytest.mark.parametrize("name", ["private.test", "mixed.test"])
def test_a_redirect_to_a_private_address_is_refused(site, new_client, name):
    site.serve("/out", redirect(site.url("/in", name)))
    with pytest.raises(RefusedError, match="private network"):
        new_client(guard=GUARD).get(site.url("/out", "public.test"))
    assert site.paths == ["/out"]


def test_the_connection_goes_to_the_address_that_was_checked(site, new_client):
    answers = [[OUTSIDE], [INSIDE]]
    guard = AddressGuard(resolve=lambda _: answers.pop(0), allows=OUTSIDE.__eq__)
    site.serve("/", Answer(b"reached"))
    assert new_client(guard=guard).get(site.url("/", "fickle.test")).body == b"reached"
    assert answers == [[INSIDE]]
    assert site.requests[0].headers["Host"].startswith("fickle.test:")


def test_neither_the_cache_nor_a_proxy_is_a_way_round(site, new_client, monkeypatch):
    url = site.serve("/", Answer(b"inside"))
    new_client().get(url)
    monkeypatch.setenv("http_proxy", site.url(host="public.test"))
    monkeypatch.setenv("no_proxy", "")
    guard = AddressGuard(resolve=lambda name: NAMES.get(name, [INSIDE]), allows=OUTSIDE.__eq__)
    with pytest.raises(RefusedError):
        new_client(guard=guard).get(url)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs the openssl command: apt install openssl")
def test_a_certificate_is_checked_against_the_name_not_the_address(new_client, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=site -addext subjectAltName=DNS:public.test"
    subprocess.run([*making.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    monkeypatch.setattr(transport, "_certificates", lambda: ssl.create_default_context(cafile=certificate))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    client = new_client(guard=GUARD)
    with Site(tls) as site:
        site.serve("/", Answer(b"secure"))
        assert client.get(site.url("/", "public.test")).body == b"secure"
        with pytest.raises(OfflineError, match="certificate"):
            client.get(site.url("/", "other.test"))
