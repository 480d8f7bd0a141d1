"""Decks ten times the usual size go through the commands, the studio and every game."""

import json

import pytest

from tests.command import cardwright
from tests.jobs.makers import Maker
from tests.stress.big_decks import engines, members, monsters, printed_numbers
from tests.web.players import Table, play

GAMES = [
    (engines, "trumps"),
    (engines, "pentadd"),
    (members, "trumps"),
    (members, "hands"),
    (monsters, "battle"),
]


def done(*words, **more):
    result = cardwright(*words, **more)
    assert result.returncode == 0, result.stderr
    return result.stdout


def saved(folder, table):
    (path := folder / f"{table.__name__}.csv").write_text(table())
    return path


@pytest.mark.parametrize(("table", "cards"), [(engines, 300), (members, 1040), (monsters, 540)])
def test_it_is_read_and_written_out_whole(tmp_path, table, cards):
    shown = json.loads(done("show", file := saved(tmp_path, table), "--json"))
    assert len(shown["cards"]) == cards
    for kind in ("xlsx", "zip"):
        done("export", file, "--to", kind, "-o", copy := tmp_path / f"copy.{kind}")
        assert json.loads(done("show", copy, "--json"))["cards"] == shown["cards"]


def test_every_card_is_printed_once(tmp_path):
    """These are enough for many batches, and the rest would only add more of them."""
    (table := tmp_path / "members.csv").write_text("\n".join(members().splitlines()[:261]))
    done("print", table, "--backs", "none", "-o", pdf := tmp_path / "members.pdf")
    assert printed_numbers(pdf, "Member") == list(range(260))


@pytest.mark.parametrize(("table", "game"), GAMES)
def test_bots_play_it_in_the_terminal_and_the_record_resumes(tmp_path, table, game):
    words = ["--game", game, "--rule", "round_limit=40", "--bots", "expert,casual", "--pace", 0]
    done("play", saved(tmp_path, table), *words, "--save", record := tmp_path / "game.json", typed="end\ny\n")
    assert "Scores:" in done("replay", record)
    assert "To read it again" in done("play", "--resume", record)


@pytest.mark.parametrize(("table", "game"), GAMES)
def test_it_is_uploaded_and_played_online(server, table, game):
    deck = server.http.post("/api/decks", files={"file": ("deck.csv", table())}).json()["id"]
    sitters = ("Ann", "Bob", "casual", "expert")
    seated = Table.make(server, *sitters, deck=deck, game=game, rules={"round_limit": 40}, start=True)

    last = play([seated.join(0), seated.join(1)])

    assert last["outcome"]["reason"] in ("round-limit", "played-out")
    assert seated.ok("GET", "/replay")["states"][-1]["outcome"] == last["outcome"]


def test_the_studio_edits_it_undoes_and_hands_it_back(server):
    maker = Maker.of(server, members())
    before = maker.deck["cards"]

    maker.type_in("member-1039", "Posts", "123456")
    maker.edit(
        {"type": "add-column", "column": "rate", "header": "Rate", "formula": "likes / posts"},
        {"type": "make-sets", "size": 5},
    )
    last = maker.deck["cards"][-1]
    assert (last["code"], last["values"]["posts"]) == ("208E", 123456)
    assert len(maker.file_of(maker.run("export", to="csv")).text.splitlines()) == 1041

    maker.undo()
    maker.undo()
    assert maker.deck["cards"] == before
