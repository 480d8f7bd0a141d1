"""`fetch url` on files, Google Sheets and JSON APIs."""

import io
import tracemalloc
from pathlib import Path

import pytest
import xlsxwriter

from cardwright.net.address import parse, without_secrets
from cardwright.sources.url import Url
from cardwright.sources.url.links import download_address
from tests.net.site import Answer, Site, redirect
from tests.sources.decks import deck, fetched, refused, run
from tests.sources.standins.pictures import colour, corner, picture, serve_picture

CSV = b"Animal,Speed (km/h),Weight (kg)\nLion,80,190\nHare,70,4\nMole,4,0.1\n"
BIRDS = [
    {"id": 10 + at, "name": f"Bird {name}", "size": {"wings": 9 * at + 3}} for at, name in enumerate("ABCDE")
]


def test_an_untidy_csv_becomes_a_tidy_deck_with_its_pictures(site):
    serve_picture(site, "/data/img/lion.png")
    text = "Big game\n\nTier;Höhe (m);Bild;Bildquelle\n"
    text += "Löwe;1,2;img/lion.png;Ann\nGnu;1,45;img/gone.png;\nMaus;0,03;;\n"
    site.serve("/data/tiere.csv", Answer(text.encode("cp1252")))
    done = run("fetch", "url", site.serve("/short", redirect("/data/tiere.csv")), "-o", "deck")
    assert "No picture was fetched for Gnu" in done.stderr
    assert [card.values["hohe"] for card in deck().cards] == [1.2, 1.45, 0.03]
    assert corner(Path("deck", deck().card["lowe"].picture.source)) == colour("/data/img/lion.png")
    assert (deck().title, deck().credits) == ("Big game", ("Werte: 127.0.0.1",))


def test_a_workbook_gives_the_named_sheet_and_the_pictures_on_it(site):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet("Notes").write(0, 0, "Hello")
        sheet = book.add_worksheet("Cats")
        for at, row in enumerate([("Name", "Speed", "Age"), ("Tom", 30, 4), ("Tib", 25, 9)]):
            sheet.write_row(at, 0, row)
        sheet.insert_image(1, 3, "tom.png", {"image_data": io.BytesIO(picture("tom"))})
    cats = fetched("url", site.serve("/download", Answer(file.getvalue())), "--sheet", "Cats")
    assert corner(Path("deck", cats.card["tom"].picture.source)) == colour("tom")


@pytest.mark.parametrize(
    ("link", "path", "query"),
    [
        ("/spreadsheets/d/1a-B/edit?usp=sharing#gid=77", "/d/1a-B/export", {"format": "csv", "gid": "77"}),
        ("/spreadsheets/u/1/d/1a-B/htmlview", "/d/1a-B/export", {"format": "csv"}),
        ("/spreadsheets/d/e/2PACX/pubhtml?gid=5", "/d/e/2PACX/pub", {"output": "csv", "gid": "5"}),
        (
            "/spreadsheets/d/1/edit?resourcekey=0-a_B#gid=3",
            "/d/1/export",
            {"format": "csv", "gid": "3", "resourcekey": "0-a_B"},
        ),
        (
            "/spreadsheets/d/e/2PACX/pub?gid=5&single=true&output=csv",
            "/d/e/2PACX/pub",
            {"output": "csv", "gid": "5", "single": "true"},
        ),
        ("/spreadsheets/d/e/2PACX/pub?output=html", "/d/e/2PACX/pub", {"output": "csv"}),
        (
            "/spreadsheets/d/1/export?format=csv&range=A1:C9",
            "/d/1/export",
            {"format": "csv", "range": "A1:C9"},
        ),
        ("/a/school.example/spreadsheets/d/1/edit", "/d/1/export", {"format": "csv"}),
    ],
)
def test_a_google_sheets_link_is_exported_and_never_printed(site, other_site, link, path, query):
    named = {"Content-Disposition": "attachment; filename=\"Zo.csv\"; filename*=UTF-8''Zo%C3%AB%20Zoo.csv"}
    site.serve(f"/spreadsheets{path}", redirect(other_site.serve("/x", Answer(CSV, headers=named)), 307))
    assert run("fetch", "url", site.url(link), "-o", "deck").stderr == ""
    zoo = deck()
    assert (len(zoo.cards), zoo.title, zoo.link) == (3, "Zoë Zoo", "")
    assert [request.query for request in site.requests] == [query]


@pytest.mark.parametrize("answer", [Answer(status=401), Answer("<!doctype html><h1>Sign in</h1>")])
@pytest.mark.parametrize("action", ["edit", "export?format=csv"])
def test_a_private_google_sheet_says_how_to_share_it(site, answer, action):
    site.serve("/spreadsheets/d/1/export", answer)
    assert "Anyone with the link" in refused(
        "fetch", "url", site.url(f"/spreadsheets/d/1/{action}"), "-o", "deck"
    )


def by_link(start, more):
    return Answer(BIRDS[start : start + 2], headers={"Link": f"<?from={more}>; rel=next"} if more else {})


def by_field(start, more):
    return Answer({"info": {"next": more and f"/api/birds?from={more}"}, "results": BIRDS[start : start + 2]})


def by_cursor(start, more):
    return Answer({"cursor": more, "items": BIRDS[start : start + 2]})


def until_missing(start, _):
    return Answer(BIRDS[start : start + 2], 200 if start < len(BIRDS) else 404)


def repeating_the_last(start, _):
    return Answer({"data": BIRDS[min(start, 4) :][:2]})


@pytest.mark.parametrize(
    ("answer", "query", "arguments"),
    [
        (by_link, "", ()),
        (by_field, "", ()),
        (by_cursor, "?from={next}", ("--next", "cursor")),
        (by_cursor, "?from={offset}", ()),
        (until_missing, "?page={page}", ()),
        (repeating_the_last, "?page={page}", ()),
    ],
)
def test_every_page_of_an_api_is_read_once(site, answer, query, arguments):
    def page(request):
        start = int(request.query.get("from") or 2 * (int(request.query.get("page", 1)) - 1))
        return answer(start, start + 2 if start + 2 < len(BIRDS) else None)

    birds = fetched("url", site.serve("/api/birds", page) + query, *arguments)
    assert [card.values for card in birds.cards] == [{"wings": wings} for wings in (3, 12, 21, 30, 39)]


def test_records_can_be_reshaped_and_paging_stops_at_enough_cards(site):
    address = site.serve("/api/birds", by_field(0, 2), by_field(2, 4), by_field(4, None))
    birds = fetched("url", address, "--records", "results[].{Name: name, Span: size.wings}", "--cards", 3)
    assert [card.values for card in birds.cards] == [{"span": 3}, {"span": 12}, {"span": 21}]
    assert len(site.requests) == 2


def test_units_and_directions_from_json_are_kept(site):
    stats = [{"key": "lap", "label": "Circuit", "unit": "s", "higherIsBetter": False}]
    cars = [
        {"name": name, "stats": {"lap": lap, "seats": 2}}
        for name, lap in (("Zip", 61), ("Zap", 70), ("Zop", 66))
    ]
    stat = fetched("url", site.serve("/cars.json", Answer({"stats": stats, "cards": cars}))).stats[0]
    assert (stat.label, stat.unit, stat.wins) == ("Circuit", "s", "low")


def test_a_key_in_the_address_is_warned_of_and_kept_off_the_cards(site):
    done = run("fetch", "url", site.serve("/zoo.csv", Answer(CSV)) + "?api_key=hush", "-o", "deck")
    assert "before sharing" in done.stderr
    assert "hush" not in repr(deck())


@pytest.mark.parametrize(
    ("name", "is_secret"),
    [
        *((name, True) for name in ("appid", "wskey", "authorization", "X-Amz-Signature")),
        *((name, False) for name in ("author", "keyword", "authuser", "rlkey")),
    ],
)
def test_what_is_warned_of_as_a_key_is_what_a_server_does_not_keep(site, name, is_secret):
    address = site.serve("/zoo.csv", Answer(CSV)) + f"?{name}=hush"
    assert ("before sharing" in run("fetch", "url", address, "-o", "deck").stderr) == is_secret
    assert ("hush" not in without_secrets(address)) == is_secret


def test_a_csv_that_starts_with_the_same_letters_as_a_zip_is_text(site):
    fetched("url", site.serve("/zoo.csv", Answer(b"PK Speed,Name,Age\n80,Lion,9\n70,Hare,4\n")))
    Path("deck/cards.csv").write_bytes(Path("deck/cards.csv").read_bytes().removeprefix(b"\xef\xbb\xbf"))
    assert Path("deck/cards.csv").read_bytes().startswith(b"PK")
    site.serve("/zoo.csv", Answer(b"PK Speed,Name,Age\n81,Lion,9\n70,Hare,4\n"))
    run("refresh", "deck")
    assert deck().card["lion"].values["pk_speed"] == 81


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Answer(b""), "empty reply"),
        (Answer(status=204), "empty reply"),
        (Answer([]), "holds no cards"),
        (Answer(b"%PDF-1.7 ..."), "is not a table"),
        (Answer(b"Name,Motto\nLion,Roar\nHare,Hop\n"), "nothing to play on"),
        (Answer(status=429, headers={"Retry-After": 3600}), "Try again in 60 minutes"),
        (redirect("/zoo.csv"), "redirects without end"),
    ],
)
def test_a_bad_download_leaves_the_deck_that_it_was_to_replace(site, answer, words):
    address = site.serve("/zoo.csv", Answer(CSV), answer)
    fetched("url", address)
    assert words in refused("fetch", "url", address, "-o", "deck", "--force")


def test_a_dropped_connection_is_tried_again(site):
    assert len(fetched("url", site.serve("/zoo.csv", Answer(CSV, cut_at=40), Answer(CSV))).cards) == 3


def test_a_deck_is_not_fetched_over_unasked(site):
    address = site.serve("/zoo.csv", Answer(CSV))
    fetched("url", address)
    assert "cardwright refresh" in refused("fetch", "url", address, "-o", "deck")


def test_a_picture_host_that_is_down_is_one_warning_and_a_refresh_makes_up_for_it(site):
    with Site() as closed:
        down = closed.url()

    def table(host):
        return Answer(f"Name,Legs,Picture\nAnt,6,{host}/a.png\nBat,2,{host}/b.png\n".encode())

    done = run("fetch", "url", site.serve("/zoo.csv", table(down), table(site.url())), "-o", "deck")
    assert done.stderr.count("No picture") == 1
    assert "Ant and Bat" in done.stderr
    serve_picture(site, "/a.png")
    site.serve("/b.png", Answer("<html>Sign in</html>"))
    run("refresh", "deck")
    assert [bool(card.picture) for card in deck().cards] == [True, False]


def test_memory_does_not_grow_with_the_number_of_pictures(site):
    padded = Answer(picture("big") + bytes(1_000_000))

    def peak(count):
        lines = [f"Thing {chr(65 + at)},{at * 3},{site.serve(f'/{at}.png', padded)}" for at in range(count)]
        address = site.serve("/things.csv", Answer("\n".join(["Name,Size,Picture", *lines]).encode()))
        tracemalloc.start()
        try:
            run("fetch", "url", address, "-o", "deck", "--force")
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(3) + 5_000_000 > peak(24)
    assert len(list(Path("deck/pictures").iterdir())) == 24


def test_pages_that_cannot_be_followed_unaided_are_not_passed_over_in_silence(site):
    done = run("fetch", "url", site.serve("/api/birds", by_cursor(0, "abc")), "-o", "deck")
    assert "seems to have more pages" in done.stderr


def test_a_refresh_pages_on_only_until_it_has_seen_the_decks_cards(site):
    def page(*birds):
        return Answer({"next": "?more", "results": birds})

    address = site.serve("/api/birds", page(*BIRDS[:2]))
    fetched("url", address, "--cards", 2)
    site.serve(
        "/api/birds", page(BIRDS[0], BIRDS[2]), page(BIRDS[1] | {"size": {"wings": 99}}), Answer(status=500)
    )
    run("refresh", "deck", "--no-add-new")
    assert [card.values["wings"] for card in deck().cards] == [3, 99]


def test_stray_figures_without_a_header_do_not_become_a_stat(site):
    text = b"Animal,Speed,,Weight\nLion,80,2,190\nHare,70,1,4\nMole,4,7,1\nGnu,60,3,200\n"
    assert list(fetched("url", site.serve("/zoo.csv", Answer(text))).stat) == ["speed", "weight"]


@pytest.mark.parametrize(
    ("copied", "download"),
    [
        (
            " <docs.google.com/spreadsheets/d/ab/edit?usp=sharing> ",
            "docs.google.com/spreadsheets/d/ab/export?format=csv",
        ),
        (
            f"https://drive.google.com/file/d/{'a' * 20}/view?usp=drive_link",
            f"drive.google.com/uc?export=download&id={'a' * 20}",
        ),
        (
            "https://www.dropbox.com/scl/fi/a/b.xlsx?rlkey=c&dl=0",
            "www.dropbox.com/scl/fi/a/b.xlsx?rlkey=c&dl=1",
        ),
    ],
)
def test_a_link_as_it_is_copied_leads_to_its_file(copied, download):
    address = Url(address=copied).loaded().address
    assert str(download_address(parse(address), address, workbook=False)) == f"https://{download}"
