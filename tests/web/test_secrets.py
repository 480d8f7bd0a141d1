"""Real socket traffic, scanned against where the cards truly were according to the stored log."""

import json
import re
import threading

import pytest

from cardwright.actions import faces
from cardwright.engine import Match
from cardwright.games import GAMES
from cardwright.storage import TableStore
from cardwright.web.tables.lobby import Lobby
from tests.web.players import Table, example_for, play


def others(hands, seat):
    return [card for holder, hand in enumerate(hands) if holder != seat for card in hand if card]


# Written from the rule book, and not from the views: what is face down to a seat, and what a move turns up.
FACE_DOWN = {
    "trumps": lambda game, seat: [
        card for holder, pile in enumerate(game.piles) for card in list(pile)[holder == seat :]
    ],
    "hands": lambda game, seat: [
        card
        for card in (*game.stock, *others(game.hands, seat), *others([[each] for each in game.played], seat))
        if card != game.resting
    ],
    "pentadd": lambda game, seat: others([hand.cards for hand in game.hands], seat),
    "battle": lambda game, seat: [*game.piles.pile, *game.piles.discards, *others(game.piles.hands, seat)],
}
TURNED_UP = {
    "trumps": lambda game, move: [pile[0] for pile in game.piles if pile],
    "hands": lambda game, move: [move.card, *game.played] if len(game.calls) + 1 == len(game.order) else [],
    "pentadd": lambda game, move: [move.card],
    "battle": lambda game, move: [getattr(move, name, None) for name in ("card", "bonus")],
}
# In pentadd all know which cards exist and which they lack. Who holds them is the secret.
LISTS_OF_EVERY_CARD = {"pentadd": ("sets", "missing", "moves", "labels")}


def secrets_by_seq(server, table, seat):
    [stored] = TableStore(server.services.database).read([(table.id, 0)])
    lobby, deck = Lobby.from_json(stored.lobby), server.services.tables.live[table.id].loaded.deck
    deal, *steps = map(lobby.spec.read_step, stored.steps)
    match = Match.resume(deck, lobby.rules, len(lobby.seats), [deal])
    hidden = set(FACE_DOWN[lobby.game](match._game, seat))
    secrets = [hidden]
    for step in steps:
        before = hidden - set(TURNED_UP[lobby.game](match._game, step.move))
        match.replay(step)
        hidden = set(FACE_DOWN[lobby.game](match._game, seat))
        secrets.append(before & hidden)
    return deck, secrets


def texts(data, skipped):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in skipped]
    return [text for each in data for text in texts(each, skipped)] if isinstance(data, list) else [str(data)]


def named(message, cards, deck, skipped=()):
    found = texts(message, skipped)
    prose = "\n".join(found)
    for name in sorted({card.name for card in deck.cards if card.id not in cards}, key=len, reverse=True):
        prose = prose.replace(name, "")
    return {
        card for card in cards if card in found or re.search(rf"\b{re.escape(deck.card[card].name)}\b", prose)
    }


@pytest.mark.parametrize("game", GAMES)
def test_no_message_or_replay_names_a_card_that_its_reader_may_not_know(server, game):
    names = ("Ann", "Bob", "Cy")
    table = Table.make(
        server, *names, deck=example_for(game), game=game, rules={"round_limit": 40}, start=True
    )
    readers = {seat: table.join(seat) for seat in (0, 1, 2, None)}
    host = table.dial(table.token)
    play([*readers.values(), host])
    skipped = LISTS_OF_EVERY_CARD.get(game, ())
    for seat, reader in [*readers.items(), (None, host)]:
        deck, secrets = secrets_by_seq(server, table, seat)
        replay = table.ok("GET", "/replay", None if seat is None else table.seats[seat])["states"]
        for message in [*reader.heard, *replay]:
            secret = secrets[message["seq"]] if message["type"] == "state" else set(deck.card)
            assert not named(message, secret, deck, skipped), (seat, message)
        late = table.join(seat).last["state"]["events"]
        assert late == [event for state in reader.all("state") for event in state["events"]]
        # The scan can fail: it does on the next seat's traffic.
        neighbour = readers[1 if seat == 0 else 0].all("state")
        assert any(named(state, secrets[state["seq"]], deck, skipped) for state in neighbour)


def test_tokens_and_their_hashes_are_sent_to_nobody(server):
    table = Table.make(server, "Ann", "Bob", start=True)
    lobby = server.services.tables.live[table.id].lobby
    heard = json.dumps([table.join(0).heard, table.ok("GET", token=table.token)])
    for secret in (table.token, *table.seats, lobby.token_hash, *(seat.token_hash for seat in lobby.seats)):
        assert secret not in heard


def test_pictures_are_drawn_in_the_decks_order_whichever_is_asked_for(serve, tmp_path, monkeypatch):
    names = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "ibis"]
    (tmp_path / "pets.csv").write_text("Name,Size\n" + "".join(f"{name},{len(name)}\n" for name in names))
    drawn, finished, draw = [], threading.Event(), faces.card_images

    def noting(opened, cards, **how):
        drawn.append(cards)
        if "ibis" in cards:
            finished.set()
        return draw(opened, cards, **how)

    monkeypatch.setattr(faces, "card_images", noting)
    reply = serve(decks=(str(tmp_path / "pets.csv"),)).http.get("/api/decks/pets/cards/hen")
    assert reply.content[8:12] == b"WEBP"
    assert "private" in reply.headers["cache-control"]
    assert finished.wait(60), "Where the drawing stopped would show which card was asked for."
    assert {*drawn[0], *drawn[1]} == {None, *names[:7]}
