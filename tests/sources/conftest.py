import pytest

from cardwright.net import Pacer
from cardwright.sources import session
from tests.net.site import Site, Waits
from tests.sources.standins.addresses import stand_in_addresses


@pytest.fixture
def site():
    with Site() as running:
        yield running


@pytest.fixture
def other_site():
    with Site() as running:
        yield running


@pytest.fixture(autouse=True)
def nothing_live(tmp_path, monkeypatch, site):
    """Every service is the local site, the cache is empty, and the working folder is the test's own."""
    for name, address in stand_in_addresses(site).items():
        monkeypatch.setenv(name, address)
    for name in ("GITHUB_TOKEN", "GH_TOKEN", "CARDWRIGHT_CONTACT", "CARDWRIGHT_PAUSE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CARDWRIGHT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses that a run asked for. They pass at once."""
    slept = Waits()
    monkeypatch.setattr(
        session, "Pacer", lambda pause, sleep: Pacer(pause, sleep=slept.append, clock=lambda: sum(slept))
    )
    return slept
