"""Many people at once, all from one address, with the usual limits on."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from tests.jobs.makers import Maker, beasts
from tests.reading.tables import zipped
from tests.stress.big_decks import printed_numbers, with_photos
from tests.web.players import Table, play
from tests.web.running import plain_client

CLASS = 30


def all_at_once(server, work):
    """Each pupil has a connection of their own, and `work` gets it with their number."""
    bell = threading.Barrier(CLASS)

    def pupil(number):
        with plain_client(server.url) as http:
            bell.wait()
            return work(SimpleNamespace(url=server.url, http=http), number)

    with ThreadPoolExecutor(CLASS) as threads:
        return list(threads.map(pupil, range(CLASS)))


def fetched(phone, address):
    return phone.http.get(address, follow_redirects=True).raise_for_status()


def test_a_class_joins_five_tables_by_code_loads_every_card_and_plays_to_the_end(serve):
    server = serve()
    deck = Maker.of(server, beasts(CLASS)).id
    tables = [Table.make(server, deck=deck, game="whittling") for _ in range(5)]

    def join(phone, number):
        table = tables[number % 5]
        page = fetched(phone, f"/j/{table.code}").text
        for address in re.findall(r'(?:src|stylesheet" href)="(/static/[^"#]+)', page):
            fetched(phone, address)
        own = Table(phone, table.id, "")
        seat = own.sit(f"Pupil {number}")["seat"]
        player = own.join(0)
        fetched(phone, f"/api/tables/{table.id}/length")
        for card in fetched(phone, f"/api/decks/{deck}/faces").json()["cards"]:
            assert fetched(phone, card["image"]).content.startswith(b"RIFF")
        assert player.last["lobby"]["you"]["seat"] == seat
        return seat, player

    seated = all_at_once(server, join)

    assert [sorted(seat for seat, _ in seated[at::5]) for at in range(5)] == [list(range(6))] * 5
    for table in tables:
        table.ok("POST", "/start", table.token)
    with ThreadPoolExecutor(5) as threads:
        endings = threads.map(play, ([player for _, player in seated[at::5]] for at in range(5)))
        assert all(ending["outcome"] for ending in endings)


def test_a_class_that_rushes_one_table_gets_six_seats_and_the_rest_watch(serve):
    table = Table.make(serve())

    def rush(phone, number):
        own = Table(phone, table.id, "")
        answer = own.ask("POST", "/seats", name=f"Pupil {number}")
        return answer, own.dial(answer.json().get("token"))

    answers, players = zip(*all_at_once(table.server, rush), strict=True)
    table.ok("POST", "/start", table.token)

    assert sorted(answer.json()["seat"] for answer in answers if answer.is_success) == list(range(6))
    assert [answer.status_code for answer in answers if answer.is_error] == [409] * 24
    assert play(players, 2)["seq"] == 2


def test_a_class_can_each_upload_a_deck_edit_it_and_have_a_job_accepted(serve):
    def make(phone, number):
        maker = Maker.of(phone, beasts(6 + number))
        maker.type_in("beast-0", "Might", "77")
        job = maker.start("export", to="csv")
        return maker.deck, job, maker

    made = all_at_once(server := serve(), make)

    assert [len(deck["cards"]) for deck, *_ in made] == list(range(6, 6 + CLASS))
    assert {deck["cards"][0]["values"]["might"] for deck, *_ in made} == {77}
    _, job, maker = made[0]
    for _, other_job, other in made[1:]:
        other.at(server).ok("DELETE", f"/jobs/{other_job['id']}")
    assert "Beast 0,77" in maker.at(server).file_of(maker.at(server).watch(job)).text


def test_games_go_on_while_decks_are_uploaded_and_printed(serve):
    server = serve()
    deck = zipped(with_photos(beasts(18), 900))

    def upload_and_print():
        made = server.http.post("/api/decks", files={"file": ("beasts.zip", deck)}).json()
        maker = Maker(server, made["id"], made["token"])
        job = maker.start("print", backs="none", rules=False, credits=False)
        return fetched(server, f"/api/decks/{maker.id}/pdf").content, maker.file_of(maker.watch(job)).content

    def new_game():
        table = Table.make(server, "Ann", "Bob", deck="elements", start=True)
        return [table.join(0), table.join(1)]

    players, turns = new_game(), 0
    with ThreadPoolExecutor(2) as threads:
        work = [threads.submit(upload_and_print) for _ in range(2)]
        while not all(each.done() for each in work):
            if play(players, 1)["outcome"]:
                players = new_game()
            turns += 1

    assert turns > 20
    for pdf in (pdf for each in work for pdf in each.result()):
        assert printed_numbers(pdf, "Beast") == list(range(18))
