"""With every sentence in Greek letters, no page or PDF has a word in English. All decks here are in Greek."""

import os
import re

import pytest

from tests.browser.pseudo_locale.readers import GUARD, NAMES, WATCH
from tests.browser.servers import light_server
from tests.messages.pseudo_locale import LANGUAGE, bare_english, pseudo_environment
from tests.net.site import Site
from tests.sources.standins.addresses import stand_in_addresses
from tests.sources.standins.knowledge import Knowledge


@pytest.fixture(scope="session")
def site():
    with Site() as running:
        Knowledge(running)
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory, site):
    """Every service is a stand-in, and so are the tunnel and the browser that gets the owner's link."""
    folder = tmp_path_factory.mktemp("server")
    own = {
        "CARDWRIGHT_TRUSTED_SITES": site.url(),
        "CARDWRIGHT_PAUSE": "0",
        "CARDWRIGHT_TUNNEL": f"echo {{port}} > {folder}/port; echo https://friends.invalid; exec sleep 600",
        "BROWSER": "echo",
    }
    environment = os.environ | pseudo_environment(folder) | stand_in_addresses(site) | own
    with light_server(folder, "--no-limits", opens_browser=True, env=environment) as running:
        running.http.headers["Accept-Language"] = LANGUAGE
        yield running


@pytest.fixture
def readers(person):
    """Makes people who read the pseudo-locale. The test fails if one is shown English."""
    people, shown = [], []

    def make(**options):
        people.append(each := person(locale=LANGUAGE, script=WATCH + GUARD, **options))
        each.page.on("console", lambda said: said.type == "debug" and shown.extend(said.text.splitlines()))
        each.page.on("filechooser", lambda _: None)
        return each

    yield make
    for each in people:
        each.forgive("Failed to load resource")
    assert len(shown) > 20
    # A table's code is six capitals or digits.
    english = bare_english(re.sub(r"\b[A-Z\d]{6}\b", "", NAMES.sub("", text)) for text in shown)
    assert not english, "\n".join(english)


@pytest.fixture
def reader(readers):
    return readers()
