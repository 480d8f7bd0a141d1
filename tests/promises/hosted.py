"""A server's database with something of everything in it, for a release's sample."""

import random
import sqlite3
from contextlib import closing

from tests.community.people import Organiser
from tests.jobs.makers import Maker, photo
from tests.promises.folders import BRAWL
from tests.web.players import OPEN_SOCKETS, Table, play
from tests.web.running import running_server


def make_database(scratch, file):
    """Returns the keys to what is in it, and what the server said of each thing."""
    with running_server(scratch, "--no-limits") as server, OPEN_SOCKETS:
        club = _club(server)
        letters = "\n".join(
            f"Letter {n},{n // 3 + 1}{'ABC'[n % 3]},{n * 7 % 11},{n * 5 % 13}" for n in range(18)
        )
        stats = Maker.of(server, f"Name,Code,Curves,Corners\n{letters}", "letters.csv")
        brawl = Maker.of(server, BRAWL, "brawl.csv")
        tables = [
            _table(server, stats, "trumps", moves=3),
            _table(server, stats, "hands", moves=3),
            _table(server, stats, "pentadd", moves=3, names=("Ann", "Ben", "Cy")),
            _table(server, brawl, "battle", moves=3),
            _table(server, stats, "whittling", moves=None),
        ]
        kept = {
            "decks": [
                {"id": each.id, "token": each.token, "shown": each.deck} for each in (club, stats, brawl)
            ],
            "draft": {key: club.draft[key] for key in ("revision", "settings")}
            # A row's face names a cached picture, and changes with any change to a theme.
            | {"rows": [{key: row[key] for key in row if key != "face"} for row in club.draft["rows"]]},
            "job": club.run("export", to="csv"),
            "statuses": club.statuses,
            "member": club.member("Dov Marsh").token,
            "invitation": club.members["invitation"].partition("#")[2],
            "tables": tables,
        }
        with closing(sqlite3.connect(server.data / "cardwright.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(file)])
    return kept


def _club(server):
    club = Organiser.of(server)
    photograph = club.give_picture("ada-quill", photo(1, (120, 120)))
    sticker = {"name": "googly-eyes", "x": 0.5, "y": 0.4, "size": 0.3}
    drawing = {"flat": photograph, "ink": photograph, "stickers": [sticker]}
    club.edit({"type": "set-picture", "row": "cleo-vance", "drawing": drawing})
    club.member("Ada Quill").approve()
    club.member("Bram Oakes").send_picture(photo(2, (120, 120)))
    club.invite().propose(Name="Eli Fern", Posts="12")
    club.type_in("dov-marsh", "Posts", "81")
    return club


def _table(server, deck, game, moves, names=("Ann", "Ben")):
    table = Table.make(server, *names, deck=deck.id, game=game, start=True)
    last = play([table.join(seat) for seat in range(len(names))], moves, random.Random(1))
    assert bool(last["outcome"]) == (moves is None)
    state = {key: last[key] for key in ("seq", "turn", "view", "moves", "outcome")}
    return {"id": table.id, "token": table.token, "code": table.code, "seats": table.seats, "state": state}
