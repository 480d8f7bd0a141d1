"""Scripts at a table, over real HTTP and sockets."""

import json
import random
import time
from contextlib import ExitStack
from dataclasses import dataclass, field

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cardwright.games import GAMES

PATIENCE = 60
OPEN_SOCKETS = ExitStack()
"""Closed after each test."""


def bearer(token):
    return {"authorization": f"Bearer {token}"} if token else {}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.02)
    return result


class Player:
    """One socket, and all that it has been sent."""

    def __init__(self, url, table_id, **options):
        address = f"{url.replace('http', 'ws', 1)}/api/tables/{table_id}/socket"
        self.socket = OPEN_SOCKETS.enter_context(
            connect(address, proxy=None, max_queue=None, max_size=None, close_timeout=1, **options)
        )
        self.heard = []
        self.last = {}
        """By type."""

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        self.last[message["type"]] = message
        return message

    def expect(self, kind, when=lambda message: True):
        """The next message of this type that suits."""
        while (message := self.hear())["type"] != kind or not when(message):
            assert message["type"] != "error", message
        return message

    def sees(self, kind, when=lambda message: True):
        """As `expect`, but the last one heard will do."""
        return self.last[kind] if kind in self.last and when(self.last[kind]) else self.expect(kind, when)

    def reach(self, seq):
        return self.sees("state", lambda state: state["seq"] >= seq)

    def settle(self):
        """Hear all that has been sent so far."""
        self.send("ping")
        self.expect("pong")

    def move(self, chance=random):
        state = self.last["state"]
        self.send("move", seq=state["seq"], move=chance.choice(state["moves"]))

    def close_code(self):
        try:
            while True:
                self.hear()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def leave(self):
        self.socket.close()


@dataclass
class Table:
    server: object
    id: str
    token: str
    code: str = ""
    seats: list = field(default_factory=list)
    """Their tokens."""

    @classmethod
    def make(cls, server, *sitters, deck="countries", start=False, **more):
        """Each of `sitters` is a person's name, or a bot's kind in lower case."""
        made = server.http.post("/api/tables", json={"deck": deck, **more})
        assert made.status_code == 201, made.text
        table = cls(server, *(made.json()[key] for key in ("id", "token", "code")))
        for name in sitters:
            table.sit(name)
        if start:
            table.ok("POST", "/start", table.token)
        return table

    def ask(self, method, path="", token=None, **body):
        address = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, address, json=body or None, headers=bearer(token))

    def ok(self, method, path="", token=None, **body):
        reply = self.ask(method, path, token, **body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def refusal(self, method, path="", token=None, **body):
        reply = self.ask(method, path, token, **body)
        assert reply.is_error, reply.text
        return reply.json()["code"]

    def sit(self, name, token=None):
        if name.islower():
            seat = self.ok("POST", "/seats", self.token, bot=name)
        else:
            seat = self.ok("POST", "/seats", token, name=name)
        self.seats.append(seat["token"])
        return seat

    def dial(self, token=None, since=0, server=None, hello=(), **options):
        """Say hello, and wait for nothing."""
        player = Player((server or self.server).url, self.id, **options)
        player.send("hello", token=token, since=since, **dict(hello))
        return player

    def join(self, seat=None, **more):
        """None watches."""
        player = self.dial(None if seat is None else self.seats[seat], **more)
        if player.expect("lobby")["phase"] != "lobby":
            player.expect("state")
        return player


def play(players, moves=None, chance=random):
    """Random moves by these people, to the end or for so many. Returns the last state of the first."""
    seq = max(player.sees("state")["seq"] for player in players)
    last = float("inf") if moves is None else seq + moves
    while True:
        states = [player.reach(seq) for player in players]
        if states[0]["outcome"] or seq >= last:
            return states[0]
        for player, state in zip(players, states, strict=True):
            if state["moves"]:
                player.move(chance)
        seq += 1


def on_turn(*players):
    """The one who is to move, and then the others."""
    return sorted(players, key=lambda player: not player.sees("state")["moves"])


def example_for(game):
    return "heroes" if GAMES[game].battle_deck else "countries"
