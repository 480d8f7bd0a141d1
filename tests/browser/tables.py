"""Tables whose games are short."""

from itertools import count

from tests.games.kits import kit
from tests.web.players import Table


def uploaded(server, file_name, text):
    return server.http.post("/api/decks", files={"file": (file_name, text.encode())}).json()["id"]


def short_game(server, game, *sitters, turn_seconds=None, **rules):
    """The first seat starts."""
    deck, short = kit(game).SHORT
    deck = deck or uploaded(
        server, "birds.csv", "Name,Span\n" + "".join(f"Bird {n},{n}\n" for n in range(12))
    )
    rules = {"dealer": "chosen", "dealer_seat": len(sitters) - 1} | short | rules
    for _ in range(5):
        table = Table.make(
            server, *sitters, deck=deck, game=game, rules=rules, turn_seconds=turn_seconds, start=True
        )
        # In pentadd the first seat may be dealt a whole set, and so be out before it has moved.
        if game != "pentadd" or public_state(table)["turn"] == 0:
            return table
    raise AssertionError("The first seat never starts.")


def public_state(table):
    watcher = table.join()
    watcher.leave()
    return watcher.last["state"]


def until_attacked(table):
    """In a battle of two, the first seat attacks as soon as it can, and the second has yet to answer."""
    players = [table.join(seat) for seat in (0, 1)]
    for seq in count(players[0].last["state"]["seq"]):
        states = [player.reach(seq) for player in players]
        if states[0]["view"]["attack"]:
            break
        turn = states[0]["turn"]
        moves = states[turn]["moves"]
        attacks = [move for move in moves if move["type"] == "attack" and turn == 0]
        players[turn].send("move", seq=seq, move=(attacks or moves[-1:])[0])
    for player in players:
        player.leave()
