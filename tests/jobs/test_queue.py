"""Everybody gets a turn, and is told when."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from cardwright.hosting.settings import Limits, Rate, Rates
from cardwright.jobs.round_robin import RoundRobin
from tests.jobs.makers import Maker, beasts


@dataclass(eq=False)
class Waiting:
    address: str
    deck_id: str


def names(items):
    return " ".join(each.deck_id for each in items)


def place_of(maker, job):
    return maker.ok("GET", f"/jobs/{job['id']}")["place"]


def test_addresses_take_turns_and_so_do_the_decks_at_each():
    queue = RoundRobin()
    for deck in ("ann", "ann", "ann", "bob", "cy"):
        queue.add(Waiting("school", deck))
    for deck in ("di", "di"):
        queue.add(Waiting("home", deck))

    assert names(queue) == "ann di bob di cy ann ann"
    assert names(iter(queue.pop, None)) == "ann di bob di cy ann ann"


def test_one_who_asks_again_after_each_turn_goes_to_the_back():
    queue, served = RoundRobin(), []
    for address, deck in [("home", "di"), ("school", "ann"), ("school", "bob")]:
        queue.add(Waiting(address, deck))
    for _ in range(4):
        served.append(queue.pop())
        if served[-1].deck_id == "di":
            queue.add(Waiting("home", "di"))
    assert names(served) == "di ann di bob"


def test_thirty_pupils_at_one_address_open_print_and_press_the_button(serve):
    # A long report holds the only process, so that nothing moves while the places are read.
    server = serve(limits=Limits(long_jobs=1))
    teacher = Maker.of(server, beasts(60))
    report = teacher.start_long_job()
    pupils = [Maker.of(server, beasts(4 + number % 3)) for number in range(30)]

    def visit(pupil):
        pupil.start("check")
        sheet = pupil.ok("POST", "/sheet", order={"kind": "print", "only": ["Beast 1"], "backs": "none"})
        assert sheet["pages"] == 1
        # Every return to the tab after an edit checks again.
        checks = [pupil.start("check") for _ in range(2)]
        return pupil.start("print"), checks[-1]

    with ThreadPoolExecutor(30) as together:
        prints, checks = zip(*together.map(visit, pupils), strict=True)

    places = list(map(place_of, pupils, prints))
    assert sorted(places) == list(range(1, 31))
    assert sorted(map(place_of, pupils, checks)) == list(range(31, 61))

    teacher.ok("DELETE", f"/jobs/{report['id']}")
    first, last = places.index(1), places.index(30)
    assert pupils[first].file_of(pupils[first].watch(prints[first])).content.startswith(b"%PDF")
    assert place_of(pupils[last], prints[last]) < 30


def test_one_address_has_half_of_the_places_and_its_checks_give_theirs_up(serve):
    server = serve(limits=Limits(long_jobs=1, waiting_long_jobs=4), rates=Rates(jobs=Rate(6, 1)))
    maker = Maker.of(server, beasts(60))
    maker.start_long_job()
    check, export = maker.start("check"), maker.start("export", to="csv")
    assert [place_of(maker, export), place_of(maker, check)] == [1, 2]

    assert maker.start("print")["place"] == 2

    assert maker.watch(check)["problem"]["code"] == "job-queue-full"
    refused = maker.ask("POST", "/jobs", json={"kind": "pick"})
    assert (refused.status_code, refused.json()["problems"][0]["code"]) == (503, "job-queue-full")
    assert maker.start("export", to="zip")["place"] == 2
