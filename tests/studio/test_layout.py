import pytest

from tests.studio.owners import Owner

# Nothing here tells cards from stats, so the reader takes the rows for the cards.
ACROSS = "Team,Otters,Herons,Voles\nDash,5,7,3\nDive,8,2,6\nHide,4,3,9\nSing,1,6,2\n"


def names(owner):
    return [card["name"] for card in owner.published().values()]


def changes(owner, content):
    found = owner.ok("POST", "/draft/differences", files={"file": ("newer.csv", content)}).json()
    return [(each["kind"], each["name"]) for each in found]


def test_the_corner_of_a_file_shows_how_it_is_read(server):
    sent = {"file": ("teams.csv", "Our teams\n\n" + ACROSS)}
    corner = server.http.post("/api/decks/start/corner", files=sent).json()
    assert (corner["cards_in"], corner["header_row"]) == ("rows", 3)
    assert corner["cells"][2] == ["Team", "Otters", "Herons", "Voles"]


def test_the_owner_overrules_the_guess(server):
    assert names(Owner.of_file(server, ACROSS)) == ["Dash", "Dive", "Hide", "Sing"]
    assert names(Owner.of_file(server, ACROSS, cards_in="columns")) == ["Otters", "Herons", "Voles"]
    assert names(Owner.of_file(server, ACROSS, header_row=2)) == ["Dive", "Hide", "Sing"]


def test_a_newer_file_is_read_as_the_first_was_unless_it_has_been_transposed(server):
    owner = Owner.of_file(server, ACROSS, cards_in="columns", header_row=1)
    assert changes(owner, ACROSS.replace("8,2", "8,4")) == [("changed", "Herons")]
    turned = "Team,Dash,Dive,Hide,Sing\nOtters,5,8,4,1\nHerons,7,2,3,6\nVoles,3,6,9,7\n"
    assert changes(owner, turned) == [("changed", "Voles")]


@pytest.mark.parametrize("said", [{"header_row": 99}, {"header_row": -1}, {"cards_in": "sideways"}])
def test_a_layout_that_the_file_cannot_have_is_refused(server, said):
    answer = server.http.post("/api/decks/start/file", files={"file": ("teams.csv", ACROSS)}, data=said)
    assert answer.json()["code"] == "bad-request"
