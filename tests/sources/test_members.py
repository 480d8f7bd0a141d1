import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from cardwright import CardwrightError
from cardwright.actions.fetch import fetch_deck
from cardwright.messages import Reader
from cardwright.messages.languages import languages
from cardwright.sources.members import Members
from cardwright.sources.members.names import names_in
from tests.net.site import Answer
from tests.sources.decks import deck, refused, rows, run, save
from tests.sources.standins.makers import Makers
from tests.sources.standins.pictures import serve_picture

FETCH = ("fetch", "members", "recipe.toml", "-o", "deck")
START = 'address = "/member/{member}/"\nmembers = ["Max", "Zoë", "knit_wit"]\n'
FIELDS = '[fields]\nProjects = ".projects"\nViews = ".views"\n'


@pytest.fixture
def makers(site):
    recipe(START + FIELDS)
    return Makers(site)


def recipe(text):
    Path("recipe.toml").write_text(text, encoding="utf-8")


def test_a_site_that_gives_json_is_read_by_jmespath(site):
    for name, karma in (("ada", 1.125), ("bo", 20)):
        serve_picture(site, f"/{name}.png")
        user = {"shown": name.title(), "karma": karma, "posts": [1, 2, 3], "face": f"../{name}.png"}
        site.serve(f"/u/{name}.json", Answer({"user": user}))
    recipe(
        'address = "/u/{member}.json"\nmembers = ["ada", "bo", "ADA"]\n'
        'name = "user.shown"\npicture = "user.face"\n'
        '[fields]\nKarma = "user.karma"\nPosts = { select = "user.posts", count = true }'
    )
    run(*FETCH)
    assert [(card.name, card.values, card.picture.source) for card in deck().cards] == [
        ("Ada", {"karma": 1.125, "posts": 3}, "pictures/ada.png"),
        ("Bo", {"karma": 20, "posts": 3}, "pictures/bo.png"),
    ]


def test_json_inside_a_page_and_a_background_picture_are_found(site):
    serve_picture(site, "/face.png")
    state = json.dumps({"member": {"posts": 12}})
    site.serve(
        "/ada", Answer(f"<script>go()</script><script>{state}</script><i style='background:url(/face.png)'>")
    )
    recipe(
        'address = "/{member}"\nmembers = ["ada"]\npicture = "i"\n'
        '[fields]\nPosts = { select = "script", json = "member.posts" }'
    )
    run(*FETCH)
    assert (deck().cards[0].values, deck().cards[0].picture.source) == ({"posts": 12}, "pictures/ada.png")


@pytest.mark.parametrize(
    "answer", [Answer(status=404), Answer(status=403), Answer("<h1>No such member</h1>")]
)
def test_one_missing_member_is_a_warning(site, makers, answer):
    site.serve("/member/Max/", answer)
    assert "Max" in run(*FETCH).stderr
    assert list(deck().card) == ["zoe", "knit-wit"]


def test_an_at_sign_before_a_name_is_dropped_if_the_site_has_none(site, makers):
    makers.add("@home", 1, 1, 1, 1000, 1, "May 1, 2020", 1)
    recipe('address = "/member/{member}/"\nmembers = ["@Max", "@home", "@nobody"]\n' + FIELDS)
    assert "@nobody could not be fetched" in run(*FETCH).stderr
    assert [card.name for card in deck().cards] == ["Max", "@home"]
    assert "Nothing has changed" in run("refresh", "deck").stdout


def test_names_stay_text_in_the_address_the_table_and_the_pictures_folder(site, makers):
    names = ["=SUM(1)", "../up?x#y", "con", "Total"]
    for name in names:
        makers.add(name, 1, 1, 1, 1000, 1, "May 1, 2020", 1)
    Path("names.txt").write_text("\r\n".join(["# members", *names, ""]), encoding="utf-16")
    recipe('address = "/member/{member}/"\npicture = ".avatar"\n' + FIELDS)
    run(*FETCH, "--names", "names.txt")
    assert [card.name for card in deck().cards] == names
    assert rows()[0]["Name"] == "'=SUM(1)"
    assert {path.stem for path in Path("deck/pictures").iterdir()} == {"sum-1", "up-x-y", "con-card", "total"}


def test_robots_txt_is_obeyed(site, makers):
    site.serve("/robots.txt", Answer(b"User-agent: *\nDisallow: /member/"))
    assert "robots.txt" in refused(*FETCH)
    assert site.paths == ["/robots.txt"]


def test_requests_are_spaced_and_say_who_asks(site, makers, waits):
    run(*FETCH, "--contact", "me@example.org", "--pause", 2)
    assert waits == [2, 2, 2]
    assert all("me@example.org" in request.headers["User-Agent"] for request in site.requests)


def test_a_site_that_refuses_everyone_is_soon_left_alone(site):
    names = [f"m{number}" for number in range(20)]
    for name in names:
        site.serve(f"/{name}", Answer(status=403))
    recipe(f'address = "/{{member}}"\nmembers = {names}\n' + FIELDS)
    assert "refused (403)" in refused(*FETCH)
    assert len(site.requests) == 6


def test_a_run_stopped_by_the_user_carries_on_where_it_was(site, makers):
    def stop_at_the_third(doing, done, total):
        if (str(doing), done) == ("Members", 2):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch_deck(Members(recipe="recipe.toml", site=site.url()), Path("deck"), progress=stop_at_the_third)
    assert not Path("deck").exists()
    run(*FETCH)
    assert [path for path in site.paths if "member" in path] == [
        "/member/Max/",
        "/member/Zo%C3%AB/",
        "/member/knit_wit/",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("address = /member", "recipe.toml: The recipe cannot be read"),
        ("adress = '/x'", 'Did you mean "address"?'),
        (START, "needs a [fields] section"),
        ('address = "/member/"\nmembers = ["Max"]\n' + FIELDS, "an address with {member} in it"),
        ('address = "/member/{member}/"\n' + FIELDS, "needs members"),
        (START + FIELDS + "Posts = 3", "wrong kind of value: Expected"),
        (START + FIELDS + 'Posts = { selct = "b" }', 'fields.Posts: There is no key "selct"'),
        (START + FIELDS + 'Posts = "b >"', "is not a CSS selector"),
        (START + FIELDS + 'Posts = { select = "b", pattern = "(" }', "not a regular expression"),
        (START + FIELDS + 'Posts = { select = "a[", address = "/api/members/{member}" }', "The JMESPath"),
        (START + FIELDS + 'Posts = ".posts"', 'fields.Posts: ".posts" finds nothing for any member'),
        (START + FIELDS + '[stats.x]\nformula = "viewz / 2"', 'Did you mean "views"?'),
        (START.replace("/member/", "/user/") + FIELDS, "None of the members was found"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(makers, text, words):
    recipe(text)
    assert words in refused(*FETCH)


def test_a_refresh_adds_listed_members_and_leaves_withdrawn_ones_in_peace(site, makers):
    run(*FETCH)
    Path("recipe.toml").unlink()
    save([row for row in rows() if row["Name"] != "Max"])
    settings = Path("deck/deck.toml")
    settings.write_text(
        settings.read_text("utf-8").replace('"knit_wit"', '"knit_wit", "Ada Solders"'), "utf-8"
    )
    site.requests.clear()
    run("refresh", "deck")
    assert list(deck().card) == ["zoe", "knit-wit", "ada-solders"]
    assert "/member/Max/" not in site.paths


def test_a_member_whose_page_fails_for_now_is_not_taken_for_gone(site, makers):
    run(*FETCH)
    site.serve("/member/Max/", Answer(status=503))
    site.serve("/member/knit_wit/", Answer(status=404))
    run("refresh", "deck", "--remove-gone")
    assert {card.id: card.values["projects"] for card in deck().cards} == {"max": 112, "zoe": 20}


def test_a_count_that_falls_to_nothing_for_everyone_is_a_changed_site(site, makers):
    recipe(START + FIELDS + 'Best = { select = ".answer.best", count = true }')
    run(*FETCH)
    page = makers.page
    makers.page = lambda name: page(name).replace("answer best", "reply chosen")
    assert 'no longer gives "Best"' in refused("refresh", "deck")


@pytest.mark.parametrize(
    "sheet",
    [
        "Sign-ups\n\nWhen;Your name;Forum name;E-mail\nMay;M. Power;Max;max@example.org\nJune;Z. Li; Zoë ;\n",
        "Member,Username on Discord,Contact\nMax,mp,max@example.org\n,,\nZoë,zl,by post\n",
    ],
)
def test_a_sign_up_sheet_gives_the_names_and_an_email_column_that_is_passed_on_to_nobody(site, makers, sheet):
    Path("sheet.csv").write_text(sheet, encoding="cp1252")
    recipe('address = "/member/{member}/"\n' + FIELDS)
    run(*FETCH, "--names", "sheet.csv")
    run("refresh", "deck")
    assert [(row["Name"], row["Email"]) for row in rows()] == [("Max", "max@example.org"), ("Zoë", "")]
    run("export", "deck", "--to", "zip", "-o", "deck.zip")
    with ZipFile("deck.zip") as archive:
        assert "last-fetch.json" in archive.namelist()
        assert not [name for name in archive.namelist() if b"max@" in archive.read(name)]


@pytest.mark.parametrize("sheet", ["Max\nZoë\n", "Username\nMax\nZoë\n"])
def test_a_sheet_of_one_column_needs_no_header(site, makers, sheet):
    Path("sheet.csv").write_text(sheet, encoding="utf-8")
    recipe('address = "/member/{member}/"\n' + FIELDS)
    assert run(*FETCH, "--names", "sheet.csv").stderr == ""
    assert list(deck().card) == ["max", "zoe"]


@pytest.mark.parametrize("language", languages())
def test_the_header_that_is_advised_in_a_language_is_understood(language):
    with pytest.raises(CardwrightError) as error:
        names_in("sheet.csv", b"Who,Paid\nMax,yes\n")
    advised = re.findall(r"\w+", error.value.problem.fix.text.words(Reader(language)))[-1]
    assert list(names_in("sheet.csv", f"Name,{advised}\nMaximilian,Max\n".encode())) == ["Max"]


def test_a_sheet_whose_names_cannot_be_told_says_how_to_mark_them(site, makers):
    Path("sheet.csv").write_text("Who,Paid\nMax,yes\n", encoding="utf-8")
    assert (
        'Who and Paid, and none is clearly the members\' names on the site. Head that one "Member"'
        in refused(*FETCH, "--names", "sheet.csv")
    )


@pytest.mark.parametrize(
    ("shared", "pictures", "warning"),
    [("/default_avatar.png", 1, "the site's default avatar"), ("/logo.png", 4, "the same picture")],
)
def test_an_avatar_that_members_share_is_left_out_or_doubted(site, shared, pictures, warning):
    for name, picture in {"a": shared, "b": shared, "c": shared, "d": "/d.png"}.items():
        serve_picture(site, picture)
        site.serve(f"/{name}", Answer(f"<img src='{picture}'><b>1</b>" + "<p>Hello" * (name == "a")))
    recipe(
        'address = "/{member}"\nmembers = ["a", "b", "c", "d"]\npicture = "img"\n'
        '[fields]\nPosts = "b"\nDescription = "p"'
    )
    [told] = run(*FETCH).stderr.splitlines()
    assert told.startswith(f"a, b and c have {warning}")
    assert sum(card.picture is not None for card in deck().cards) == pictures
