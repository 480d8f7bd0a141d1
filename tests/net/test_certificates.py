import ctypes
import shutil
import ssl
import subprocess
import sys

import pytest
import truststore

from cardwright.net import OfflineError, transport
from tests.net.site import Answer, Site

pytestmark = pytest.mark.skipif(
    not shutil.which("openssl"), reason="needs the openssl command: apt install openssl"
)


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    """One that no public authority has signed, as a school's proxy has."""
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", tmp_path / "key.pem", "-out", tmp_path / "proxy.pem"]
    subprocess.run([*making.split(), *files], check=True, capture_output=True)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    transport._certificates.cache_clear()
    yield tmp_path / "proxy.pem"
    transport._certificates.cache_clear()


@pytest.fixture
def site(certificate):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
    with Site(tls) as running:
        running.serve("/", Answer(b"secure"))
        yield running


@pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version"),
    reason="Wine 8 cannot check a certificate against a program's own list of authorities",
)
def test_an_unknown_authority_is_put_down_to_the_network_and_not_the_date(site, client):
    with pytest.raises(
        OfflineError, match=r"not trusted by this computer \(.+\)\. A school or office network"
    ):
        client.get(site.url("/"))


@pytest.mark.skipif(sys.platform != "linux", reason="only OpenSSL's store can be moved for a test")
def test_a_certificate_in_the_systems_store_is_trusted(site, client, certificate, monkeypatch):
    name = subprocess.check_output(["openssl", "x509", "-hash", "-noout", "-in", certificate], text=True)
    shutil.copyfile(certificate, certificate.with_name(f"{name.strip()}.0"))
    monkeypatch.setenv("SSL_CERT_DIR", str(certificate.parent))
    assert client.get(site.url("/")).body == b"secure"
    assert isinstance(transport._certificates(), truststore.SSLContext)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have rules and codes of their own")
def test_a_named_file_is_trusted_for_its_own_address_alone(site, client, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert client.get(site.url("/")).body == b"secure"
    with pytest.raises(OfflineError, match=r"mismatch.*Check the address"):
        client.get(site.url("/", "localhost"))


def test_a_named_file_that_is_missing_is_a_clear_error(site, client, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "gone.pem")
    with pytest.raises(OfflineError, match=r"gone\.pem.*Correct or remove SSL_CERT_FILE"):
        client.get(site.url("/"))
