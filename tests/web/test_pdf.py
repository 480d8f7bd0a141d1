"""The PDF that anyone with a deck's link may ask for."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from cardwright.actions import print_deck
from tests.community.people import Organiser
from tests.web.players import eventually


@pytest.fixture
def prints(monkeypatch, tmp_path):
    """Real prints, each of which reports progress until `go` is set."""
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    seen = SimpleNamespace(begun=[], ended=[], go=threading.Event())
    seen.cached = lambda: list((tmp_path / "cache").rglob("*.pdf"))
    real = print_deck.print_pdf

    def held(opened, choices, progress):
        seen.begun.append(choices.paper)
        try:
            while not seen.go.wait(0.02):
                progress("Waiting", 0, 1)
            return real(opened, choices, progress)
        finally:
            seen.ended.append(choices.paper)

    monkeypatch.setattr(print_deck, "print_pdf", held)
    yield seen
    seen.go.set()


def pdf_of(server, deck, paper="a4"):
    return server.http.get(f"/api/decks/{deck.id}/pdf?paper={paper}")


def test_it_is_made_once_for_each_paper_and_version_however_many_ask(server, prints):
    deck = Organiser.of(server)
    with ThreadPoolExecutor(4) as threads:
        asked = [threads.submit(pdf_of, server, deck) for _ in range(4)]
        eventually(lambda: prints.begun)
        prints.go.set()
    [pdf] = {each.result().content for each in asked}
    assert pdf.startswith(b"%PDF")
    assert pdf_of(server, deck).content == pdf
    assert prints.begun == ["a4"]
    assert pdf_of(server, deck, "letter").content != pdf
    deck.type_in("ada-quill", "Posts", "4321")
    assert pdf_of(server, deck).content != pdf
    assert prints.begun == ["a4", "letter", "a4"]


def test_it_stops_when_the_last_who_asked_has_left(server, prints):
    deck = Organiser.of(server)
    with socket.create_connection(server.listener.getsockname()) as client:
        client.sendall(f"GET /api/decks/{deck.id}/pdf HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        eventually(lambda: prints.begun)
    eventually(lambda: prints.ended)
    assert prints.cached() == []
    prints.go.set()
    assert pdf_of(server, deck).status_code == 200


def test_uploads_go_on_while_pdfs_are_made_and_a_deck_deleted_meanwhile_leaves_none(server, prints):
    decks = [Organiser.of(server), Organiser.of(server)]
    with ThreadPoolExecutor(2) as threads:
        asked = [threads.submit(pdf_of, server, deck) for deck in decks]
        eventually(lambda: len(prints.begun) == 2)
        uploaded = server.http.post("/api/decks", files={"file": ("owls.csv", "Name,Span\nBarn,9\nElf,2")})
        assert uploaded.status_code == 201
        for deck in decks:
            deck.ok("DELETE", "")
    assert [each.result().status_code for each in asked] == [404, 404]
    assert prints.cached() == []


@pytest.mark.parametrize("erased", ["", "/members/ada-quill"])
def test_it_is_erased_with_its_deck_or_any_of_its_cards(server, prints, erased):
    deck = Organiser.of(server)
    deck.member("Ada Quill")
    prints.go.set()
    pdf_of(server, deck)
    assert len(prints.cached()) == 1
    deck.ok("DELETE", erased)
    assert prints.cached() == []


@pytest.mark.parametrize(("languages", "paper"), [("es-CR,es;q=0.9", "letter"), ("en-GB,en-US;q=0.9", "a4")])
def test_pages_offer_the_paper_of_the_browsers_region_whatever_language_is_chosen(server, languages, paper):
    headers = {"accept-language": languages, "cookie": "cardwright-language=de"}
    deck = server.http.post("/api/decks/start", json={"blank": "stats"}).json()["id"]
    assert f'"paper": "{paper}"' in server.http.get(f"/studio/{deck}", headers=headers).text
    assert ('"letter" selected' in server.http.get("/d/countries", headers=headers).text) == (
        paper == "letter"
    )
